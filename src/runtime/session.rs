//! The state of one tab. Every method that changes it returns the side effects to perform.

use std::any::{Any, TypeId};
use std::time::Duration;

use nim_game::url::PLAY_PATH;

use super::effect::{Effects, SideEffect};
use super::env::{Env, Visit};
use super::feature::Opened;
use super::page::{Page, PageState, Reducer, Shortcut};
use crate::i18n::Localized;
use crate::settings::{Pace, SettingOverrides, Theme};
use crate::url::{Location, Request, append_settings};

const COMPUTER_MOVE_DELAY: Duration = Duration::from_millis(1000);

pub struct Session {
    pub env: Env,
    pub notice: Option<Localized<String>>,
    page: Box<dyn Page>,
    /// The turn for which the computer's timer is running.
    timed_turn: Option<u64>,
    has_requested_persistence: bool,
}

impl Session {
    pub fn new(env: Env, page: Box<dyn Page>) -> Self {
        Self { env, notice: None, page, timed_turn: None, has_requested_persistence: false }
    }

    pub fn page(&self) -> &dyn Page {
        &*self.page
    }

    pub fn page_type(&self) -> TypeId {
        (self.page() as &dyn Any).type_id()
    }

    /// Returns the open page if its type is `T`.
    pub fn get_page<T: PageState>(&self) -> Option<&T> {
        (self.page() as &dyn Any).downcast_ref()
    }

    pub fn theme(&self) -> Theme {
        self.page.theme().unwrap_or(self.env.settings().theme)
    }

    /// The history entry that reopens the page, or `None` if the address bar is to stay unchanged.
    pub fn to_location(&self) -> Option<Location> {
        let url = append_settings(self.page.to_url()?, &self.env.url_settings);
        Some(Location { url, state: self.page.serialize_history_state(&self.env) })
    }

    /// Whether `location` is on a page other than the open one, and so needs its own history entry.
    pub fn is_other_page(&self, location: &Location) -> bool {
        let (Some(url), Ok(request)) = (self.page.to_url(), Request::new(location)) else { return true };
        url.path() != request.path
    }

    /// Replaces the page with the one that `open` returns, at `path` and with `url_settings`.
    pub fn open_page(
        &mut self,
        path: &str,
        url_settings: SettingOverrides,
        open: &mut dyn FnMut(&mut Env) -> Opened,
    ) -> Effects {
        if let Some(url) = self.page.to_url().filter(|url| url.path() == PLAY_PATH) {
            let location = Location { url: url.to_string(), state: self.page.serialize_history_state(&self.env) };
            self.env.last_play_visit = Some(Visit { location, url_settings: self.env.url_settings });
        }
        self.notice = None;
        self.env.url_settings = url_settings;
        self.env.section = (self.env.find_section)(path);
        let Opened { page, effects } = open(&mut self.env);
        self.page = page;
        self.finish_update(effects)
    }

    /// Does nothing unless the open page is an `R`.
    pub fn dispatch<R: Reducer>(&mut self, action: R::Action) -> Effects {
        let page = (&mut *self.page as &mut dyn Any).downcast_mut::<R>();
        let effects = page.map_or_default(|page| page.reduce(action, &mut self.env));
        self.finish_update(effects)
    }

    /// Runs an operation that is independent of the open page, such as a dialog's, then syncs the page.
    pub fn run_command(&mut self, command: impl FnOnce(&mut Env) -> Effects) -> Effects {
        let effects = command(&mut self.env);
        self.sync_page(effects)
    }

    /// Call this when another tab may have changed the store.
    pub fn sync(&mut self) -> Effects {
        self.env.repository.sync();
        self.sync_page(Effects::new())
    }

    pub fn play_computer_move(&mut self) -> Effects {
        self.timed_turn = None;
        let effects = self.page.play_computer_move(&mut self.env);
        self.finish_update(effects)
    }

    pub fn apply_shortcut(&mut self, shortcut: Shortcut) -> Effects {
        let effects = self.page.apply_shortcut(shortcut, &mut self.env);
        self.finish_update(effects)
    }

    fn sync_page(&mut self, later_effects: Effects) -> Effects {
        self.env.reload_settings();
        let mut effects = self.page.sync(&mut self.env);
        effects.extend(later_effects);
        self.finish_update(effects)
    }

    /// Retries failed writes, and adds the effects that follow from the new state.
    fn finish_update(&mut self, page_effects: Effects) -> Effects {
        self.env.repository.retry_unsaved();
        let mut effects = Effects::new();
        let turn = self.page.pending_computer_turn();
        if turn != std::mem::replace(&mut self.timed_turn, turn) {
            let delay = if self.env.settings().pace == Pace::Calm { COMPUTER_MOVE_DELAY } else { Duration::ZERO };
            effects.push(turn.map_or(SideEffect::CancelComputerTimer, |_| SideEffect::StartComputerTimer(delay)));
        }
        if self.env.repository.has_new_progress() && !std::mem::replace(&mut self.has_requested_persistence, true) {
            effects.push(SideEffect::RequestPersistentStorage);
        }
        // These come last, because `Navigate` starts another update with timer effects of its own.
        effects.extend(page_effects);
        effects
    }
}
