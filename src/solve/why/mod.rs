//! What the Solve page shows of the reasons for an answer.

mod chase;
mod proof;
mod survey;

pub(crate) use chase::chase;
pub(crate) use proof::refute;
pub(crate) use survey::survey;
