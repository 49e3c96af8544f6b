//! Finds few lights to change so that an impossible board becomes solvable.
//!
//! A *check* is a weighted sum of lights that no press changes. A board is solvable when it agrees with the goal in
//! every check, so a repair is a set of changes with the right sums. The search is breadth-first over those sums and
//! meets in the middle, so its first find is the smallest, unless it runs out of room or patience first.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::algebra::Vector;
use crate::task::Meter;

const MAX_BYTES: usize = 32 << 20;
const MAX_WORK: u64 = 1_000_000_000;

/// The changes on the way from the root, and what they add to the checks.
struct Node {
    sums: Vector,
    parent: usize,
    light: usize,
    steps: u8,
    depth: usize,
}

struct Tree {
    nodes: Vec<Node>,
    /// The nodes' numbers, by their sums.
    by_sums: HashTable<usize>,
    /// Minus the sums that a repair must have.
    excess: Vector,
    capacity: usize,
    best: Option<Vec<(usize, u8)>>,
    best_len: usize,
}

/// A repair of fewer than `to_beat` lights, as each light with the steps to turn it.
pub(super) async fn repair(
    checks: &[Vector],
    excess: &[u8],
    to_beat: usize,
    meter: &Meter,
) -> Option<Vec<(usize, u8)>> {
    let states = checks.first()?.modulus();
    let zero = Vector::zero(states, checks.len());
    if excess.len().saturating_mul(zero.size_in_bytes() + 48) > MAX_BYTES {
        return None;
    }
    let mut columns = vec![zero.clone(); excess.len()];
    let mut sums = zero.clone();
    for (index, check) in checks.iter().enumerate() {
        check.for_each_nonzero(|light, weight| {
            columns[light].set(index, weight);
            sums.add_at(index, weight * excess[light] % states);
        });
        meter.spend(4 * excess.len()).await;
    }
    let mut tree = Tree::new(sums, to_beat);
    for (light, column) in columns.iter().enumerate() {
        let mut sums = zero.clone();
        for steps in 1..states {
            sums.add(column);
            tree.reach(&sums, 0, light, steps);
        }
        meter.spend(usize::from(states) * (20 * zero.cost() + 200)).await;
    }
    let (single_changes, give_up) = (tree.nodes.len(), meter.spent() + MAX_WORK);
    let mut sums = zero;
    let mut parent = 1;
    // With every node of one depth in the tree, every repair of up to twice that depth has been seen.
    while tree.nodes.get(parent).is_some_and(|node| tree.best_len > 2 * node.depth + 1) {
        if tree.nodes.len() >= tree.capacity || meter.spent() > give_up {
            break;
        }
        for change in 1..single_changes {
            sums.copy_from(&tree.nodes[parent].sums);
            sums.add(&tree.nodes[change].sums);
            tree.reach(&sums, parent, tree.nodes[change].light, tree.nodes[change].steps);
            meter.spend(10 * sums.cost()).await;
        }
        parent += 1;
    }
    tree.best
}

fn hash(sums: &Vector) -> u64 {
    FxBuildHasher.hash_one(sums.words())
}

impl Tree {
    fn new(excess: Vector, best_len: usize) -> Self {
        let mut tree = Self {
            by_sums: HashTable::new(),
            nodes: Vec::new(),
            capacity: MAX_BYTES / (excess.size_in_bytes() + 200),
            excess,
            best: None,
            best_len,
        };
        tree.add(Node { sums: tree.excess.times(0), parent: 0, light: 0, steps: 0, depth: 0 });
        tree
    }

    fn add(&mut self, node: Node) {
        self.by_sums.insert_unique(hash(&node.sums), self.nodes.len(), |&other| hash(&self.nodes[other].sums));
        self.nodes.push(node);
    }

    fn find(&self, sums: &Vector) -> Option<usize> {
        self.by_sums.find(hash(sums), |&node| self.nodes[node].sums.words() == sums.words()).copied()
    }

    /// Notes that one more change after `parent` gives `sums`, and looks for the other half of a repair.
    fn reach(&mut self, sums: &Vector, parent: usize, light: usize, steps: u8) {
        if self.find(sums).is_some() {
            return;
        }
        let depth = self.nodes[parent].depth + 1;
        let mut left = sums.clone();
        left.add(&self.excess);
        let other_half = self.find(&left.times(left.modulus() - 1));
        if let Some(other) = other_half.filter(|&other| depth + self.nodes[other].depth < self.best_len) {
            let mut changes = vec![(light, steps)];
            for mut node in [parent, other] {
                while node != 0 {
                    changes.push((self.nodes[node].light, self.nodes[node].steps));
                    node = self.nodes[node].parent;
                }
            }
            self.best_len = changes.len();
            self.best = Some(changes);
        }
        if self.nodes.len() < self.capacity {
            self.add(Node { sums: sums.clone(), parent, light, steps, depth });
        }
    }
}
