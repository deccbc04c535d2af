//! The fields for a game's rules and heaps, in New game and in the set editor.

mod state;
mod view;

pub use state::{LimitKind, RulesForm};
pub use view::RulesFields;
