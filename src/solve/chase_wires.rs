//! Reduces any puzzle, given as buttons and the lights that they reach, by chasing with symbols.
//!
//! A button that is the last undecided one at some light is settled by that light. When there is none, a button
//! becomes an unknown. The lights that settled nothing then give a small system in the unknowns.

use crate::algebra::{Echelon, Vector};
use crate::puzzle::{Goal, Puzzle};
use crate::task::Meter;

/// Who reaches whom, as bit sets. Index `cells` is one extra button, for [`Goal::Same`], and a light that none reach.
pub(super) struct Circuit {
    pub lights_of: Vec<Vector>,
    pub buttons_of: Vec<Vector>,
    states: u8,
}

pub(super) struct Reduced {
    /// Presses that bring as many lights to the goal as the elimination could.
    pub presses: Vector,
    /// How far past its goal they leave each light.
    pub residue: Vector,
    /// Generates the press patterns that change nothing.
    pub quiet: Vec<Vector>,
}

/// A button, and the light that settles it, or `None` when it is an unknown.
type Decision = (usize, Option<usize>);

impl Circuit {
    pub async fn new(puzzle: &Puzzle, meter: &Meter) -> Self {
        let cells = puzzle.cell_count();
        let empty = vec![Vector::zero(2, cells + 1); cells + 1];
        let mut circuit = Self { lights_of: empty.clone(), buttons_of: empty, states: puzzle.states() };
        for button in 0..=cells {
            let lights = if button < cells {
                puzzle.lights_of(button)
            } else {
                // Any common state will do, which is the same as a free button that turns every light.
                (0..cells)
                    .filter(|&light| puzzle.setup().goal == Goal::Same && !puzzle.board().is_hole(light))
                    .collect()
            };
            for &light in &lights {
                circuit.lights_of[button].set(light, 1);
                circuit.buttons_of[light].set(button, 1);
            }
            meter.spend(10 * lights.len() + 200).await;
        }
        circuit
    }

    /// The same wires with buttons and lights swapped. Its quiet patterns are the sums of lights that no press changes.
    pub fn transposed(self) -> Self {
        Self { lights_of: self.buttons_of, buttons_of: self.lights_of, states: self.states }
    }

    pub async fn reduce(&self, excess: &[u8], meter: &Meter) -> Reduced {
        let cells = self.lights_of.len() - 1;
        let decisions = self.plan(meter).await;
        let unknowns = decisions.iter().filter(|decision| decision.1.is_none()).count();
        let mut symbols = Symbols { presses: vec![Symbol::Unused; cells + 1], unknowns, states: self.states };
        let mut settled = vec![false; cells + 1];
        let mut next_unknown = 0;
        for (button, light) in decisions {
            symbols.presses[button] = if let Some(light) = light {
                settled[light] = true;
                let sum = symbols.sum(&self.buttons_of[light], excess.get(light), meter).await;
                Symbol::Sum(sum.times(self.states - 1))
            } else {
                next_unknown += 1;
                Symbol::Unknown(next_unknown - 1)
            };
        }

        // A row for each unknown, and a last one for the constant: its effect on the spare lights, then its presses.
        let spare: Vec<usize> = (0..=cells).filter(|&light| !settled[light]).collect();
        let mut rows = vec![Vector::zero(self.states, spare.len() + cells); unknowns + 1];
        for (column, &light) in spare.iter().enumerate() {
            let sum = symbols.sum(&self.buttons_of[light], excess.get(light), meter).await;
            sum.for_each_nonzero(|row, value| rows[row].set(column, value));
        }
        for (symbol, column) in symbols.presses.into_iter().zip(spare.len()..spare.len() + cells) {
            match symbol {
                Symbol::Unused => {}
                Symbol::Unknown(row) => rows[row].set(column, 1),
                Symbol::Sum(sum) => sum.for_each_nonzero(|row, value| rows[row].set(column, value)),
            }
            meter.spend(unknowns).await;
        }

        let mut constant = rows.swap_remove(unknowns);
        let system = Echelon::new(rows, &mut (0..spare.len()), meter).await;
        system.reduce(&mut constant);
        let mut residue = Vector::zero(self.states, cells);
        for (column, &light) in spare.iter().enumerate().filter(|spare| *spare.1 < cells) {
            residue.set(light, constant.get(column));
        }
        let mut quiet = Vec::new();
        for row in system.rest {
            quiet.push(row.slice(spare.len()..row.len()));
            meter.spend(2 * cells).await;
        }
        Reduced { presses: constant.slice(spare.len()..constant.len()), residue, quiet }
    }

    /// The order in which to decide the buttons. Those that reach nothing are left out, and so never pressed.
    async fn plan(&self, meter: &Meter) -> Vec<Decision> {
        let mut undecided: Vec<u32> = self.buttons_of.iter().map(Vector::weight).collect();
        let mut decided = vec![false; undecided.len()];
        let mut ready: Vec<usize> = (0..undecided.len()).filter(|&light| undecided[light] == 1).collect();
        let mut decisions = Vec::new();
        loop {
            let settler = std::iter::from_fn(|| ready.pop()).find(|&light| undecided[light] == 1);
            // An unknown does most good at the light that is closest to settling a button.
            let closest =
                || (0..undecided.len()).filter(|&light| undecided[light] > 0).min_by_key(|&light| undecided[light]);
            let light = settler.or_else(closest);
            let Some(button) = light.and_then(|light| self.buttons_of[light].ones().find(|&button| !decided[button]))
            else {
                return decisions;
            };
            decided[button] = true;
            decisions.push((button, settler));
            self.lights_of[button].for_each_nonzero(|light, _| {
                undecided[light] -= 1;
                if undecided[light] == 1 {
                    ready.push(light);
                }
            });
            meter.spend(undecided.len()).await;
        }
    }
}

/// How often a button is pressed, in terms of the unknowns.
#[derive(Clone)]
enum Symbol {
    Unused,
    Unknown(usize),
    /// A multiple of each unknown, and last a constant.
    Sum(Vector),
}

struct Symbols {
    presses: Vec<Symbol>,
    unknowns: usize,
    states: u8,
}

impl Symbols {
    /// A light's excess after the presses of those of its buttons that are decided.
    async fn sum(&self, buttons: &Vector, excess: Option<&u8>, meter: &Meter) -> Vector {
        let mut sum = Vector::zero(self.states, self.unknowns + 1);
        sum.set(self.unknowns, excess.copied().unwrap_or(0));
        let mut work = self.unknowns + 100;
        buttons.for_each_nonzero(|button, _| match &self.presses[button] {
            Symbol::Unused => {}
            Symbol::Unknown(unknown) => {
                sum.add_at(*unknown, 1);
                work += 8;
            }
            Symbol::Sum(presses) => {
                sum.add(presses);
                work += presses.cost();
            }
        });
        meter.spend(work).await;
        sum
    }
}
