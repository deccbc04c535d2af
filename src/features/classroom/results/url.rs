//! The URL of a set's results, which may also carry one submission.

use nim_game::url::{Key, Query, UrlBuilder};
use nim_game::{ClassSet, Drill, InputError, MAX_NAME_LENGTH};

use crate::features::classroom::submission::{Submission, SubmissionCodec};
use crate::features::classroom::text::RESULTS_TEXT;
use crate::url::OpenError;

pub const RESULTS_PATH: &str = "results";
const CODE_KEY: Key = Key("code");

pub(super) enum ResultsParams {
    Table(Option<ClassSet>),
    Submission(ClassSet, Submission),
}

impl ResultsParams {
    pub(super) fn from_query(query: &mut Query) -> Result<Self, OpenError> {
        let set = ClassSet::from_query(query, Drill::Move)?;
        let name = query.take_name(Key::NAME, MAX_NAME_LENGTH);
        let set = (!set.positions.is_empty()).then_some(set);
        match (query.take(CODE_KEY)?, name?) {
            (None, None) => Ok(Self::Table(set)),
            (None, Some(_)) => Err(InputError::TruncatedValue(CODE_KEY).into()),
            (Some(code), name) => set
                .map(SubmissionCodec::new)
                .and_then(|codec| {
                    codec.parse(&code).map(|submission| Self::Submission(codec.set, Submission { name, ..submission }))
                })
                .ok_or_else(|| OpenError::Page(RESULTS_TEXT.format(|text| text.invalid_code.to_owned()))),
        }
    }
}

pub(super) fn create_results_url(set: Option<&ClassSet>) -> UrlBuilder {
    let url = UrlBuilder::new(RESULTS_PATH);
    match set {
        Some(set) => url.with_set(set, Drill::Move),
        None => url,
    }
}

/// The name comes first and the code last, so that a truncated link still names its pupil and is never accepted.
pub fn create_submission_url(set: &ClassSet, submission: &Submission) -> UrlBuilder {
    UrlBuilder::new(RESULTS_PATH)
        .with_name(Key::NAME, submission.name.as_ref())
        .with_set(set, Drill::Move)
        .with(CODE_KEY, SubmissionCodec::new(set.clone()).encode(submission))
}
