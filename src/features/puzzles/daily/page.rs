//! The state and the reducer of the daily puzzle.

use nim_game::url::UrlBuilder;

use super::create_daily_url;
use super::date::Date;
use super::positions::{POSITION_COUNT, generate_positions};
use super::records::{is_solved, load_marks, save_marks};
use crate::exercise::{Answer, Exercise, Task};
use crate::runtime::{Effects, Env, PageState, Reducer};
use crate::storage::Repository;

#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "an action is consumed at once")]
pub enum DailyAction {
    Answer(Answer),
    /// Shows the next position, or the result after the fifth. From an unsolved result, starts a new attempt.
    Continue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyPage {
    pub date: Date,
    pub today: Date,
    /// Whether each first answer was correct, over all attempts.
    pub marks: Vec<bool>,
    /// `None` between attempts, while the result is shown.
    pub exercise: Option<Exercise>,
}

impl DailyPage {
    pub fn load(date: Date, env: &Env) -> Self {
        let marks = load_marks(&env.repository, date);
        let mut page = Self { date, today: Date::from_timestamp(env.now), marks, exercise: None };
        if !page.is_attempt_complete() {
            page.show_next_position();
        }
        page
    }

    pub fn is_attempt_complete(&self) -> bool {
        !self.marks.is_empty() && self.marks.len().is_multiple_of(POSITION_COUNT)
    }

    /// The marks of the attempt that is in progress or has just ended.
    pub fn current_marks(&self) -> &[bool] {
        let is_unanswered = self.exercise.as_ref().is_some_and(|exercise| !exercise.was_answered());
        if self.is_attempt_complete() && is_unanswered {
            return &[];
        }
        self.marks.chunks(POSITION_COUNT).last().unwrap_or_default()
    }

    fn show_next_position(&mut self) {
        let mut positions = generate_positions(self.date, self.marks.len() / POSITION_COUNT);
        self.exercise =
            Some(Exercise::new(Task::WinningMove, positions.swap_remove(self.marks.len() % POSITION_COUNT)));
    }

    fn submit_answer(&mut self, answer: Answer, repository: &mut Repository) -> Effects {
        let update = self.exercise.as_mut().map_or_default(|exercise| exercise.submit_answer(answer));
        // Another tab may have answered this position first.
        if let Some(outcome) = update.first_outcome
            && load_marks(repository, self.date).len() <= self.marks.len()
        {
            self.marks.push(outcome.is_correct);
            save_marks(repository, self.date, &self.marks);
        }
        update.effects
    }
}

impl Reducer for DailyPage {
    type Action = DailyAction;

    fn reduce(&mut self, action: DailyAction, env: &mut Env) -> Effects {
        if let DailyAction::Answer(answer) = action {
            return self.submit_answer(answer, &mut env.repository);
        }
        let was_showing_result = self.exercise.is_none();
        *self = Self::load(self.date, env);
        if was_showing_result && !is_solved(&self.marks) {
            self.show_next_position();
        }
        Effects::new()
    }
}

impl PageState for DailyPage {
    fn to_url(&self) -> Option<UrlBuilder> {
        // With its date in the URL, a puzzle that is in progress at midnight survives a reload.
        let is_in_progress = self.exercise.is_some() && !self.marks.is_empty();
        Some(create_daily_url((self.date != self.today || is_in_progress).then_some(self.date)))
    }

    fn sync(&mut self, env: &mut Env) -> Effects {
        if self.marks != load_marks(&env.repository, self.date) {
            *self = Self::load(self.date, env);
        }
        Effects::new()
    }
}
