//! Parts of the command line. The library does not use them.

pub mod args;
pub mod batch;
pub mod report;
pub mod timer;
