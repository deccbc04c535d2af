//! The state and the reducer of one level. Each level has one game record, which each new attempt replaces.

use nim_game::Player;
use nim_game::url::UrlBuilder;
use nim_solver::Rng;

use super::create_journey_url;
use super::levels::JourneyLevel;
use super::progress::{LevelProgress, count_stars};
use crate::play::controller::{GameAction, GameController, HistoryState, SyncResult};
use crate::play::records::{GameId, SavedGame, load_game, save_game};
use crate::runtime::{Effects, Env, PageState, Reducer, Shortcut, SideEffect};
use crate::settings::Theme;

#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "an action is consumed at once")]
pub enum LevelAction {
    Game(GameAction),
    Restart,
    /// After a win, opens the next level, or the map after the last.
    Next,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelPage {
    pub level: JourneyLevel,
    pub controller: GameController,
}

impl LevelPage {
    /// Resumes the saved game for `level` if it is in progress or `history_state` is set. Otherwise starts a new game.
    pub fn open(level: JourneyLevel, history_state: Option<&str>, env: &mut Env) -> Self {
        let state = history_state.and_then(HistoryState::parse);
        let saved = match state {
            // Reload and Back store nothing, so an erased game stays erased.
            Some(_) => {
                load_game(&env.repository, &to_game_id(level)).unwrap_or_else(|| generate_attempt(level, &mut env.rng))
            }
            None => resume_or_start(level, env),
        };
        let mut controller = GameController::new(saved, &mut env.rng);
        controller.show_review(state.and_then(|state| state.reviewed_move));
        Self { level, controller }
    }

    /// Follows a change that another tab made to the game. Returns `None` if there is none.
    fn sync_game(&mut self, env: &Env) -> Option<Effects> {
        match self.controller.sync_game_from_storage(&env.repository) {
            SyncResult::Unchanged => None,
            SyncResult::Changed => Some(Effects::new()),
            SyncResult::Removed => Some(vec![env.navigate_to(create_journey_url(None))]),
        }
    }

    fn apply_action(&mut self, action: LevelAction, env: &mut Env) -> Effects {
        match action {
            LevelAction::Game(action) => return self.controller.reduce(action, env, record_stars),
            LevelAction::Restart => self.controller.replace_game(start_attempt(self.level, env)),
            LevelAction::Next if self.controller.game().winner() != Some(Player::You) => return Effects::new(),
            LevelAction::Next => {
                let Some(next) = self.level.next() else { return vec![env.navigate_to(create_journey_url(None))] };
                self.level = next;
                self.controller.replace_game(resume_or_start(next, env));
            }
        }
        vec![SideEffect::ClearNotice, SideEffect::ReloadIfOutdated]
    }
}

fn to_game_id(level: JourneyLevel) -> GameId {
    GameId(format!("table-{level}"))
}

fn generate_attempt(level: JourneyLevel, rng: &mut Rng) -> SavedGame {
    let mut saved = SavedGame::new(level.generate_game(rng), rng);
    saved.id = to_game_id(level);
    saved.host_key = Some(level.to_string());
    saved.is_choosing_first = level.offers_choice();
    saved.salt = rng.u32(..).into();
    saved
}

fn start_attempt(level: JourneyLevel, env: &mut Env) -> SavedGame {
    let mut saved = generate_attempt(level, &mut env.rng);
    save_game(env, &mut saved);
    saved
}

fn resume_or_start(level: JourneyLevel, env: &mut Env) -> SavedGame {
    let in_progress =
        load_game(&env.repository, &to_game_id(level)).filter(|saved| saved.has_moved && !saved.game.is_over());
    in_progress.unwrap_or_else(|| start_attempt(level, env))
}

fn record_stars(saved: &mut SavedGame, env: &mut Env) -> Effects {
    if let Some(level) = saved.host_key.as_ref().and_then(|key| key.parse().ok()) {
        LevelProgress::record_game(&mut env.repository, level, count_stars(saved));
    }
    Effects::new()
}

impl Reducer for LevelPage {
    type Action = LevelAction;

    fn reduce(&mut self, action: LevelAction, env: &mut Env) -> Effects {
        self.sync_game(env).unwrap_or_else(|| self.apply_action(action, env))
    }
}

impl PageState for LevelPage {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(create_journey_url(Some(self.level)))
    }

    fn serialize_history_state(&self, env: &Env) -> Option<String> {
        Some(self.controller.serialize_history_state(&env.repository))
    }

    fn theme(&self) -> Option<Theme> {
        Some(self.level.theme())
    }

    fn sync(&mut self, env: &mut Env) -> Effects {
        self.sync_game(env).unwrap_or_default()
    }

    fn pending_computer_turn(&self) -> Option<u64> {
        self.controller.pending_computer_turn()
    }

    fn play_computer_move(&mut self, env: &mut Env) -> Effects {
        self.reduce(LevelAction::Game(GameAction::PlayComputerMove), env)
    }

    fn apply_shortcut(&mut self, shortcut: Shortcut, env: &mut Env) -> Effects {
        GameAction::from_shortcut(shortcut).map_or_default(|action| self.reduce(LevelAction::Game(action), env))
    }
}
