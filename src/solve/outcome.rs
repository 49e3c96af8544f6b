use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::Shortest;
use crate::puzzle::Grid;

/// What a search has established.
///
/// ```
/// use lights_out::{Outcome, read, solve};
///
/// let outcome = solve(&read("10", &Default::default())?.only()?, std::time::Duration::MAX);
/// assert!(matches!(outcome, Outcome::Unsolvable { .. }) && outcome.minimum().is_none());
/// # Ok::<(), lights_out::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No shorter solution exists.
    Proven(Solution),
    /// The presses solve the board, and the true minimum lies from the bound to their count.
    Unproven(Solution),
    /// `nearest` is a solvable board that differs in few lights.
    Unsolvable { nearest: Grid },
    /// No solution has been found or ruled out yet.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How often to press each cell.
    pub presses: Grid,
    /// The sum of the presses.
    pub count: u32,
    /// No solution has fewer presses than this.
    pub lower_bound: u32,
}

impl From<Solution> for Outcome {
    fn from(solution: Solution) -> Self {
        if solution.lower_bound >= solution.count { Self::Proven(solution) } else { Self::Unproven(solution) }
    }
}

impl Outcome {
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Proven(solution) | Self::Unproven(solution) => Some(solution),
            _ => None,
        }
    }

    /// The count, if it is proven to be the minimum.
    pub fn minimum(&self) -> Option<u32> {
        match self {
            Self::Proven(solution) => Some(solution.count),
            _ => None,
        }
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize_with(None, None, serializer)
    }
}

impl Outcome {
    /// A Result, with any counts. Written out, as serde's flattening would add much to the wasm.
    pub(super) fn serialize_with<S: Serializer>(
        &self,
        solutions: Option<&String>,
        shortest: Option<&Shortest>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let (status, field_count) = match self {
            Self::Proven(_) => ("proven", 4),
            Self::Unproven(_) => ("unproven", 4),
            Self::Unsolvable { .. } => ("unsolvable", 2),
            Self::Unknown => ("unknown", 1),
        };
        let field_count = field_count + usize::from(solutions.is_some()) + 2 * usize::from(shortest.is_some());
        let mut fields = serializer.serialize_struct("Outcome", field_count)?;
        fields.serialize_field("status", status)?;
        if let Some(solution) = self.solution() {
            fields.serialize_field("count", &solution.count)?;
            fields.serialize_field("lowerBound", &solution.lower_bound)?;
            fields.serialize_field("presses", &solution.presses)?;
        }
        if let Self::Unsolvable { nearest } = self {
            fields.serialize_field("nearest", nearest)?;
        }
        if let Some(solutions) = solutions {
            fields.serialize_field("solutions", solutions)?;
        }
        if let Some(shortest) = shortest {
            fields.serialize_field("shortestCount", &shortest.count)?;
            fields.serialize_field("shortest", &shortest.presses)?;
        }
        fields.end()
    }
}
