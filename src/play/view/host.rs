//! How a page hosts a game.

use leptos::prelude::*;
use nim_game::{GameState, Player, Side};

use crate::components::board::{BoardContent, BoardHandle, HintMode};
use crate::i18n::Phrases;
use crate::play::controller::{GameAction, GameController};
use crate::play::records::SavedGame;
use crate::runtime::{Runtime, Session, create_memo};

/// What the game's views need from the page that shows them.
pub struct GameHost {
    /// Returns the controller if the open page is this host.
    pub get_controller: fn(&Session) -> Option<&GameController>,
    pub dispatch: fn(Runtime, GameAction),
    /// Starts a new game in which the given side moves first.
    pub restart: fn(Runtime, Side),
    /// Renders a `GameSurface`. It is called again for each new game.
    pub render_surface: fn(GameHandle) -> AnyView,
    pub render_tools: fn(GameHandle) -> AnyView,
    /// Renders the body of the ending card, given the winner, in place of free play's.
    pub render_result: Option<fn(GameHandle, Player) -> AnyView>,
}

/// A hosted game, as its views see it.
#[derive(Clone, Copy)]
pub struct GameHandle {
    pub runtime: Runtime,
    pub host: &'static GameHost,
    pub state: Memo<GameController>,
}

impl GameHandle {
    pub fn with_saved<T>(self, read: impl FnOnce(&SavedGame) -> T) -> T {
        read(&self.state.read().saved)
    }

    pub fn with_game<T>(self, read: impl FnOnce(&GameState) -> T) -> T {
        read(self.state.read().game())
    }

    /// Tracks the session and the game, so call it within a memo.
    pub fn phrases(self) -> Phrases {
        self.runtime.phrases().with_local_side(self.with_saved(SavedGame::local_side))
    }

    pub fn dispatch(self, action: GameAction) {
        (self.host.dispatch)(self.runtime, action);
    }

    pub fn restart(self) {
        (self.host.restart)(self.runtime, self.get_first_side());
    }

    pub fn restart_with_other_side(self) {
        (self.host.restart)(self.runtime, self.get_first_side().other());
    }

    fn get_first_side(self) -> Side {
        self.state.read_untracked().game().setup().first
    }

    /// Creates the board of this game. While `reveals_move` is true, it highlights a winning move.
    pub fn create_board(self, shows_hint: Signal<bool>, reveals_move: Signal<bool>) -> BoardHandle {
        let content = create_memo(move || {
            let state = self.state.read();
            let SavedGame { game, is_choosing_first, .. } = &state.saved;
            let mut content =
                BoardContent::from_game(game, state.saved.local_side(), HintMode::full_if(shows_hint.get()));
            content.is_active &= !is_choosing_first;
            content.computer_move = state.choose_computer_move().unwrap_or_default();
            if reveals_move.get() && !is_choosing_first {
                content.suggested = game.board().find_winning_move().unwrap_or_default();
            }
            content
        });
        BoardHandle::new(content, Callback::new(move |taken| self.dispatch(GameAction::Move(taken))))
    }
}
