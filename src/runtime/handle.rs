//! The session in a signal, and the browser's side of each effect.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use nim_game::url::UrlBuilder;
use nim_solver::Rng;

use super::effect::{Effects, SideEffect};
use super::env::Env;
use super::memo::{create_memo, create_recursive_memo};
use super::page::{PageView, Reducer};
use super::session::Session;
use crate::i18n::{Localized, Phrases};
use crate::platform::clock::Timestamp;
use crate::platform::sound::play_sound;
use crate::platform::timer::Timer;
use crate::platform::{history, local_storage, offline};
use crate::settings::{Language, SettingValue};
use crate::url::Location;

const URL_RETRY_DELAY: Duration = Duration::from_millis(500);

/// The functions that need to know the app's pages.
pub struct AppHooks {
    pub open_location: fn(&mut Session, &Location) -> Effects,
    pub clean_up_storage: fn(Runtime),
    /// Renders the widget of the feature that has the page at `path`.
    pub render_widget: fn(path: &str) -> AnyView,
}

/// The content of the modal dialog. Two values are equal if one is a clone of the other.
#[derive(Clone)]
pub struct Dialog {
    pub render: Arc<dyn Fn() -> AnyView + Send + Sync>,
    pub is_fullscreen: bool,
}

impl Dialog {
    pub fn new<V: IntoView + 'static>(render: impl Fn() -> V + Send + Sync + 'static) -> Self {
        Self { render: Arc::new(move || render().into_any()), is_fullscreen: false }
    }
}

impl PartialEq for Dialog {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.render, &other.render)
    }
}

struct State {
    session: Session,
    dialog: Option<Dialog>,
    computer_timer: Timer,
    url_timer: Timer,
}

/// The context through which every view reads the session and dispatches actions.
#[derive(Clone, Copy)]
pub struct Runtime {
    state: RwSignal<State>,
    hooks: &'static AppHooks,
}

pub fn use_runtime() -> Runtime {
    expect_context()
}

/// Returns `table` in the current language. A change of language rebuilds every view.
pub fn use_text<T>(table: &'static Localized<T>) -> &'static T {
    table.get(use_runtime().language())
}

/// Returns the phrases for the current language and theme, without tracking them.
pub fn use_phrases() -> Phrases {
    untrack(|| use_runtime().phrases())
}

impl Runtime {
    pub fn new(session: Session, hooks: &'static AppHooks) -> Self {
        let state = State { session, dialog: None, computer_timer: Timer::default(), url_timer: Timer::default() };
        Self { state: RwSignal::new(state), hooks }
    }

    /// Reads the session and subscribes to every change. Call it within a memo, as [`Runtime::select`] does.
    pub fn with<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.state.read().session)
    }

    pub fn with_untracked<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.state.read_untracked().session)
    }

    /// Returns a part of the session as a memo that the calling component owns.
    pub fn select<T>(self, read: impl Fn(&Session) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        create_memo(move || self.with(&read))
    }

    /// Follows the open page while it is a `T`. Afterwards the memo keeps its last value until it is disposed.
    pub(super) fn select_page<T: PageView>(self, initial: T) -> Memo<T> {
        create_recursive_memo(Box::new(move |previous| {
            self.with(|session| session.get_page().or(previous).unwrap_or(&initial).clone())
        }))
    }

    pub fn language(self) -> Language {
        self.with_untracked(|session| session.env.settings().language)
    }

    /// Tracks the session, like [`Runtime::with`].
    pub fn phrases(self) -> Phrases {
        self.with(|session| Phrases::new(session.env.settings().language, session.theme()))
    }

    /// Returns a link to `url` with the current URL settings.
    pub fn create_href(self, url: UrlBuilder) -> String {
        self.with_untracked(|session| session.env.create_href(url))
    }

    /// Like [`Runtime::create_href`], for a link that stays on screen while a setting changes.
    pub fn select_href(self, url: UrlBuilder) -> Memo<String> {
        self.select(move |session| session.env.create_href(url.clone()))
    }

    pub fn fork_rng(self) -> Rng {
        self.state.write_untracked().session.env.rng.fork()
    }

    pub fn render_widget(self, path: &str) -> AnyView {
        (self.hooks.render_widget)(path)
    }

    pub fn dispatch<R: Reducer>(self, action: R::Action) {
        self.update(|session| session.dispatch::<R>(action));
    }

    pub fn run_command(self, command: impl FnOnce(&mut Env) -> Effects) {
        self.update(|session| session.run_command(command));
    }

    pub fn change_setting(self, value: SettingValue) {
        self.run_command(|env| {
            env.change_setting(value);
            Effects::new()
        });
    }

    /// Follows a link to `url`.
    pub fn navigate(self, url: UrlBuilder) {
        self.update(|session| vec![session.env.navigate_to(url)]);
    }

    /// Opens `location`, which is already in the session history.
    pub fn open_location(self, location: &Location) {
        self.close_dialog();
        self.update(|session| (self.hooks.open_location)(session, location));
    }

    /// Changes the session, performs the effects that `change` returns, and writes the URL.
    pub fn update(self, change: impl FnOnce(&mut Session) -> Effects) {
        self.apply_change(Box::new(change));
    }

    fn apply_change(self, change: Box<dyn FnOnce(&mut Session) -> Effects + '_>) {
        let effects = {
            let session = &mut self.state.write().session;
            session.env.now = Timestamp::now();
            change(session)
        };
        for effect in effects {
            self.perform_effect(effect);
        }
        self.write_url();
    }

    fn perform_effect(self, effect: SideEffect) {
        match effect {
            SideEffect::Navigate(location) => {
                if self.with_untracked(|session| session.is_other_page(&location)) {
                    history::push_entry(&location);
                }
                self.open_location(&location);
            }
            SideEffect::PushHistoryEntry => {
                if let Some(location) = self.with_untracked(Session::to_location) {
                    history::push_entry(&location);
                }
            }
            SideEffect::ShowNotice(notice) => self.state.write().session.notice = Some(notice),
            SideEffect::ClearNotice => self.state.write().session.notice = None,
            SideEffect::PlaySound(sound) => {
                if self.with_untracked(|session| session.env.settings().sound) {
                    play_sound(sound);
                }
            }
            SideEffect::StartComputerTimer(delay) => {
                let on_timeout = Box::new(move || self.update(Session::play_computer_move));
                self.state.write_untracked().computer_timer.start(delay, on_timeout);
            }
            SideEffect::CancelComputerTimer => self.state.write_untracked().computer_timer.cancel(),
            SideEffect::RequestPersistentStorage => local_storage::request_persistence(),
            SideEffect::CleanUpStorage => (self.hooks.clean_up_storage)(self),
            SideEffect::ReloadIfOutdated => {
                if offline::is_outdated() && self.write_url() {
                    history::reload_page();
                }
            }
        }
    }

    /// Returns whether the address bar is up to date. If the browser refuses the write, it is retried later.
    fn write_url(self) -> bool {
        let is_written = self.with_untracked(Session::to_location).is_none_or(history::replace_entry);
        let timer = &mut self.state.write_untracked().url_timer;
        timer.cancel();
        if !is_written {
            timer.start(URL_RETRY_DELAY, Box::new(move || _ = self.write_url()));
        }
        is_written
    }

    /// Tracks the session, like [`Runtime::with`].
    pub fn dialog(self) -> Option<Dialog> {
        self.state.read().dialog.clone()
    }

    pub fn open_dialog(self, dialog: Dialog) {
        self.state.write().dialog = Some(dialog);
    }

    pub fn close_dialog(self) {
        self.state.write().dialog = None;
    }
}
