//! The submissions that a teacher has collected, as a table of pupils by question.

mod import;
mod page;
pub mod paste;
mod records;
mod table;
mod table_view;
mod url;
mod view;

use self::url::ResultsParams;
use crate::runtime::{Env, OpenResult, Opened};
use crate::url::Request;

pub use import::{ImportReport, MAX_SUBMISSIONS};
pub use page::{ResultsAction, ResultsPageState};
pub use records::{MERGE_RULE, has_unsaved_submissions};
pub use table::{ScoreRow, ScoreTable};
pub use url::{RESULTS_PATH, create_submission_url};

pub(super) fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    let repository = &mut env.repository;
    Ok(Opened::new(match request.parse_params(ResultsParams::from_query)? {
        ResultsParams::Table(set) => ResultsPageState::load(set, repository),
        ResultsParams::Submission(set, submission) => {
            ResultsPageState::import(vec![Ok((set, submission))], None, repository)
        }
    }))
}
