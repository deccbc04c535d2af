//! The stored games and results.

mod compaction;
mod games;
mod history;
mod merge;
mod results;
mod saved_game;

use crate::storage::Repository;

pub use games::{is_game_current, is_game_persisted, load_game, remove_game, save_game};
pub use history::{find_game_at, find_latest_game, has_games, list_recent_games};
pub use merge::merge_records;
pub use results::{ResultTotals, Tally, compute_score, count_results, save_result};
pub use saved_game::{GameId, SavedGame, Seat};

/// Prunes old games and compacts results. It also fills the cache that the menu reads.
pub fn clean_up_storage(repository: &mut Repository) {
    history::prune_games(repository);
    compaction::compact_if_needed(repository);
    repository.list_cached(results::COMPACTED_RESULTS_PREFIX);
}
