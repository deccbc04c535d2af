//! The state and the reducer of the blank map.

use nim_game::url::UrlBuilder;
use nim_game::{GameState, OpponentKind, Side};

use super::claims::{Claim, Claims};
use super::config::DiscoveryConfig;
use super::records::{load_claims, save_claims};
use crate::exercise::{Answer, Exercise, ExerciseUpdate, Feedback, Task};
use crate::runtime::{Effects, Env, PageState, Reducer};
use crate::storage::Repository;

#[derive(Clone, Debug)]
pub enum DiscoveryAction {
    Select(Vec<u64>),
    /// Whether the selected position is favourable. `None` removes its claim.
    SetClaim(Option<bool>),
    ResetClaims,
    /// Against the computer, the pupil takes the side that wins according to the claim.
    StartGame(OpponentKind),
    Answer(Answer),
    CloseGame,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiscoveryPage {
    pub config: DiscoveryConfig,
    pub claims: Claims,
    pub selected: Vec<u64>,
    /// Whether the page offers the true map in place of the claim buttons.
    pub is_revealed: bool,
    /// A game from the selected position.
    pub exercise: Option<Exercise>,
}

impl DiscoveryPage {
    pub(super) fn load(config: DiscoveryConfig, is_revealed: bool, repository: &Repository) -> Self {
        let selected = vec![0; config.max_heap_sizes().len()];
        Self { claims: load_claims(repository, &config), config, selected, is_revealed, exercise: None }
    }

    fn create_exercise(&self, opponent: OpponentKind, salt: u64) -> Option<Exercise> {
        let is_opponent_first = opponent != OpponentKind::Friend && self.claims.get(&self.selected)?.is_favourable;
        let first = if is_opponent_first { Side::Two } else { Side::One };
        let game =
            GameState::new(self.config.to_setup(&self.selected).with_opponent(opponent).with_first(first)).ok()?;
        Some(Exercise { salt, ..Exercise::new(Task::PlayOut, game) })
    }

    fn set_claim(&mut self, claim: Option<Claim>, repository: &mut Repository) {
        self.claims = load_claims(repository, &self.config);
        match claim {
            Some(claim) => self.claims.insert(self.selected.clone(), claim),
            None => self.claims.remove(&self.selected),
        };
        save_claims(repository, &self.config, &self.claims);
    }

    /// A win proves the claim that the game was started for, unless another tab has changed that claim since.
    fn update_exercise(
        &mut self,
        repository: &mut Repository,
        change: impl FnOnce(&mut Exercise) -> ExerciseUpdate,
    ) -> Effects {
        let Some(exercise) = &mut self.exercise else { return Effects::new() };
        let update = change(exercise);
        let is_favourable = exercise.game.setup().first == Side::Two;
        let is_won = update.first_outcome.is_some_and(|outcome| outcome.feedback == Feedback::Won);
        if is_won && self.claims.get(&self.selected).is_some_and(|claim| claim.is_favourable == is_favourable) {
            self.set_claim(Some(Claim { is_favourable, is_proved: true }), repository);
        }
        update.effects
    }
}

impl Reducer for DiscoveryPage {
    type Action = DiscoveryAction;

    fn reduce(&mut self, action: DiscoveryAction, env: &mut Env) -> Effects {
        match action {
            DiscoveryAction::Select(heaps) if self.config.contains(&heaps) => self.selected = heaps,
            DiscoveryAction::Select(_) => {}
            DiscoveryAction::SetClaim(is_favourable) => {
                self.set_claim(
                    is_favourable.map(|is_favourable| Claim { is_favourable, is_proved: false }),
                    &mut env.repository,
                );
            }
            DiscoveryAction::ResetClaims => {
                self.claims.clear();
                save_claims(&mut env.repository, &self.config, &self.claims);
            }
            DiscoveryAction::StartGame(opponent) => self.exercise = self.create_exercise(opponent, env.rng.u64(..)),
            DiscoveryAction::Answer(answer) => {
                return self.update_exercise(&mut env.repository, |exercise| exercise.submit_answer(answer));
            }
            DiscoveryAction::CloseGame => self.exercise = None,
        }
        Effects::new()
    }
}

impl PageState for DiscoveryPage {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(self.config.to_url(self.is_revealed))
    }

    fn sync(&mut self, env: &mut Env) -> Effects {
        self.claims = load_claims(&env.repository, &self.config);
        Effects::new()
    }

    fn pending_computer_turn(&self) -> Option<u64> {
        self.exercise.as_ref()?.pending_computer_turn()
    }

    fn play_computer_move(&mut self, env: &mut Env) -> Effects {
        self.update_exercise(&mut env.repository, Exercise::play_computer_move)
    }
}
