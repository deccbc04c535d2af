//! The state of the map of all levels.

use nim_game::url::UrlBuilder;
use strum::VariantArray;

use super::create_journey_url;
use super::levels::JourneyLevel;
use super::progress::{LevelProgress, MAX_STARS};
use crate::runtime::{Effects, Env, PageState};
use crate::settings::Theme;
use crate::storage::Repository;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JourneyMap {
    /// In the order of `JourneyLevel::VARIANTS`.
    stars: Vec<u64>,
}

impl JourneyMap {
    pub fn load(repository: &Repository) -> Self {
        Self {
            stars: JourneyLevel::VARIANTS.iter().map(|&level| LevelProgress::load(repository, level).stars).collect(),
        }
    }

    pub fn get_stars(&self, level: JourneyLevel) -> u64 {
        self.stars.get(level as usize).copied().unwrap_or(0)
    }

    pub fn total_stars(&self) -> u64 {
        self.stars.iter().sum()
    }

    /// Returns the level after the furthest win, or else the first that is not won, or else the first that lacks a star.
    pub fn find_next_level(&self) -> Option<JourneyLevel> {
        let levels = || JourneyLevel::VARIANTS.iter().copied();
        let after_furthest_win = levels().rfind(|&level| self.get_stars(level) > 0).and_then(JourneyLevel::next);
        after_furthest_win.or_else(|| {
            levels().filter(|&level| self.get_stars(level) < MAX_STARS).min_by_key(|&level| self.get_stars(level) > 0)
        })
    }
}

impl PageState for JourneyMap {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(create_journey_url(None))
    }

    fn theme(&self) -> Option<Theme> {
        Some(Theme::Cookies)
    }

    fn sync(&mut self, env: &mut Env) -> Effects {
        *self = Self::load(&env.repository);
        Effects::new()
    }
}
