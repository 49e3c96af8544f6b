//! Teeth round the dials of a gear train.

use super::shape::{Figure, Ink, Paint};
use super::spot::Spot;
use crate::puzzle::{Cell, Puzzle, Rule};

/// In seconds. Teeth that passed as quickly as a light changes would be a blur.
pub(super) const TURN_TIME: f32 = 0.5;
/// Neighbours are one cell apart, so each tooth reaches almost to the other's root.
const ROOT: f32 = 0.425;
const TIP: f32 = 0.56;
/// Teeth that are drawn in this far clear those of a gear that is turning.
const DRAWN_IN: f32 = 0.12;

/// A cell and those at its sides, which may be off the board.
pub(super) fn around([row, col]: Cell) -> [Cell; 5] {
    [[row, col], [row.wrapping_sub(1), col], [row + 1, col], [row, col.wrapping_sub(1)], [row, col + 1]]
}

/// Whether each button turns its own light, and just those at its sides as far the other way, with no light left out.
pub(super) fn is_gear_train(puzzle: &Puzzle) -> bool {
    let (board, states) = (puzzle.board(), puzzle.states() as i8);
    let Some(wiring) = puzzle.setup().wiring.as_ref().filter(|_| !matches!(puzzle.setup().rule, Rule::Hex)) else {
        return false;
    };
    let (mut is_turned, mut has_mesh) = (vec![false; puzzle.cell_count()], false);
    for wire in wiring {
        let own = wire.lights.iter().find(|light| light.cell == wire.button).map_or(0, |light| light.step);
        let mut meshed = 0;
        for cell in around(wire.button) {
            let Some(index) = board.index(cell).filter(|&index| !board.is_hole(index)) else { continue };
            // With two states, only the sign that is written tells backwards from forwards.
            let is_backwards = |step: i8| step == -own || (states > 2 && (step + own) % states == 0);
            if cell != wire.button && !wire.lights.iter().any(|light| light.cell == cell && is_backwards(light.step)) {
                return false;
            }
            (is_turned[index], meshed) = (true, meshed + 1);
        }
        if own % states == 0 || meshed != wire.lights.len() {
            return false;
        }
        has_mesh |= meshed > 1;
    }
    has_mesh && (0..is_turned.len()).all(|index| is_turned[index] || board.is_hole(index))
}

impl Spot<'_> {
    /// `turn` is the dial's. The teeth are drawn in by the share `yielding`.
    pub fn gear(&mut self, turn: f32, yielding: f32) {
        // An even number meshes on all four sides, and a multiple of the states does so in every state.
        let teeth = match self.states {
            2..=4 | 6 => 12,
            10 => 10,
            states => 2 * states,
        };
        let turn = turn + if self.is_odd { 0.5 / f32::from(teeth) } else { 0.0 };
        let wheel =
            Figure::Gear { teeth, turn, root: ROOT - 0.3 * DRAWN_IN * yielding, tip: TIP - DRAWN_IN * yielding };
        // Neighbours differ in shade, so that the eye can tell whose teeth are whose.
        self.draw(wheel, Paint::Fill, Ink::Rim, if self.is_odd { 0.5 } else { 0.75 });
        // The ground may be a host's page or a picture, and as dark as the rim.
        self.draw(wheel, Paint::Stroke(0.012), Ink::Off, 0.7);
    }
}
