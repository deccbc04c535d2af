//! The state and the reducer of the results page.

use nim_game::url::UrlBuilder;
use nim_game::{ClassSet, SetId};
use strum::VariantArray;

use super::import::{ImportReport, import_submissions};
use super::paste::{MAX_PASTE_BYTES, ParseResult, find_submissions};
use super::records::{delete_submission, list_submitted_sets, load_table};
use super::table::ScoreTable;
use super::url::create_results_url;
use crate::features::classroom::plan::Topic;
use crate::features::classroom::saved::{SavedSet, list_saved_sets};
use crate::runtime::{Effects, Env, PageState, Reducer};
use crate::storage::Repository;

#[derive(Clone, Debug)]
pub enum ResultsAction {
    Paste(String),
    SelectSet(SetId),
    DeleteSubmission { code: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultsPageState {
    /// Every set that has a submission.
    pub sets: Vec<ClassSet>,
    pub table: Option<ScoreTable>,
    /// The outcome of the last import.
    pub report: Option<ImportReport>,
}

impl ResultsPageState {
    /// Displays `set`, or else the first set that has submissions.
    pub(super) fn load(set: Option<ClassSet>, repository: &Repository) -> Self {
        let sets = list_submitted_sets(repository);
        let table = set.or_else(|| sets.first().cloned()).map(|set| load_table(repository, set));
        Self { sets, table, report: None }
    }

    pub(super) fn import(results: Vec<ParseResult>, displayed: Option<ClassSet>, repository: &mut Repository) -> Self {
        let (report, displayed) = import_submissions(results, displayed, repository);
        Self { report: Some(report), ..Self::load(displayed, repository) }
    }

    pub fn displayed_set(&self) -> Option<&ClassSet> {
        self.table.as_ref().map(|table| &table.set)
    }

    /// Returns the sets that a code without a link may belong to.
    fn list_known_sets(&self, repository: &Repository) -> Vec<ClassSet> {
        let saved = list_saved_sets(repository).into_iter().filter_map(|saved| match saved {
            SavedSet::Set(set) => Some(set),
            SavedSet::Worksheet(_) => None,
        });
        let planned = Topic::VARIANTS.iter().map(|topic| topic.to_set());
        saved.chain(self.sets.iter().chain(self.displayed_set()).cloned()).chain(planned).collect()
    }
}

impl Reducer for ResultsPageState {
    type Action = ResultsAction;

    fn reduce(&mut self, action: ResultsAction, env: &mut Env) -> Effects {
        match action {
            ResultsAction::Paste(text) if text.len() > MAX_PASTE_BYTES => {
                self.report = Some(ImportReport { is_too_long: true, ..ImportReport::default() });
            }
            ResultsAction::Paste(text) => {
                let results = find_submissions(&text, self.list_known_sets(&env.repository));
                *self = Self::import(results, self.displayed_set().cloned(), &mut env.repository);
            }
            ResultsAction::SelectSet(id) => {
                *self = Self::load(self.sets.iter().find(|set| set.id() == id).cloned(), &env.repository);
            }
            ResultsAction::DeleteSubmission { code } => {
                if let Some(set) = self.displayed_set() {
                    delete_submission(&mut env.repository, set, &code);
                }
                return self.sync(env);
            }
        }
        Effects::new()
    }
}

impl PageState for ResultsPageState {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(create_results_url(self.displayed_set()))
    }

    fn sync(&mut self, env: &mut Env) -> Effects {
        *self = Self { report: self.report.take(), ..Self::load(self.displayed_set().cloned(), &env.repository) };
        Effects::new()
    }
}
