//! A set as one pupil answers it.

mod records;
mod view;

use nim_game::url::UrlBuilder;
use nim_game::{ClassSet, Drill, Name};

use self::records::save_answers;
use super::submission::Submission;
use crate::exercise::{Answer, Exercise};
use crate::runtime::{Effects, Env, OpenResult, Opened, PageState, Reducer};
use crate::storage::Repository;
use crate::url::Request;

pub use records::{MERGE_RULE, load_answers};

#[derive(Clone, Debug)]
pub enum PupilAction {
    Answer(Answer),
    /// After an answer, shows the next question or the result.
    Continue,
    SetStudentName(Option<Name>),
    ResetAnswers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilPage {
    pub set: ClassSet,
    /// The answers so far.
    pub submission: Submission,
    /// `None` while the result is shown.
    pub exercise: Option<Exercise>,
}

pub(super) fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    let set = request.parse_params(|query| ClassSet::from_query(query, Drill::Side))?;
    Ok(Opened::new(PupilPage::load(set, env)))
}

impl PupilPage {
    /// Opens the first question without a stored answer.
    fn load(set: ClassSet, env: &mut Env) -> Self {
        let submission = load_answers(&env.repository, &set).unwrap_or_else(|| Submission::new(&mut env.rng));
        let game = set.positions.get(submission.answers.len()).and_then(|heaps| set.create_game(heaps).ok());
        Self { exercise: game.map(|game| Exercise::new(set.drill.into(), game)), set, submission }
    }

    pub fn compute_marks(&self) -> Vec<bool> {
        self.submission.compute_marks(&self.set.create_games())
    }

    pub fn is_complete(&self) -> bool {
        self.submission.answers.len() >= self.set.positions.len()
    }

    /// The 1-based number of the question on the board.
    pub fn question_number(&self) -> usize {
        self.submission.answers.len()
            + usize::from(self.exercise.as_ref().is_some_and(|exercise| !exercise.was_answered()))
    }

    /// Whether another tab has changed the stored answers.
    fn is_stale(&self, repository: &Repository) -> bool {
        load_answers(repository, &self.set)
            .map_or(!self.submission.answers.is_empty(), |stored| stored != self.submission)
    }

    fn submit_answer(&mut self, answer: Answer, repository: &mut Repository) -> Effects {
        let is_stale = self.is_stale(repository);
        let Some(exercise) = &mut self.exercise else { return Effects::new() };
        let update = exercise.submit_answer(answer);
        if update.first_outcome.is_some() && !is_stale {
            self.submission.answers.extend(exercise.first_answer);
            save_answers(repository, &self.set, &self.submission);
        }
        update.effects
    }
}

impl Reducer for PupilPage {
    type Action = PupilAction;

    fn reduce(&mut self, action: PupilAction, env: &mut Env) -> Effects {
        match action {
            PupilAction::Answer(answer) => return self.submit_answer(answer, &mut env.repository),
            PupilAction::Continue => *self = Self::load(self.set.clone(), env),
            PupilAction::SetStudentName(name) => {
                self.submission.name = name;
                save_answers(&mut env.repository, &self.set, &self.submission);
            }
            PupilAction::ResetAnswers => {
                save_answers(&mut env.repository, &self.set, &Submission::new(&mut env.rng));
                *self = Self::load(self.set.clone(), env);
            }
        }
        Effects::new()
    }
}

impl PageState for PupilPage {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(self.set.to_url())
    }

    fn sync(&mut self, env: &mut Env) -> Effects {
        if self.is_stale(&env.repository) {
            *self = Self::load(self.set.clone(), env);
        }
        Effects::new()
    }
}
