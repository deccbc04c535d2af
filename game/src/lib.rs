//! A game of Nim as the app plays it. This crate has no browser code and no per-device state.
//!
//! A [`GameState`] is a validated [`Setup`] plus its moves. Every move passes [`Board::validate_move`].

mod board;
mod checksum;
mod class_set;
mod error;
mod generator;
mod map;
mod name;
pub mod notation;
pub mod numbers;
mod objects;
mod review;
mod series;
mod setup;
mod state;
pub mod url;
mod variant;

pub use board::{Board, Run};
pub use checksum::compute_crc32;
pub use class_set::{ClassSet, DEFAULT_SET_SIZE, Drill, MAX_SET_SIZE, MAX_TITLE_LENGTH, SetId};
pub use error::{InputError, MoveError, ParseNumberError, truncate_for_display};
pub use generator::{Level, generate_balanced_positions};
pub use map::{MAX_MAP_SIZE, PositionMap, Square};
pub use name::{MAX_NAME_LENGTH, Name, NameTooLongError};
pub use objects::{HeapId, MAX_HEAPS, MAX_OBJECTS, ObjectIndex, ObjectSet};
pub use review::Review;
pub use series::{HistoryOrdering, MAX_WINS, MatchId, Series, compare_histories, compute_match_score};
pub use setup::{BySide, OpponentKind, Player, Setup, Side};
pub use state::GameState;
pub use variant::{Family, Variant};
