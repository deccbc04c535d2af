//! Finds submissions, as links or as codes, in the chat or mail text that surrounds them.

mod codes;
mod links;

use itertools::Itertools;
use nim_game::ClassSet;

use crate::features::classroom::submission::{Submission, SubmissionCodec};

/// Enough for a thousand of the longest submission links.
pub const MAX_PASTE_BYTES: usize = 4_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("submission {label:?} rejected: {cause:?}")]
pub struct SubmissionParseError {
    /// The pupil's name if there is one, and otherwise the start of the text.
    pub label: String,
    pub cause: RejectionCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RejectionCause {
    DamagedLink,
    InvalidCode,
    UnknownSet,
    /// The set already has `MAX_SUBMISSIONS`.
    SetFull,
}

pub type ParseResult = Result<(ClassSet, Submission), SubmissionParseError>;

/// A code is decoded against `known_sets` and the sets of the links in `text`.
pub fn find_submissions(text: &str, known_sets: Vec<ClassSet>) -> Vec<ParseResult> {
    let (mut results, prose) = links::extract_links(text);
    let sets = known_sets.into_iter().chain(results.iter().flatten().map(|(set, _)| set.clone()));
    let codecs = sets.unique_by(ClassSet::id).map(SubmissionCodec::new).collect_vec();
    results.extend(prose.lines().flat_map(|line| codes::find_codes(line, &codecs)));
    results
}
