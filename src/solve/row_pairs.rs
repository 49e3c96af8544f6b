//! Information sets for plain boards whose null space is too large to hold in memory.
//!
//! Two adjacent rows of presses decide all the others, so each such pair holds an information set, and only those
//! two rows of each null vector are needed at a time.

use super::Findings;
use super::chase_rows::{RowChase, Rows};
use crate::algebra::Echelon;
use crate::random::Random;
use crate::task::Meter;

/// A solvable pattern of lights, with one solution of it.
pub(super) struct Target {
    pub lights: Rows,
    pub presses: Rows,
}

/// Finds the lightest solution of any of the targets.
pub(super) async fn search(chase: &RowChase, targets: &[Target], findings: &Findings, meter: &Meter) {
    let stride = chase.stride;
    let mut random = Random::new(0);
    loop {
        let mut windows: Vec<[Rows; 2]> = chase.quiet_seeds().map(|seed| [vec![0; stride], seed.to_vec()]).collect();
        for pair in 0..chase.rows / 2 {
            let mut vectors = Vec::new();
            for ([upper, lower], seed) in windows.iter_mut().zip(chase.quiet_seeds()) {
                // Each window holds the rows above and at the top of this pair, and moves down by two.
                chase.add_presses(upper, lower);
                vectors.push(chase.joined(&[lower, upper, seed]));
                chase.add_presses(lower, upper);
            }
            let set = Echelon::new(vectors, &mut random.scattered(2 * stride * 64), meter).await;
            for Target { lights, presses } in targets {
                let row = |index: usize| &presses[index * stride..][..stride];
                let mut vector = chase.joined(&[row(2 * pair), row(2 * pair + 1), row(0)]);
                set.reduce(&mut vector);
                findings.offer(&chase.flatten(&chase.chase(&vector.words()[2 * stride..3 * stride], lights)));
                meter.spend(8 * lights.len()).await;
            }
            // Any solution not yet seen presses something in each of the sets so far.
            findings.bound_unseen(pair as u32 + 1);
            if findings.is_proven() {
                return;
            }
        }
    }
}
