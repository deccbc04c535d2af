//! One directory for each feature, each in a chunk of its own. Features refer to each other only by URL.

pub mod backup;
pub mod classroom;
pub mod journey;
pub mod learn;
pub mod puzzles;
