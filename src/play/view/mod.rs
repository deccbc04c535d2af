//! The views of a game on screen.

mod card;
mod ending;
mod free_play;
mod hint;
mod host;
mod plates;
mod review;
mod scene;

pub use ending::{LossOptions, WinOptions, render_ending};
pub use free_play::render_diverged_match;
pub use hint::{HintRegion, describe_suggestion};
pub use host::{GameHandle, GameHost};
pub use review::{find_initial_review_index, render_review};
pub use scene::{GameScene, GameSurface, RestartTool, UndoTool};
