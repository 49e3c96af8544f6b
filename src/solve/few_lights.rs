//! Searches the lights' states instead of the solutions, for many buttons wired to few lights.
//!
//! A solution of up to 2r presses is two halves of up to r. So a breadth-first search lists the effects of up to r
//! presses, and looks for two that add up to the effect that is wanted.

use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::{Coset, Findings};
use crate::algebra::{Echelon, Packing, Vector};
use crate::task::Meter;

/// With more states than 2^this, half-way is seldom within reach.
const MOST_STATE_BITS: u32 = 40;
/// They take up to 300 MB.
const MOST_EFFECTS: usize = 10_000_001;

pub(super) struct FewLights {
    packing: Packing,
    /// Each different effect of one press, with a button that has it.
    buttons: Vec<(u64, usize)>,
    wanted: u64,
    /// Whether the lights have so few states that no other method is worth weighing up.
    pub is_quick: bool,
}

/// Effects in the order found, each with the last button of its shortest presses.
#[derive(Default)]
struct Reached {
    effects: Vec<u64>,
    last_buttons: Vec<u16>,
    indices: HashTable<u32>,
}

impl Reached {
    fn find(&self, effect: u64) -> Option<usize> {
        let is_it = |&index: &u32| self.effects[index as usize] == effect;
        self.indices.find(FxBuildHasher.hash_one(effect), is_it).map(|&index| index as usize)
    }

    fn push(&mut self, effect: u64, button: usize) {
        let hash_of = |&index: &u32| FxBuildHasher.hash_one(self.effects[index as usize]);
        self.indices.insert_unique(FxBuildHasher.hash_one(effect), self.effects.len() as u32, hash_of);
        self.effects.push(effect);
        self.last_buttons.push(button as u16);
    }
}

impl FewLights {
    /// `None` unless the buttons can bring the lights to few states.
    pub async fn new(coset: &Coset, meter: &Meter) -> Option<Self> {
        let (states, cells) = (coset.start.modulus(), coset.start.len());
        let circuit = coset.circuit.as_ref().filter(|_| !coset.has_turn)?;
        let sixteenths = |count: u8| u64::from(count).pow(16).ilog2();
        let is_button = |&entry: &usize| !circuit.lights_of[coset.cell(entry)].is_zero();
        let all = (0..cells).filter(is_button).count() as u32 * sixteenths(states);
        let quiet: u32 = coset.orders.iter().map(|&order| sixteenths(states) - sixteenths(states / order)).sum();
        let state_bits = all.saturating_sub(quiet);
        if state_bits > 16 * MOST_STATE_BITS {
            return None;
        }

        let mut lights = Vec::new();
        for buttons in circuit.buttons_of.iter().filter(|buttons| !buttons.is_zero()) {
            let mut light = Vector::zero(states, cells);
            (0..cells).for_each(|entry| light.set(entry, buttons.get(coset.cell(entry))));
            lights.extend(Some(light).filter(|light| !light.is_zero()));
            meter.spend(3 * cells).await;
        }
        let packing = Packing::new(states);
        if lights.len() > packing.capacity() {
            // Some lights then follow from the others.
            let pivots = Echelon::new(lights, &mut (0..cells), meter).await.pivots;
            lights = pivots.into_iter().map(|pivot| pivot.row).collect();
        }
        if lights.len() > packing.capacity() {
            return None;
        }
        // Later buttons are tried from more states. So those that reach a rarely wired light go last, and a crowd of
        // others is tried only from the few states that it can reach itself.
        let wires: Vec<u32> = lights.iter().map(Vector::weight).collect();
        let rarest =
            |cell: usize| lights.iter().zip(&wires).filter(|light| light.0.get(cell) > 0).map(|light| *light.1).min();
        // A heap sorts them, since the slice's sort would add a kilobyte to the script.
        let order: BinaryHeap<u32> =
            (0..cells).map(|cell| (u32::from(u16::MAX) - rarest(cell).unwrap_or(0)) << 16 | cell as u32).collect();
        let (mut buttons, mut wanted) = (Vec::<(u64, usize)>::new(), 0);
        for cell in order.into_sorted_vec().into_iter().map(|key| usize::from(key as u16)) {
            let effect = packing.pack(&mut lights.iter().map(|light| light.get(cell)));
            (0..coset.start.get(cell)).for_each(|_| wanted = packing.add(wanted, effect));
            if buttons.iter().all(|button| button.0 != effect) {
                buttons.push((effect, cell));
            }
            meter.spend(buttons.len() / 2 + 100).await;
        }
        Some(Self { packing, buttons, wanted, is_quick: state_bits <= 16 * 24 })
    }

    /// Ends with no proof if it runs out of room.
    pub async fn search(&self, coset: &Coset, findings: &Findings, meter: &Meter) {
        let mut reached = Reached::default();
        self.take_up(0, 0, &mut reached, coset, findings);
        let mut layer = 0..1;
        for radius in 0.. {
            findings.bound_unseen(2 * radius + 1);
            for (button, &(press, _)) in self.buttons.iter().enumerate() {
                // The order of presses does not matter, so only rising buttons are tried. A layer is sorted by them.
                for index in layer.clone() {
                    if findings.is_proven() || reached.effects.len() == MOST_EFFECTS {
                        return;
                    }
                    if usize::from(reached.last_buttons[index]) > button {
                        break;
                    }
                    let effect = self.packing.add(reached.effects[index], press);
                    let is_new = reached.find(effect).is_none();
                    if is_new {
                        self.take_up(effect, button, &mut reached, coset, findings);
                    }
                    meter.spend(if is_new { 100 } else { 30 }).await;
                }
            }
            layer = layer.end..reached.effects.len();
            if layer.is_empty() {
                return findings.prove();
            }
        }
    }

    fn take_up(&self, effect: u64, button: usize, reached: &mut Reached, coset: &Coset, findings: &Findings) {
        reached.push(effect, button);
        let other = self.packing.subtract(self.wanted, effect);
        if reached.find(other).is_none() {
            return;
        }
        let mut presses = Vector::zero(coset.start.modulus(), coset.start.len());
        for mut half in [effect, other] {
            while let Some(index) = reached.find(half).filter(|&index| index > 0) {
                let (press, cell) = self.buttons[usize::from(reached.last_buttons[index])];
                presses.add_at(cell, 1);
                half = self.packing.subtract(half, press);
            }
        }
        findings.offer(&presses);
    }
}
