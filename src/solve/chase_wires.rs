//! Reduces any puzzle, given as buttons and the lights that they reach, by chasing with symbols.
//!
//! A button that is the last undecided one at some light is settled by that light, if its step there can be undone by
//! multiplying. When there is none, a button becomes an unknown. The lights that settled nothing then give a small
//! system in the unknowns.

use crate::algebra::{Echelon, Vector};
use crate::puzzle::{Goal, Puzzle};
use crate::task::Meter;

/// Who reaches whom, and by what step; bit sets where every step is 1. A light that may end in any state is left out.
/// Index `cells` is one extra button, for [`Goal::Same`], and a light that none reach.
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
    /// Generates the press patterns that change nothing. Each has one more entry, for the extra button.
    pub quiet: Vec<Vector>,
}

/// A button, and the light that settles it with the presses that each step of its excess takes; `None` for an unknown.
type Decision = (usize, Option<(usize, u8)>);

impl Circuit {
    pub async fn new(puzzle: &Puzzle, meter: &Meter) -> Self {
        let cells = puzzle.cell_count();
        let modulus = if puzzle.setup().has_steps() { puzzle.states() } else { 2 };
        let empty = vec![Vector::zero(modulus, cells + 1); cells + 1];
        let mut circuit = Self { lights_of: empty.clone(), buttons_of: empty, states: puzzle.states() };
        for button in 0..=cells {
            let lights = if button < cells {
                puzzle.lights_of(button)
            } else {
                // Any common state will do, which is the same as a free button that turns every light.
                (0..cells)
                    .filter(|&light| puzzle.setup().goal == Goal::Same && !puzzle.board().is_hole(light))
                    .map(|light| (light, 1))
                    .collect()
            };
            for &(light, step) in lights.iter().filter(|&&(light, _)| !puzzle.is_free(light)) {
                circuit.lights_of[button].set(light, step);
                circuit.buttons_of[light].set(button, step);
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
            symbols.presses[button] = if let Some((light, factor)) = light {
                settled[light] = true;
                let sum = symbols.sum(&self.buttons_of[light], excess.get(light), meter).await;
                Symbol::Sum(sum.times(factor))
            } else {
                next_unknown += 1;
                Symbol::Unknown(next_unknown - 1)
            };
        }

        // A row for each unknown, and a last one for the constant: its effect on the spare lights, then its presses.
        let spare: Vec<usize> = (0..=cells).filter(|&light| !settled[light]).collect();
        let mut rows = vec![Vector::zero(self.states, spare.len() + cells + 1); unknowns + 1];
        for (column, &light) in spare.iter().enumerate() {
            let sum = symbols.sum(&self.buttons_of[light], excess.get(light), meter).await;
            sum.for_each_nonzero(|row, value| rows[row].set(column, value));
        }
        for (symbol, column) in symbols.presses.into_iter().zip(spare.len()..) {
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
        Reduced { presses: constant.slice(spare.len()..spare.len() + cells), residue, quiet }
    }

    /// The order in which to decide the buttons. Those that reach nothing are left out, and so never pressed.
    async fn plan(&self, meter: &Meter) -> Vec<Decision> {
        let mut undecided = vec![0u32; self.buttons_of.len()];
        for (count, buttons) in undecided.iter_mut().zip(&self.buttons_of) {
            buttons.for_each_nonzero(|_, _| *count += 1);
            meter.spend(*count as usize + 8 * buttons.cost()).await;
        }
        let mut decided = vec![false; undecided.len()];
        let mut ready: Vec<usize> = (0..undecided.len()).filter(|&light| undecided[light] == 1).collect();
        let mut decisions = Vec::new();
        loop {
            let first_undecided = |light: usize| self.buttons_of[light].find_nonzero(|button| !decided[button]);
            let settle = |light: usize| {
                let button = first_undecided(light)?;
                let step = self.buttons_of[light].get(button);
                let factor = (1..self.states).find(|factor| (factor * step + 1).is_multiple_of(self.states))?;
                Some((button, Some((light, factor))))
            };
            let settled = std::iter::from_fn(|| ready.pop()).filter(|&light| undecided[light] == 1).find_map(settle);
            // An unknown does most good at the light that is closest to settling a button.
            let closest =
                || (0..undecided.len()).filter(|&light| undecided[light] > 0).min_by_key(|&light| undecided[light]);
            let Some((button, settler)) = settled.or_else(|| Some((first_undecided(closest()?)?, None))) else {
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
        let mut work = self.unknowns + 100 + buttons.cost();
        buttons.for_each_nonzero(|button, step| match &self.presses[button] {
            Symbol::Unused => {}
            Symbol::Unknown(unknown) => {
                sum.add_at(*unknown, step);
                work += 8;
            }
            Symbol::Sum(presses) => {
                sum.add_times(presses, step);
                work += usize::from(step) * presses.cost();
            }
        });
        meter.spend(work).await;
        sum
    }
}
