//! A teacher's stored submissions, each named by its set's id and its code.

use itertools::Itertools;
use nim_game::ClassSet;

use super::table::{ScoreRow, ScoreTable};
use crate::features::classroom::submission::{Submission, SubmissionCodec};
use crate::runtime::MergeRule;
use crate::storage::{Fields, Repository};

const SET_PREFIX: &str = "class:";
const SUBMISSION_PREFIX: &str = "hand-in:";

/// The local record stays, and takes the imported name if it has none.
pub const MERGE_RULE: MergeRule =
    MergeRule::Fields(SUBMISSION_PREFIX, |local, imported| imported.clone().merged(local.clone()));

fn to_prefix(set: &ClassSet) -> String {
    format!("{SUBMISSION_PREFIX}{}:", set.id())
}

fn parse_set(fields: &Fields) -> Option<ClassSet> {
    ClassSet::from_url(fields.get_str("link")?)
}

/// Returns the sets that have submissions, ordered by id.
pub(super) fn list_submitted_sets(repository: &Repository) -> Vec<ClassSet> {
    let sets = repository.list(SET_PREFIX).into_iter().filter_map(|(_, fields)| parse_set(&fields));
    sets.filter(|set| !list_codes(repository, set).is_empty()).sorted_by_cached_key(ClassSet::id).collect()
}

pub(super) fn list_codes(repository: &Repository, set: &ClassSet) -> Vec<String> {
    repository.list_ids(&to_prefix(set))
}

/// Whether a submission exists only in memory.
pub fn has_unsaved_submissions(repository: &Repository) -> bool {
    repository.has_unsaved(SUBMISSION_PREFIX) || repository.has_unsaved(SET_PREFIX)
}

/// If `code` is already stored, only a missing name is added.
pub(super) fn save_submission(repository: &mut Repository, set: &ClassSet, code: &str, submission: &Submission) {
    let set_record = format!("{SET_PREFIX}{}", set.id());
    if repository.get(&set_record).is_none() {
        repository.write(&set_record, Fields::default().with("link", set.to_url()), &|old| parse_set(old).is_some());
    }
    let record = to_prefix(set) + code;
    let stored_name = repository.get_fields(&record).and_then(|fields| fields.get_name("name"));
    let fields = Fields::default()
        .with("pupil", submission.pupil)
        .with_name("name", stored_name.as_ref().or(submission.name.as_ref()));
    repository.write_progress(&record, fields, &|_| true);
}

pub(super) fn delete_submission(repository: &mut Repository, set: &ClassSet, code: &str) {
    repository.remove(&(to_prefix(set) + code));
}

pub(super) fn load_table(repository: &Repository, set: ClassSet) -> ScoreTable {
    let codec = SubmissionCodec::new(set);
    let to_row = |(code, fields): (String, Fields)| {
        Some(ScoreRow {
            marks: codec.parse(&code)?.compute_marks(&codec.questions),
            name: fields.get_name("name"),
            code,
        })
    };
    let mut rows = repository.list(&to_prefix(&codec.set)).into_iter().filter_map(to_row).collect_vec();
    rows.sort_by_cached_key(|row| (row.name.as_ref().map(|name| name.as_str().to_lowercase()), row.code.clone()));
    ScoreTable { set: codec.set, rows }
}
