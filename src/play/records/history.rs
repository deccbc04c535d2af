//! Finding, listing and pruning the games of free play.

use std::cmp::Reverse;

use itertools::Itertools;
use nim_game::GameState;

use super::games::{GAME_PREFIX, LATEST_RECORD, load_game, remove_game, to_record_name};
use super::saved_game::{GameId, GameSummary, SavedGame};
use crate::storage::{Records, Repository};

/// Finished games beyond this number are removed, oldest first. Their results stay.
const MAX_FINISHED_GAMES: usize = 30;
/// The same for games without a move, which a tab may still be showing.
const MAX_UNSTARTED_GAMES: usize = 30;
const MAX_LISTED_UNSTARTED_GAMES: usize = 3;

/// Omits hosted games.
fn parse_summaries(records: &Records) -> impl Iterator<Item = GameSummary<'_>> {
    records.iter().filter_map(|(id, fields)| GameSummary::parse(id, fields)).filter(|summary| summary.order.is_some())
}

fn sort_newest_first(records: &Records) -> Vec<GameSummary<'_>> {
    parse_summaries(records).sorted_unstable_by_key(|summary| Reverse((summary.order, summary.id))).collect()
}

/// Returns `None` if the record no longer matches the cached `summary` (a `storage` event is pending).
fn load_if_unchanged(repository: &Repository, summary: &GameSummary) -> Option<SavedGame> {
    let fields = repository.get_fields(&to_record_name(&summary.game_id()))?;
    let is_unchanged = GameSummary::parse(summary.id, &fields)? == *summary;
    if is_unchanged { load_game(repository, &summary.game_id()) } else { None }
}

fn find_newest_game(repository: &Repository, predicate: &dyn Fn(&GameSummary) -> bool) -> Option<SavedGame> {
    let mut newest = None;
    let mut max_order = None;
    for summary in parse_summaries(&repository.list_cached(GAME_PREFIX)) {
        if summary.order > max_order
            && predicate(&summary)
            && let Some(saved) = load_if_unchanged(repository, &summary)
        {
            max_order = summary.order;
            newest = Some(saved);
        }
    }
    newest
}

pub fn has_games(repository: &Repository) -> bool {
    repository.get(LATEST_RECORD).is_some() || parse_summaries(&repository.list_cached(GAME_PREFIX)).next().is_some()
}

pub fn find_latest_game(repository: &Repository) -> Option<SavedGame> {
    let id = repository.get_fields(LATEST_RECORD).and_then(|fields| fields.get("game")).map(GameId);
    id.and_then(|id| load_game(repository, &id)).or_else(|| find_newest_game(repository, &|_| true))
}

/// Returns the stored game with the same setup and moves as `linked`, unless it has state that a link opened for
/// the first time must not inherit.
pub fn find_game_at(repository: &Repository, linked: &GameState, shows_hint: bool) -> Option<SavedGame> {
    let url = linked.to_url();
    let has_past_state = |stored: &GameSummary| {
        stored.has_undone_moves
            || (!stored.is_over && stored.is_counted)
            || (stored.is_unstarted() && stored.is_assisted && !shows_hint)
    };
    find_newest_game(repository, &|stored| stored.url == url.as_str() && !has_past_state(stored))
}

/// Returns the matches that wait for this device, then the other games, each group newest first.
pub fn list_recent_games(repository: &Repository) -> Vec<GameId> {
    let records = repository.list_cached(GAME_PREFIX);
    let mut summaries = sort_newest_first(&records);
    let mut unstarted_urls = Vec::new();
    summaries.retain(|summary| {
        if !summary.is_unstarted() {
            return !summary.is_over || summary.has_moved || summary.is_match();
        }
        let is_listed = unstarted_urls.len() < MAX_LISTED_UNSTARTED_GAMES && !unstarted_urls.contains(&summary.url);
        unstarted_urls.extend(is_listed.then_some(summary.url));
        is_listed
    });
    let (waiting, others): (Vec<_>, Vec<_>) = summaries.iter().partition(|summary| summary.is_friend_waiting);
    waiting.into_iter().chain(others).map(GameSummary::game_id).collect()
}

/// Removes the oldest finished and unstarted games. A match stays, since a rematch may follow.
pub(super) fn prune_games(repository: &mut Repository) {
    let expired: Vec<SavedGame> = {
        let records = repository.list_cached(GAME_PREFIX);
        let summaries = sort_newest_first(&records);
        let finished =
            summaries.iter().filter(|summary| summary.is_over && !summary.is_match()).skip(MAX_FINISHED_GAMES);
        let unstarted = summaries.iter().filter(|summary| summary.is_unstarted()).skip(MAX_UNSTARTED_GAMES);
        finished.chain(unstarted).filter_map(|summary| load_if_unchanged(repository, summary)).collect()
    };
    for saved in expired {
        remove_game(repository, &saved.id);
    }
}
