//! The state and the reducer of the trainer.

use nim_game::url::{Key, Query, TRAIN_PATH, UrlBuilder};
use nim_game::{ClassSet, Drill, GameState, InputError, Level, Setup, Variant};
use nim_solver::{LastMove, Rng};
use strum::{Display, VariantArray};

use super::describe_generation_failure;
use super::progress::TrainerProgress;
use super::records::{load_progress, save_progress, save_review_item};
use crate::exercise::{Answer, Exercise, Task};
use crate::runtime::{Effects, Env, PageState, Reducer, SideEffect};
use crate::storage::Repository;

/// The drills of a class set, and one more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Practice {
    Side,
    Move,
    Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrainerConfig {
    pub practice: Practice,
    pub last: LastMove,
}

#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "an action is consumed at once")]
pub enum TrainerAction {
    Answer(Answer),
    /// After an answer, shows the next question.
    Continue,
    SetLevel(Level),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrainerPage {
    pub config: TrainerConfig,
    pub progress: TrainerProgress,
    pub exercise: Exercise,
    /// Whether the last answer reached the next level.
    pub is_promoted: bool,
}

impl Practice {
    pub fn drill(self) -> Option<Drill> {
        match self {
            Self::Side => Some(Drill::Side),
            Self::Move => Some(Drill::Move),
            Self::Value => None,
        }
    }
}

impl TrainerConfig {
    pub fn from_query(query: &mut Query) -> Result<Self, InputError> {
        let practice = query.take_one_of(Key::DRILL, Practice::VARIANTS)?.unwrap_or(Practice::Side);
        match ClassSet::from_query(query, Drill::Side)? {
            ClassSet { last: LastMove::Loses, .. } if practice == Practice::Value => {
                Err(InputError::ConflictingParams("drill=value".to_owned(), "last=loses".to_owned()))
            }
            ClassSet { variant: Variant::Nim, title: None, last, .. } => Ok(Self { practice, last }),
            // Only a class set has a title or other rules, so its positions are missing.
            _ => Err(InputError::TruncatedValue(Key::SET)),
        }
    }

    pub fn to_url(self) -> UrlBuilder {
        let url = UrlBuilder::new(TRAIN_PATH).with_non_default(Key::DRILL, self.practice, Practice::Side);
        url.with_non_default(Key::LAST, self.last, LastMove::Wins)
    }
}

/// The heap depends only on `answer_count`, so a reload cannot skip it.
fn generate_value_exercise(answer_count: u64) -> Option<Exercise> {
    let mut rng = Rng::with_seed(answer_count);
    let variants = [
        Variant::Limited(2),
        Variant::Limited(3),
        Variant::TakeSet(vec![1, 3, 4]),
        Variant::TakeSet(vec![2, 3, 5]),
        Variant::Kayles,
    ];
    let setup = Setup::new(rng.choice(variants)?, &[rng.u64(3..=9)]);
    Some(Exercise::new(Task::Value, GameState::new(setup).ok()?))
}

impl TrainerPage {
    /// Returns `None` if no question can be generated.
    pub fn load(config: TrainerConfig, env: &mut Env) -> Option<Self> {
        Self::create_question(config, load_progress(&env.repository, config.last), &[], env)
    }

    /// Shows the pending question of `progress`, or else a new one, preferably not `previous_heaps`.
    fn create_question(
        config: TrainerConfig,
        mut progress: TrainerProgress,
        previous_heaps: &[u64],
        env: &mut Env,
    ) -> Option<Self> {
        let exercise = match config.practice.drill() {
            None => generate_value_exercise(progress.answer_count)?,
            Some(drill) => {
                if progress.pending_heaps.is_empty() {
                    let mut select = || progress.select_position(config.last, &mut env.rng);
                    progress.pending_heaps = select().filter(|heaps| heaps != previous_heaps).or_else(select)?;
                }
                let setup = Setup::nim(&progress.pending_heaps).with_last(config.last);
                Exercise::new(drill.into(), GameState::new(setup).ok()?)
            }
        };
        save_progress(&mut env.repository, config.last, &progress);
        Some(Self { config, progress, exercise, is_promoted: false })
    }

    fn show_next_question(&mut self, progress: TrainerProgress, env: &mut Env) -> Effects {
        let Some(next) = Self::create_question(self.config, progress, &self.exercise.game.setup().heaps, env) else {
            return vec![SideEffect::ShowNotice(describe_generation_failure())];
        };
        *self = next;
        Effects::new()
    }

    fn record_answer(&mut self, is_correct: bool, repository: &mut Repository) {
        let last = self.config.last;
        // Another tab may have trained since this page loaded its progress.
        self.progress = load_progress(repository, last);
        self.progress.count_answer(is_correct);
        // Levels and review items are about Nim positions only.
        if self.config.practice != Practice::Value {
            self.is_promoted = is_correct && self.progress.advance_level();
            let item = self.progress.update_review_item(self.exercise.game.setup().heaps.clone(), is_correct);
            save_review_item(repository, last, &item);
        }
        save_progress(repository, last, &self.progress);
    }
}

impl Reducer for TrainerPage {
    type Action = TrainerAction;

    fn reduce(&mut self, action: TrainerAction, env: &mut Env) -> Effects {
        match action {
            TrainerAction::Answer(answer) => {
                let update = self.exercise.submit_answer(answer);
                if let Some(outcome) = update.first_outcome {
                    self.record_answer(outcome.is_correct, &mut env.repository);
                }
                update.effects
            }
            TrainerAction::Continue if self.exercise.outcome.is_none() => Effects::new(),
            TrainerAction::Continue => self.show_next_question(load_progress(&env.repository, self.config.last), env),
            TrainerAction::SetLevel(level) => {
                let stored = load_progress(&env.repository, self.config.last);
                self.show_next_question(
                    TrainerProgress { level, level_streak: 0, pending_heaps: Vec::new(), ..stored },
                    env,
                )
            }
        }
    }
}

impl PageState for TrainerPage {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(self.config.to_url())
    }

    /// The question on screen stays, whatever the stored progress has become.
    fn sync(&mut self, env: &mut Env) -> Effects {
        self.progress = load_progress(&env.repository, self.config.last);
        Effects::new()
    }
}
