//! One record for each game. Tabs and history entries are views of it.

use super::saved_game::{GameId, GameSummary, SavedGame};
use crate::runtime::Env;
use crate::storage::{Fields, Repository};

pub(super) const GAME_PREFIX: &str = "game:";
/// Holds the id of the game last played, and the highest `order` assigned.
pub(super) const LATEST_RECORD: &str = "latest";

pub(super) fn to_record_name(id: &GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

/// Returns `None` if the record is missing or unreadable.
pub fn load_game(repository: &Repository, id: &GameId) -> Option<SavedGame> {
    SavedGame::parse(id, repository.get(&to_record_name(id))?)
}

/// Whether the record still equals what `saved` last read or wrote.
pub fn is_game_current(repository: &Repository, saved: &SavedGame) -> bool {
    repository.get(&to_record_name(&saved.id)) == saved.record
}

/// Whether the game's record will outlast this page.
pub fn is_game_persisted(repository: &Repository, id: &GameId) -> bool {
    repository.is_persisted(&to_record_name(id))
}

/// Stores a game. Unless it is hosted, it becomes the latest game.
pub fn save_game(env: &mut Env, saved: &mut SavedGame) {
    let repository = &mut env.repository;
    saved.saved_at = env.now.unix_millis;
    if saved.host_key.is_some() {
        return write_game(repository, saved, Fields::default());
    }
    if saved.has_moved && saved.seat.is_some() {
        repository.mark_progress();
    }
    let max_order = repository.get_fields(LATEST_RECORD).and_then(|fields| fields.get_count("order"));
    let order = Fields::default().with("order", max_order.unwrap_or_else(|| find_max_order(repository)) + 1);
    write_game(repository, saved, order.clone());
    repository.write(LATEST_RECORD, Fields::default().with("game", &saved.id).merged(order), &|_| true);
}

/// Without `order` in `extra_fields`, the game keeps its rank among the others.
pub(super) fn write_game(repository: &mut Repository, saved: &mut SavedGame, extra_fields: Fields) {
    let name = to_record_name(&saved.id);
    repository.write(&name, saved.to_fields().merged(extra_fields), &|old| GameSummary::parse("", old).is_some());
    saved.record = repository.get(&name);
}

pub(super) fn find_max_order(repository: &Repository) -> u64 {
    let records = repository.list_cached(GAME_PREFIX);
    records.iter().filter_map(|(_, fields)| fields.get_count("order")).max().unwrap_or(0)
}

pub fn remove_game(repository: &mut Repository, id: &GameId) {
    repository.remove(&to_record_name(id));
}
