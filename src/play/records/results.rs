//! How games ended. A result is written once, under its game's id.

use std::collections::BTreeMap;

use nim_game::{BySide, GameState, Name, OpponentKind, Player, Setup, Side, compute_match_score};

use super::saved_game::SavedGame;
use crate::storage::{Fields, Repository};

pub(super) const RESULT_PREFIX: &str = "result:";
pub(super) const COMPACTED_RESULTS_PREFIX: &str = "results:";

type Names = BySide<Option<Name>>;

/// This device's results against one kind of opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u64,
    /// How many of the wins were assisted.
    pub assisted: u64,
    pub lost: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResultTotals {
    pub by_opponent: BTreeMap<OpponentKind, Tally>,
    /// Two friends on this device have a score, not wins and losses.
    pub by_names: BTreeMap<Names, BySide<u64>>,
}

pub(super) struct GameResult {
    opponent: OpponentKind,
    winner: Side,
    local_side: Side,
    is_assisted: bool,
    names: Names,
}

impl GameResult {
    pub fn parse(fields: &Fields) -> Option<Self> {
        Some(Self {
            opponent: fields.get("vs")?,
            winner: fields.get::<Player>("winner")?.side(),
            local_side: fields.get("side").map_or(Side::One, Player::side),
            is_assisted: fields.get_bool("assisted")?,
            names: BySide { one: fields.get_name("one"), two: fields.get_name("two") },
        })
    }
}

/// The ids of the games in a compacted record.
pub(super) fn list_compacted_ids(fields: &Fields) -> impl Iterator<Item = &str> {
    fields.get_str("ids").into_iter().flat_map(|ids| ids.split(','))
}

/// Returns each stored result with the number of games that had it.
fn list_results(repository: &Repository) -> Vec<(GameResult, u64)> {
    let mut results = Vec::new();
    for prefix in [RESULT_PREFIX, COMPACTED_RESULTS_PREFIX] {
        for (_, fields) in repository.list_cached(prefix).iter() {
            let count = if prefix == RESULT_PREFIX { 1 } else { list_compacted_ids(fields).count() };
            results.extend(GameResult::parse(fields).map(|result| (result, count as u64)));
        }
    }
    results
}

/// Writes the result of `saved`, unless it has one.
pub fn save_result(repository: &mut Repository, saved: &mut SavedGame, winner: Side) {
    let setup = saved.game.setup();
    let name = match &setup.series {
        Some(series) => format!("{RESULT_PREFIX}{}-{}", saved.id, series.previous_game_count() + 1),
        None => format!("{RESULT_PREFIX}{}", saved.id),
    };
    if !saved.is_counted && repository.get(&name).is_none() {
        let fields = Fields::default()
            .with("vs", setup.opponent)
            .with("winner", setup.opponent.player(winner))
            .with_bool("assisted", saved.is_assisted)
            .with_optional("side", saved.local_side().map(|side| setup.opponent.player(side)))
            .with_name("one", setup.names.one.as_ref())
            .with_name("two", setup.names.two.as_ref());
        repository.write_progress(&name, fields, &|_| true);
    }
    saved.is_counted = true;
}

pub fn count_results(repository: &Repository) -> ResultTotals {
    let mut totals = ResultTotals::default();
    for (GameResult { opponent, winner, local_side, is_assisted, names }, count) in list_results(repository) {
        if opponent == OpponentKind::Friend {
            // Two names have one score, whichever is on side `One`.
            let is_reversed = names.two.is_some() && names.one > names.two;
            let (names, winner) = if is_reversed { (names.swapped(), winner.other()) } else { (names, winner) };
            totals.by_names.entry(names).or_default()[winner] += count;
            continue;
        }
        let tally = totals.by_opponent.entry(opponent).or_default();
        if winner == local_side {
            tally.won += count;
            tally.assisted += if is_assisted { count } else { 0 };
        } else {
            tally.lost += count;
        }
    }
    totals
}

/// Returns the wins of each side of `game`, over all their games against each other.
pub fn compute_score(repository: &Repository, game: &GameState) -> BySide<u64> {
    if let Some(score) = compute_match_score(game) {
        return score;
    }
    let Setup { opponent, names, .. } = game.setup();
    let mut score = BySide::default();
    for (result, count) in list_results(repository).into_iter().filter(|(result, _)| result.opponent == *opponent) {
        if result.names == *names {
            score[result.winner] += count;
        } else if result.names.swapped() == *names {
            score[result.winner.other()] += count;
        }
    }
    score
}
