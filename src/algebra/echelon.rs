//! Elimination to Howell form, which is row echelon form made to work when the modulus is not prime.

use super::{Vector, gcd};
use crate::task::Meter;

/// A row with the column at which it leads. Its entry there, `value`, divides the modulus.
pub(crate) struct Pivot {
    pub column: usize,
    pub value: u8,
    pub row: Vector,
}

impl Pivot {
    /// How many different entries the multiples of this row have in its column.
    pub fn order(&self) -> u8 {
        self.row.modulus() / self.value
    }

    /// Adds the multiple of this row that makes `vector` least in its column, and returns what is left there.
    pub fn reduce(&self, vector: &mut Vector) -> u8 {
        let entry = vector.get(self.column);
        if entry >= self.value {
            vector.add_times(&self.row, self.order() - entry / self.value);
        }
        entry % self.value
    }
}

/// The rows after any pivot, with `rest`, generate every combination that is zero up to that pivot's column.
pub(crate) struct Echelon {
    pub pivots: Vec<Pivot>,
    /// Generates the combinations that are zero in every column eliminated.
    pub rest: Vec<Vector>,
}

impl Echelon {
    pub async fn new(mut rest: Vec<Vector>, columns: &mut dyn Iterator<Item = usize>, meter: &Meter) -> Self {
        let mut pivots = Vec::new();
        rest.retain(|row| !row.is_zero());
        for column in columns {
            if rest.is_empty() {
                break;
            }
            meter.spend(2 * rest.len()).await;
            let Some(pivot) = take_pivot(&mut rest, column) else { continue };
            meter.spend(clear_column(&pivot, &mut rest.iter_mut())).await;
            if pivot.value > 1 {
                // This multiple is zero in the column but maybe not elsewhere; plain elimination would lose it.
                rest.push(pivot.row.times(pivot.order()));
            }
            rest.retain(|row| !row.is_zero());
            pivots.push(pivot);
        }
        Self { pivots, rest }
    }

    /// Also clears each pivot's column in the rows above it, as far as its value allows.
    pub async fn clear_upwards(&mut self, meter: &Meter) {
        for index in 1..self.pivots.len() {
            let (above, below) = self.pivots.split_at_mut(index);
            meter.spend(clear_column(&below[0], &mut above.iter_mut().map(|pivot| &mut pivot.row))).await;
        }
    }

    /// Adds rows to `vector` to bring it to zero in the eliminated columns, wherever that can be done.
    pub fn reduce(&self, vector: &mut Vector) {
        for pivot in &self.pivots {
            pivot.reduce(vector);
        }
    }
}

/// Takes out a combination of `rows` whose entry in `column` divides the modulus and every other entry there.
fn take_pivot(rows: &mut Vec<Vector>, column: usize) -> Option<Pivot> {
    let mut row = rows.swap_remove(rows.iter().position(|row| row.get(column) != 0)?);
    let modulus = row.modulus();
    let divisor = |entry: u8| gcd(entry.into(), modulus.into()) as u8;
    for other in rows.iter() {
        let current = divisor(row.get(column));
        if current == 1 {
            break;
        }
        let common = gcd(current.into(), other.get(column).into()) as u8;
        while divisor(row.get(column)) != common {
            row.add(other);
        }
    }
    let (entry, value) = (row.get(column), divisor(row.get(column)));
    if entry != value {
        row = row.times((1..modulus).find(|&unit| divisor(unit) == 1 && entry * unit % modulus == value)?);
    }
    Some(Pivot { column, value, row })
}

/// Reduces every row by the pivot, and returns the work done.
fn clear_column(pivot: &Pivot, rows: &mut dyn Iterator<Item = &mut Vector>) -> usize {
    let support = pivot.row.support();
    let multiples: Vec<Vector> = (2..pivot.order()).map(|times| pivot.row.times(times)).collect();
    let mut work = 0;
    for row in rows {
        let entry = row.get(pivot.column);
        if entry >= pivot.value {
            let times = usize::from(pivot.order() - entry / pivot.value);
            row.add_blocks(if times == 1 { &pivot.row } else { &multiples[times - 2] }, support.clone());
            work += support.len() + 8;
        }
    }
    work
}
