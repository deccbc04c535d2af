//! The dialogs of free play, and its sections of the menu.

mod history;
mod new_game;
mod share;

pub use history::{RecentGames, ResultsTable};
pub use new_game::render_new_game;
pub use share::{render_send_move, render_share_game};
