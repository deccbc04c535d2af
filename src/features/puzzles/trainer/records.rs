//! The trainer's records: one for each end rule, and one for each position answered under it.

use nim_game::numbers;
use nim_solver::LastMove;

use super::progress::{ReviewItem, TrainerProgress};
use crate::runtime::MergeRule;
use crate::storage::{Fields, Repository};

const PROGRESS_PREFIX: &str = "trainer:";
const REVIEW_ITEM_PREFIX: &str = "card:";

pub const MERGE_RULE: MergeRule = MergeRule::Records(|local, imported| {
    for last in LastMove::ALL {
        merge_progress(local, imported, last);
    }
});

/// The side with more answers is the newer, and its state wins. The best streak is the higher of the two.
fn merge_progress(local: &mut Repository, imported: &Repository, last: LastMove) {
    if [&*local, imported].iter().any(|repository| repository.get(&to_progress_name(last)).is_none()) {
        return;
    }
    let mut progress = load_progress(local, last);
    let other = load_progress(imported, last);
    let best_streak = progress.best_streak.max(other.best_streak);
    if other.answer_count > progress.answer_count {
        for item in &other.review_items {
            save_review_item(local, last, item);
        }
        progress = other;
    }
    save_progress(local, last, &TrainerProgress { best_streak, ..progress });
}

fn to_progress_name(last: LastMove) -> String {
    format!("{PROGRESS_PREFIX}{last}")
}

fn to_review_item_prefix(last: LastMove) -> String {
    format!("{REVIEW_ITEM_PREFIX}{last}:")
}

pub fn load_progress(repository: &Repository, last: LastMove) -> TrainerProgress {
    let records = repository.list(&to_review_item_prefix(last));
    let review_items = records.iter().filter_map(|(id, fields)| parse_review_item(id, fields)).collect();
    let stored = repository.get_fields(&to_progress_name(last)).as_ref().and_then(parse_progress);
    TrainerProgress { review_items, ..stored.unwrap_or_default() }
}

/// Saves all of `progress` except its review items.
pub fn save_progress(repository: &mut Repository, last: LastMove, progress: &TrainerProgress) {
    let fields = Fields::default()
        .with("level", progress.level)
        .with("streak", progress.streak)
        .with("best", progress.best_streak)
        .with("answered", progress.answer_count)
        .with("climb", progress.level_streak)
        .with("asked", numbers::serialize(&progress.pending_heaps));
    repository.write(&to_progress_name(last), fields, &|old| parse_progress(old).is_some());
    if progress.answer_count > 0 {
        repository.mark_progress();
    }
}

pub fn save_review_item(repository: &mut Repository, last: LastMove, item: &ReviewItem) {
    let id = numbers::serialize(&item.heaps);
    let fields = Fields::default().with("right", item.correct_count).with("due", item.due);
    repository.write(&(to_review_item_prefix(last) + &id), fields, &|old| parse_review_item(&id, old).is_some());
}

fn parse_playable_heaps(text: &str) -> Option<Vec<u64>> {
    numbers::parse_heaps(text).ok().filter(|heaps| heaps.iter().any(|&size| size > 0))
}

fn parse_progress(fields: &Fields) -> Option<TrainerProgress> {
    Some(TrainerProgress {
        level: fields.get("level")?,
        streak: fields.get_count("streak")?,
        level_streak: fields.get_count("climb")?,
        best_streak: fields.get_count("best")?,
        answer_count: fields.get_count("answered")?,
        pending_heaps: fields.get_str("asked").and_then(parse_playable_heaps).unwrap_or_default(),
        review_items: Vec::new(),
    })
}

fn parse_review_item(id: &str, fields: &Fields) -> Option<ReviewItem> {
    // An answer is saved under the canonical id, so an item under any other would stay due for ever.
    let heaps = parse_playable_heaps(id).filter(|heaps| heaps.is_sorted() && numbers::serialize(heaps) == id)?;
    Some(ReviewItem { heaps, correct_count: fields.get_count("right")?, due: fields.get_count("due")? })
}
