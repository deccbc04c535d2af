//! The state and the reducer of the Play page.

use nim_game::url::UrlBuilder;
use nim_game::{BySide, GameState, MatchId, Name, OpponentKind, Series, Side, compute_match_score};

use super::controller::{GameAction, GameController, HistoryState, SyncResult};
use super::records::{GameId, SavedGame, Seat, find_latest_game, has_games, load_game, save_game, save_result};
use super::text::PLAY_TEXT;
use crate::runtime::{Effects, Env, PageState, Reducer, Session, Shortcut, SideEffect};
use crate::settings::{SettingOverrides, SettingValue};
use crate::url::{Location, append_settings};

#[derive(Clone, Debug)]
pub enum PlayAction {
    Game(GameAction),
    /// Starts a new game with the same setup, in which this side moves first.
    Restart(Side),
    /// Starts the next game between friends, with the other one to move first.
    Rematch,
    /// Starts this game, without the URL's settings.
    Start(Box<GameState>),
    /// The link of a match has been shown for sending.
    MarkSent,
    SetLocalName(Option<Name>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreePlay {
    pub controller: GameController,
    /// Whether the device had no games when this one was shown.
    is_first_game: bool,
}

impl FreePlay {
    pub(super) fn new(saved: SavedGame, env: &mut Env) -> Self {
        let is_first_game = !saved.has_record() && !has_games(&env.repository);
        let mut page = Self { controller: GameController::new(saved, &mut env.rng), is_first_game };
        page.mark_assisted_if_hint_visible(env);
        page
    }

    pub fn shows_hint(&self, env: &Env) -> bool {
        env.settings().hint && self.controller.game().setup().allows_help
    }

    fn mark_assisted_if_hint_visible(&mut self, env: &mut Env) {
        if self.shows_hint(env) {
            self.controller.mark_assisted(env);
        }
    }

    /// Follows a change that another tab made to the game. Returns `None` if there is none.
    fn sync_game(&mut self, env: &mut Env) -> Option<Effects> {
        if let Some(started) = self.find_first_game_started_elsewhere(env) {
            let is_unchanged = started.game == *self.controller.game();
            self.controller.replace_game(started);
            return (!is_unchanged).then(Effects::new);
        }
        match self.controller.sync_game_from_storage(&env.repository) {
            SyncResult::Unchanged => None,
            SyncResult::Changed => Some(Effects::new()),
            SyncResult::Removed => {
                let (page, effects) = Self::replace_removed_game(env);
                *self = page;
                Some(effects)
            }
        }
    }

    /// Two tabs on a first visit's default game share one game, whichever of them stores it.
    fn find_first_game_started_elsewhere(&self, env: &Env) -> Option<SavedGame> {
        let saved = &self.controller.saved;
        if !self.is_first_game || saved.has_record() || saved.game != GameState::default() {
            return None;
        }
        find_latest_game(&env.repository).filter(|latest| latest.game.extends(&saved.game))
    }

    /// Returns the default game, unsaved, and the notice that the previous game was removed.
    pub(super) fn replace_removed_game(env: &mut Env) -> (Self, Effects) {
        env.url_settings = SettingOverrides::default();
        let page = Self::new(SavedGame::new(GameState::default(), &mut env.rng), env);
        (page, vec![SideEffect::ShowNotice(PLAY_TEXT.format(|text| text.game_removed.to_owned()))])
    }

    fn start_game(&mut self, game: GameState, seat: Option<Seat>, env: &mut Env) -> Effects {
        self.controller.replace_game(create_game(game, seat, env));
        vec![SideEffect::ClearNotice, SideEffect::CleanUpStorage, SideEffect::ReloadIfOutdated]
    }

    fn restart(&mut self, first: Side, env: &mut Env) -> Effects {
        if self.controller.saved.seat.is_some() {
            return Effects::new();
        }
        self.start_game(self.controller.game().restarted(first), None, env)
    }

    fn start_rematch(&mut self, env: &mut Env) -> Effects {
        let saved = &self.controller.saved;
        let first = saved.game.setup().first.other();
        let (Some(seat), Some(series), Some(score)) =
            (saved.seat, &saved.game.setup().series, compute_match_score(&saved.game))
        else {
            return self.restart(first, env);
        };
        if !saved.game.is_over() || saved.is_unsent() {
            return Effects::new();
        }
        let mut game = saved.game.restarted(first);
        game.set_series(Series { id: series.id.clone(), score });
        self.start_game(game, Some(Seat { sent_count: None, ..seat }), env)
    }

    fn apply_action(&mut self, action: PlayAction, env: &mut Env) -> Effects {
        let saved = &mut self.controller.saved;
        match action {
            PlayAction::Game(action) => return self.controller.reduce(action, env, record_result),
            PlayAction::Restart(first) => return self.restart(first, env),
            PlayAction::Rematch => return self.start_rematch(env),
            PlayAction::Start(game) => {
                env.url_settings = SettingOverrides::default();
                return self.start_game(*game, None, env);
            }
            PlayAction::MarkSent if saved.is_unsent() => {
                saved.seat = saved.seat.map(|seat| Seat { sent_count: Some(saved.game.move_count()), ..seat });
                save_game(env, saved);
            }
            PlayAction::SetLocalName(name) => {
                if let Some(side) = saved.local_side() {
                    saved.game.set_name(side, name);
                    save_game(env, saved);
                }
            }
            PlayAction::MarkSent => {}
        }
        Effects::new()
    }
}

fn record_result(saved: &mut SavedGame, env: &mut Env) -> Effects {
    if let Some(winner) = saved.game.winner()
        && saved.has_moved
    {
        save_result(&mut env.repository, saved, winner.side());
    }
    vec![SideEffect::CleanUpStorage]
}

/// Stores `game` as a new game. A `vs=away` game without a match gets one, with `seat` or else on side `One`.
pub(super) fn create_game(mut game: GameState, mut seat: Option<Seat>, env: &mut Env) -> SavedGame {
    if game.setup().opponent == OpponentKind::Away && game.setup().series.is_none() {
        game.set_series(Series { id: MatchId::generate(&mut env.rng), score: BySide::default() });
        seat.get_or_insert(Seat { side: Side::One, sent_count: None });
    }
    let mut saved = SavedGame::new(game, &mut env.rng);
    saved.seat = seat;
    save_game(env, &mut saved);
    saved
}

/// Starts `game` from any page.
pub fn start_game(game: GameState, env: &mut Env) -> Effects {
    let saved = create_game(game, None, env);
    vec![
        navigate_to_game(&saved, &SettingOverrides::default()),
        SideEffect::CleanUpStorage,
        SideEffect::ReloadIfOutdated,
    ]
}

/// Opens a stored game from any page, and makes it the latest.
pub fn resume_game(id: &GameId, session: &mut Session) -> Effects {
    let is_on_screen = session.get_page::<FreePlay>().is_some_and(|page| page.controller.saved.id == *id);
    session.run_command(|env| {
        let Some(mut saved) = load_game(&env.repository, id) else { return Effects::new() };
        save_game(env, &mut saved);
        vec![navigate_to_game(&saved, &if is_on_screen { env.url_settings } else { SettingOverrides::default() })]
    })
}

fn navigate_to_game(saved: &SavedGame, url_settings: &SettingOverrides) -> SideEffect {
    let state = HistoryState { game_id: saved.id.clone(), has_record: true, reviewed_move: None };
    SideEffect::Navigate(Location {
        url: append_settings(saved.game.to_url(), url_settings),
        state: Some(state.serialize()),
    })
}

impl Reducer for FreePlay {
    type Action = PlayAction;

    /// If another tab has changed the game, the action was meant for an outdated position and is dropped.
    fn reduce(&mut self, action: PlayAction, env: &mut Env) -> Effects {
        let effects = self.sync_game(env).unwrap_or_else(|| self.apply_action(action, env));
        self.mark_assisted_if_hint_visible(env);
        effects
    }
}

impl PageState for FreePlay {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(self.controller.game().to_url())
    }

    fn serialize_history_state(&self, env: &Env) -> Option<String> {
        Some(self.controller.serialize_history_state(&env.repository))
    }

    fn sync(&mut self, env: &mut Env) -> Effects {
        let effects = self.sync_game(env).unwrap_or_default();
        self.mark_assisted_if_hint_visible(env);
        effects
    }

    fn pending_computer_turn(&self) -> Option<u64> {
        self.controller.pending_computer_turn()
    }

    fn play_computer_move(&mut self, env: &mut Env) -> Effects {
        self.reduce(PlayAction::Game(GameAction::PlayComputerMove), env)
    }

    fn apply_shortcut(&mut self, shortcut: Shortcut, env: &mut Env) -> Effects {
        if let Some(action) = GameAction::from_shortcut(shortcut) {
            return self.reduce(PlayAction::Game(action), env);
        }
        if self.controller.game().setup().allows_help {
            env.change_setting(SettingValue::Hint((!env.settings().hint).into()));
        }
        self.sync(env)
    }
}
