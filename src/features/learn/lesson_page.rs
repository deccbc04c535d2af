//! The state and the reducer of a lesson.

use nim_game::url::UrlBuilder;
use nim_solver::{Rng, Verdict};

use super::create_learn_url;
use super::lessons::Lesson;
use super::progress::{load_completed_steps, save_completed_step};
use super::steps::{HintTiming, Step};
use super::strategy::STRATEGY_PATH;
use crate::exercise::{Answer, Exercise, ExerciseUpdate, Task};
use crate::runtime::{Effects, Env, PageState, Reducer};
use crate::settings::Theme;
use crate::storage::Repository;

#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "an action is consumed at once")]
pub enum LessonAction {
    Answer(Answer),
    /// After an answer, shows the next step, or the same step again if the answer was incorrect.
    Continue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonState {
    pub step: Step,
    pub exercise: Exercise,
}

/// A heap size that the learner has labelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeLabel {
    pub size: usize,
    pub is_favourable: bool,
}

impl LessonState {
    fn new(step: Step, rng: &mut Rng) -> Self {
        Self { step, exercise: Exercise { salt: rng.u64(..), ..step.create_exercise() } }
    }

    /// Opens `lesson` at its first incomplete step, or at its first step if all are complete.
    pub fn resume(lesson: Lesson, env: &mut Env) -> Self {
        let completed_steps = load_completed_steps(&env.repository);
        let step = lesson.list_steps().into_iter().min_by_key(|step| completed_steps.contains(step));
        Self::new(step.expect("a test checks that every lesson has a step"), &mut env.rng)
    }

    pub fn shows_hint(&self) -> bool {
        match self.step.hint_timing() {
            HintTiming::Never => false,
            HintTiming::Afterwards => self.exercise.outcome.is_some(),
            HintTiming::Always => true,
        }
    }

    pub fn is_answered_correctly(&self) -> bool {
        self.exercise.outcome.is_some_and(|outcome| outcome.is_correct)
    }

    /// Returns the sizes that this lesson has labelled so far, in ascending order.
    pub fn list_labels(&self) -> Vec<SizeLabel> {
        let is_answered = |step: &Step| *step < self.step || (*step == self.step && self.exercise.outcome.is_some());
        let answered = self.step.lesson().list_steps().into_iter().filter(is_answered).map(Step::create_exercise);
        let to_label = |Exercise { game, .. }| SizeLabel {
            size: game.board().remaining().count(),
            is_favourable: game.position().verdict() == Verdict::Loss,
        };
        answered.filter(|exercise| exercise.task == Task::Label).map(to_label).collect()
    }

    /// A correct retry completes the step too.
    fn save_if_complete(&self, update: ExerciseUpdate, repository: &mut Repository) -> Effects {
        if self.is_answered_correctly() {
            save_completed_step(repository, self.step);
        }
        update.effects
    }

    fn advance_exercise(&mut self, env: &mut Env) -> Effects {
        *self = match self.step.next() {
            _ if !self.is_answered_correctly() => Self::new(self.step, &mut env.rng),
            None => return vec![env.navigate_to(create_learn_url(None))],
            Some(next) if self.step.lesson().is_in_first_course() && !next.lesson().is_in_first_course() => {
                return vec![env.navigate_to(UrlBuilder::new(STRATEGY_PATH))];
            }
            Some(next) if self.step.ends_lesson() => Self::resume(next.lesson(), env),
            Some(next) => Self::new(next, &mut env.rng),
        };
        Effects::new()
    }
}

impl Reducer for LessonState {
    type Action = LessonAction;

    fn reduce(&mut self, action: LessonAction, env: &mut Env) -> Effects {
        match action {
            LessonAction::Answer(answer) => {
                let update = self.exercise.submit_answer(answer);
                self.save_if_complete(update, &mut env.repository)
            }
            LessonAction::Continue if self.exercise.outcome.is_some() => self.advance_exercise(env),
            LessonAction::Continue => Effects::new(),
        }
    }
}

impl PageState for LessonState {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(create_learn_url(Some(self.step.lesson())))
    }

    fn theme(&self) -> Option<Theme> {
        Some(self.step.lesson().theme())
    }

    fn pending_computer_turn(&self) -> Option<u64> {
        self.exercise.pending_computer_turn()
    }

    fn play_computer_move(&mut self, env: &mut Env) -> Effects {
        let update = self.exercise.play_computer_move();
        self.save_if_complete(update, &mut env.repository)
    }
}
