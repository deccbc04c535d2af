//! Storing parsed submissions under their sets.

use std::collections::{HashMap, HashSet};

use nim_game::ClassSet;

use super::paste::{ParseResult, RejectionCause, SubmissionParseError};
use super::records::{list_codes, save_submission};
use crate::features::classroom::submission::SubmissionCodec;
use crate::storage::Repository;

/// For each set.
pub const MAX_SUBMISSIONS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub added_count: usize,
    /// How many of those added belong to a set other than the displayed one.
    pub other_set_count: usize,
    pub duplicate_count: usize,
    pub errors: Vec<SubmissionParseError>,
    pub is_too_long: bool,
}

/// The state of one set during an import.
struct ImportBatch {
    codec: SubmissionCodec,
    codes: HashSet<String>,
    added_count: usize,
}

/// Stores `results`. Returns the report and the set to display, which stays `displayed` unless every submission
/// is for another set.
pub(super) fn import_submissions(
    results: Vec<ParseResult>,
    displayed: Option<ClassSet>,
    repository: &mut Repository,
) -> (ImportReport, Option<ClassSet>) {
    let mut report = ImportReport::default();
    let mut batches = HashMap::new();
    let mut first_set = None;
    for result in results {
        let (set, submission) = match result {
            Ok(parsed) => parsed,
            Err(error) => {
                report.errors.push(error);
                continue;
            }
        };
        let batch = batches.entry(set.id()).or_insert_with(|| ImportBatch {
            codec: SubmissionCodec::new(set.clone()),
            codes: list_codes(repository, &set).into_iter().collect(),
            added_count: 0,
        });
        let code = batch.codec.encode(&submission);
        if batch.codes.contains(&code) {
            report.duplicate_count += 1;
        } else if batch.codes.len() < MAX_SUBMISSIONS {
            batch.codes.insert(code.clone());
            batch.added_count += 1;
            report.added_count += 1;
        } else {
            let label = submission.name.map_or(code, |name| name.to_string());
            report.errors.push(SubmissionParseError { label, cause: RejectionCause::SetFull });
            continue;
        }
        save_submission(repository, &set, &code, &submission);
        first_set.get_or_insert(set);
    }
    let displayed = displayed.filter(|set| first_set.is_none() || batches.contains_key(&set.id())).or(first_set);
    let displayed_batch = displayed.as_ref().and_then(|set| batches.get(&set.id()));
    report.other_set_count = report.added_count - displayed_batch.map_or(0, |batch| batch.added_count);
    (report, displayed)
}
