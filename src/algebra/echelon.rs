//! Elimination to Howell form, which is row echelon form made to work when the modulus is not prime.

use std::ops::Range;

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
        let mut batch = Batch::default();
        let mut swept_at = None;
        for column in columns {
            if rest.is_empty() {
                break;
            }
            let pivot = take_pivot(&mut rest, column, &mut batch);
            meter.spend(std::mem::take(&mut batch.work)).await;
            // Looking for rows that have become zero costs as much as a pivot, so it waits for a hint of some.
            let sweeps = pivot.is_none() && swept_at.replace(pivots.len()) != Some(pivots.len());
            if let Some(pivot) = pivot {
                if pivot.value > 1 {
                    // This multiple is zero in the column but maybe not elsewhere; plain elimination would lose it.
                    rest.push(pivot.row.times(pivot.order()));
                }
                batch.push(&pivot);
                pivots.push(pivot);
            }
            if sweeps || batch.is_full() {
                batch.flush(&mut rest.iter_mut(), meter).await;
            }
            if sweeps {
                rest.retain(|row| !row.is_zero());
            }
        }
        batch.flush(&mut rest.iter_mut(), meter).await;
        rest.retain(|row| !row.is_zero());
        Self { pivots, rest }
    }

    /// Also clears each pivot's column in the rows above it, as far as its value allows.
    pub async fn clear_upwards(&mut self, meter: &Meter) {
        let mut batch = Batch::default();
        for index in 1..self.pivots.len() {
            batch.push(&self.pivots[index]);
            batch.flush(&mut self.pivots[..index].iter_mut().map(|pivot| &mut pivot.row), meter).await;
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
fn take_pivot(rows: &mut Vec<Vector>, column: usize, batch: &mut Batch) -> Option<Pivot> {
    // Keeping the rows in order keeps their non-zero spans short, since callers append an identity to them.
    let first = rows.iter_mut().position(|row| batch.entry(row, column) != 0)?;
    let mut row = rows.remove(first);
    let modulus = row.modulus();
    let divisor = |entry: u8| gcd(entry.into(), modulus.into()) as u8;
    for other in rows {
        let current = divisor(row.get(column));
        if current == 1 {
            break;
        }
        let common = gcd(current.into(), batch.entry(other, column).into()) as u8;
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

/// Pivots that the other rows have yet to be reduced by. Doing several at a visit keeps a large matrix from being
/// fetched from memory once for each. Reducing a row twice does no harm, so nothing records which are done.
#[derive(Default)]
struct Batch {
    pivots: Vec<Prepared>,
    /// Done since the meter was last told.
    work: usize,
}

struct Prepared {
    column: usize,
    value: u8,
    support: Range<usize>,
    /// The row times 1, 2, …, up to one less than its order.
    multiples: Vec<Vector>,
}

impl Batch {
    fn is_full(&self) -> bool {
        self.pivots.len() == 8
    }

    fn push(&mut self, pivot: &Pivot) {
        let multiples = (1..pivot.order()).map(|times| pivot.row.times(times)).collect();
        self.pivots.push(Prepared {
            column: pivot.column,
            value: pivot.value,
            support: pivot.row.support(),
            multiples,
        });
    }

    /// Brings a row up to date, and returns its entry in `column`.
    fn entry(&mut self, row: &mut Vector, column: usize) -> u8 {
        self.reduce(row);
        row.get(column)
    }

    fn reduce(&mut self, row: &mut Vector) {
        for Prepared { column, value, support, multiples } in &self.pivots {
            let entry = row.get(*column);
            if entry >= *value {
                row.add_blocks(&multiples[multiples.len() - usize::from(entry / value)], support.clone());
                self.work += support.len() + 4;
            }
        }
        self.work += 2 * self.pivots.len() + 2;
    }

    async fn flush(&mut self, rows: &mut dyn Iterator<Item = &mut Vector>, meter: &Meter) {
        for row in rows {
            self.reduce(row);
            meter.spend(std::mem::take(&mut self.work)).await;
        }
        self.pivots.clear();
    }
}
