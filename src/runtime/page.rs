//! What a page implements: its state, its reducer and its view.

use std::any::Any;

use leptos::prelude::*;
use nim_game::url::UrlBuilder;

use super::effect::Effects;
use super::env::Env;
use super::handle::use_runtime;
use crate::settings::{Language, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    ToggleHint,
    Undo,
    Redo,
}

/// The events that any page may receive.
pub trait PageState: Any + Send + Sync {
    /// The URL that reopens this state. `None` leaves the address bar unchanged.
    fn to_url(&self) -> Option<UrlBuilder>;

    fn serialize_history_state(&self, _env: &Env) -> Option<String> {
        None
    }

    /// A theme that takes precedence over the visitor's.
    fn theme(&self) -> Option<Theme> {
        None
    }

    /// Called when the stored records or the settings may have changed outside this page.
    fn sync(&mut self, _env: &mut Env) -> Effects {
        Effects::new()
    }

    /// Identifies the position in which the computer is to move, if any. A change restarts the computer's timer.
    fn pending_computer_turn(&self) -> Option<u64> {
        None
    }

    fn play_computer_move(&mut self, _env: &mut Env) -> Effects {
        Effects::new()
    }

    fn apply_shortcut(&mut self, _shortcut: Shortcut, _env: &mut Env) -> Effects {
        Effects::new()
    }
}

pub trait Reducer: PageState {
    type Action;

    /// An action that does not apply to the current state does nothing.
    fn reduce(&mut self, action: Self::Action, env: &mut Env) -> Effects;
}

pub trait PageView: PageState + Clone + PartialEq {
    /// The page's name in the document's title.
    fn title(language: Language) -> String;

    /// The view stays mounted, and `state` follows, until a page of another type opens.
    fn render(state: Memo<Self>) -> impl IntoView;
}

/// A [`PageView`] as a trait object.
pub trait Page: PageState {
    fn format_title(&self, language: Language) -> String;

    /// Returns a function that renders the page. Call it after the session's lock is released.
    fn create_renderer(&self) -> Box<dyn FnOnce() -> AnyView>;
}

impl<T: PageView> Page for T {
    fn format_title(&self, language: Language) -> String {
        T::title(language)
    }

    fn create_renderer(&self) -> Box<dyn FnOnce() -> AnyView> {
        let initial = self.clone();
        Box::new(move || T::render(use_runtime().select_page(initial)).into_any())
    }
}
