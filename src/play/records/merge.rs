//! Importing the games and results of a progress file.

use std::collections::BTreeSet;

use nim_game::{HistoryOrdering, compare_histories, compute_crc32};

use super::compaction::{MAX_INDIVIDUAL_RESULTS, expand_results, write_compacted_results};
use super::games::{GAME_PREFIX, LATEST_RECORD, find_max_order, load_game, to_record_name, write_game};
use super::results::{COMPACTED_RESULTS_PREFIX, RESULT_PREFIX};
use super::saved_game::GameId;
use crate::storage::{Fields, Repository};

pub fn merge_records(local: &mut Repository, imported: &mut Repository) {
    merge_results(local, imported);
    for id in imported.list_ids(GAME_PREFIX).into_iter().map(GameId) {
        merge_game(local, imported, &id);
    }
    if let Some(latest) = local.get_fields(LATEST_RECORD).or_else(|| imported.get_fields(LATEST_RECORD)) {
        let order = find_max_order(local).max(latest.get_count("order").unwrap_or(0));
        local.write(LATEST_RECORD, latest.with("order", order), &|_| true);
    }
}

/// Adds the results whose ids `local` lacks.
fn merge_results(local: &mut Repository, imported: &mut Repository) {
    let mut known_ids: BTreeSet<String> = expand_results(local).into_iter().map(|(id, _)| id).collect();
    let mut results = expand_results(imported);
    results.retain(|(id, _)| known_ids.insert(id.clone()));
    if results.len() > MAX_INDIVIDUAL_RESULTS {
        let compacted_ids = write_compacted_results(local, &results);
        results.retain(|(id, _)| !compacted_ids.contains(id));
    }
    for (id, fields) in results {
        local.write(&format!("{RESULT_PREFIX}{id}"), fields, &|_| false);
    }
    for prefix in [RESULT_PREFIX, COMPACTED_RESULTS_PREFIX] {
        for id in imported.list_ids(prefix) {
            imported.remove(&format!("{prefix}{id}"));
        }
    }
}

/// Keeps the later moves, or both games if they have diverged.
fn merge_game(local: &mut Repository, imported: &Repository, id: &GameId) {
    let name = to_record_name(id);
    let Some(record) = imported.get(&name) else { return };
    if local.get(&name).is_none() {
        return local.put(&name, record, &|_| false);
    }
    let (Some(mut own), Some(other)) = (load_game(local, id), load_game(imported, id)) else { return };
    match compare_histories(&other.game, &own.game) {
        HistoryOrdering::EqualOrEarlier => own.is_counted |= other.is_counted && own.game.setup() == other.game.setup(),
        HistoryOrdering::LaterGame => own = other,
        HistoryOrdering::LaterMoves => {
            own.is_assisted |= other.is_assisted;
            own.has_moved |= other.has_moved;
            own.is_counted |= other.is_counted;
            own.game = other.game;
            own.seat = other.seat;
        }
        HistoryOrdering::Diverged => {
            // A match and a hosted game have only one record.
            let copy_name = format!("{name}-{:08x}", compute_crc32(other.game.to_url().as_str().as_bytes()));
            if own.seat.is_none() && own.host_key.is_none() && local.get(&copy_name).is_none() {
                local.put(&copy_name, record, &|_| false);
            }
            return;
        }
    }
    write_game(local, &mut own, Fields::default());
}
