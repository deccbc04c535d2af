//! Results with equal fields are compacted into one record, so that years of them take few keys.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use nim_game::compute_crc32;

use super::results::{COMPACTED_RESULTS_PREFIX, GameResult, RESULT_PREFIX, list_compacted_ids};
use super::saved_game::MATCH_ID_PREFIX;
use crate::storage::{Fields, Records, Repository};

/// Above this number, individual results are compacted.
pub(super) const MAX_INDIVIDUAL_RESULTS: usize = 50;

/// Skips `match-` ids, which `save_result` looks up by key, and ids that a list cannot hold.
fn is_compactable(id: &str) -> bool {
    !id.starts_with(MATCH_ID_PREFIX) && !id.contains([',', ' '])
}

pub(super) fn compact_if_needed(repository: &mut Repository) {
    let is_candidate = |(id, _): &&(String, Fields)| is_compactable(id);
    if repository.list_cached(RESULT_PREFIX).iter().filter(is_candidate).count() <= MAX_INDIVIDUAL_RESULTS {
        return;
    }
    // Another tab may have compacted or erased some since the cache was filled.
    let results = repository.list(RESULT_PREFIX);
    repository.invalidate_cache();
    for id in write_compacted_results(repository, &results) {
        repository.remove(&format!("{RESULT_PREFIX}{id}"));
    }
}

/// Compacts `results` into `results:<hash>` records, and returns the ids that were stored.
pub(super) fn write_compacted_results(repository: &mut Repository, results: &Records) -> BTreeSet<String> {
    let mut ids_by_record = BTreeMap::<String, Vec<&str>>::new();
    for (id, fields) in results {
        if is_compactable(id) && GameResult::parse(fields).is_some() {
            ids_by_record.entry(fields.to_string()).or_default().push(id);
        }
    }
    let mut stored_ids = BTreeSet::new();
    for (record, new_ids) in ids_by_record {
        let name = format!("{COMPACTED_RESULTS_PREFIX}{:08x}", compute_crc32(record.as_bytes()));
        let Some(old) = repository.get(&name).map_or(Some(Fields::default()), |old| Fields::parse(&old)) else {
            continue;
        };
        let ids: BTreeSet<&str> = list_compacted_ids(&old).chain(new_ids.iter().copied()).collect();
        if repository.try_put(&name, &format!("{record} ids={}", ids.iter().join(","))) {
            stored_ids.extend(new_ids.into_iter().map(str::to_owned));
        }
    }
    stored_ids
}

/// Returns every result under its game's id, compacted ones included.
pub(super) fn expand_results(repository: &Repository) -> Records {
    let mut results = repository.list(RESULT_PREFIX);
    for (_, compacted) in repository.list(COMPACTED_RESULTS_PREFIX) {
        let fields = compacted.clone().with("ids", "");
        results.extend(list_compacted_ids(&compacted).map(|id| (id.to_owned(), fields.clone())));
    }
    results
}
