//! The state that outlives a page, which every reducer receives.

use nim_game::url::{PLAY_PATH, UrlBuilder};
use nim_solver::Rng;

use super::effect::SideEffect;
use crate::platform::clock::Timestamp;
use crate::settings::{Language, Setting, SettingOverrides, SettingValue, Settings, save_setting};
use crate::storage::Repository;
use crate::url::{Location, append_settings};

/// The state in which a tab left a page.
#[derive(Clone)]
pub struct Visit {
    /// Its URL has no settings.
    pub location: Location,
    pub url_settings: SettingOverrides,
}

pub struct Env {
    pub repository: Repository,
    pub rng: Rng,
    /// The time of the current action.
    pub now: Timestamp,
    /// The overrides in the current URL, which take precedence over the stored settings.
    pub url_settings: SettingOverrides,
    /// The tab's last visit to `PLAY_PATH`, to which the navigation's Play entry returns.
    pub last_play_visit: Option<Visit>,
    stored_settings: SettingOverrides,
    /// The path of the navigation entry that contains the open page.
    pub(super) section: &'static str,
    pub(super) find_section: fn(path: &str) -> &'static str,
    browser_language: Language,
}

impl Env {
    /// `find_section` returns the path of the navigation entry that contains a page.
    pub fn new(
        repository: Repository,
        browser_language: Language,
        seed: u64,
        find_section: fn(path: &str) -> &'static str,
    ) -> Self {
        Self {
            stored_settings: SettingOverrides::load(&repository),
            repository,
            rng: Rng::with_seed(seed),
            now: Timestamp::default(),
            url_settings: SettingOverrides::default(),
            last_play_visit: None,
            section: PLAY_PATH,
            find_section,
            browser_language,
        }
    }

    pub fn section(&self) -> &'static str {
        self.section
    }

    pub fn settings(&self) -> Settings {
        self.stored_settings().with_overrides(&self.url_settings)
    }

    /// The visitor's settings, without the URL's overrides.
    pub fn stored_settings(&self) -> Settings {
        Settings::new(self.browser_language).with_overrides(&self.stored_settings)
    }

    /// Call this when the stored settings may have changed.
    pub fn reload_settings(&mut self) {
        self.stored_settings = SettingOverrides::load(&self.repository);
    }

    /// Stores `value`, and removes any URL's override of that setting.
    pub fn change_setting(&mut self, value: SettingValue) {
        self.url_settings.unset(value.setting());
        if let Some(visit) = &mut self.last_play_visit {
            visit.url_settings.unset(value.setting());
        }
        self.stored_settings.set(value);
        save_setting(&mut self.repository, value);
    }

    /// Returns a link to `url`. It keeps all URL settings within the current section, except in Play, and
    /// otherwise only `lang`.
    pub fn create_href(&self, url: UrlBuilder) -> String {
        let keeps_all = url.path() != PLAY_PATH && (self.find_section)(url.path()) == self.section;
        let settings = self.url_settings.iter().filter(|value| keeps_all || value.setting() == Setting::Language);
        append_settings(url, &settings.collect())
    }

    /// Returns the effect of following a link to `url`.
    pub fn navigate_to(&self, url: UrlBuilder) -> SideEffect {
        SideEffect::Navigate(Location { url: self.create_href(url), state: None })
    }
}
