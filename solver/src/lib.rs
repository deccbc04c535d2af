#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod binary;
mod budget;
mod custom;
mod error;
mod game;
mod games;
mod grundy;
mod legal;
mod lists;
mod move_rule;
mod moves;
mod opponent;
mod position;
mod reason;
mod rules;
mod tabulate;
mod text;

pub use custom::{CustomGame, Cut};
pub use error::{IllegalMove, ParseError, SetupError};
/// The generator that opponents draw from. A seed gives the same choices on every platform.
pub use fastrand::Rng;
pub use game::{Game, LastMove};
pub use grundy::Grundy;
pub use move_rule::{Counts, MoveRule};
pub use moves::{Move, Moves, Take};
pub use opponent::Opponent;
pub use position::{Position, Verdict};
pub use reason::{Basis, Columns, Misere, Reason, ValueKind};
pub use text::{Anchor, Notation, NotedTake};
