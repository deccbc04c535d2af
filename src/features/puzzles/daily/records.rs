//! One record for each date, with a mark for each first answer over all its attempts.

use std::collections::BTreeSet;

use super::date::Date;
use super::positions::{CORRECT_TO_SOLVE, POSITION_COUNT};
use crate::exercise::count_correct;
use crate::runtime::MergeRule;
use crate::storage::{Fields, Repository};

const DAILY_PREFIX: &str = "daily:";

/// Keeps the solved record, or else the one with more answers.
pub const MERGE_RULE: MergeRule = MergeRule::Fields(DAILY_PREFIX, |local, imported| {
    let rank = |fields: &Fields| fields.get_bits("marks").map(|marks| (is_solved(&marks), marks.len()));
    if rank(imported) > rank(local) { imported.clone() } else { local.clone() }
});

pub fn is_solved(marks: &[bool]) -> bool {
    marks.as_chunks::<POSITION_COUNT>().0.iter().any(|attempt| count_correct(attempt) >= CORRECT_TO_SOLVE)
}

pub fn load_marks(repository: &Repository, date: Date) -> Vec<bool> {
    repository
        .get_fields(&format!("{DAILY_PREFIX}{date}"))
        .and_then(|fields| fields.get_bits("marks"))
        .unwrap_or_default()
}

pub fn save_marks(repository: &mut Repository, date: Date, marks: &[bool]) {
    let fields = Fields::default().with_bits("marks", marks);
    repository.write_progress(&format!("{DAILY_PREFIX}{date}"), fields, &|old| old.get_bits("marks").is_some());
}

pub fn load_solved_dates(repository: &Repository) -> BTreeSet<Date> {
    let records = repository.list_cached(DAILY_PREFIX);
    let solved = records.iter().filter(|(_, fields)| fields.get_bits("marks").is_some_and(|marks| is_solved(&marks)));
    solved.filter_map(|(id, _)| id.parse().ok()).collect()
}

/// Returns the length of the longest run of solved dates that ends yesterday or later. It is derived from the
/// dates alone, so a change of clock or time zone loses nothing.
pub fn compute_streak(solved: &BTreeSet<Date>, today: Date) -> usize {
    let days: Vec<i32> = solved.iter().map(|date| date.julian_day()).collect();
    let runs = days.chunk_by(|day, next| day + 1 == *next);
    runs.filter(|run| run.last() >= Some(&(today.julian_day() - 1))).map(<[i32]>::len).max().unwrap_or(0)
}
