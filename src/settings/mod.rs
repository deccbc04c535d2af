//! The visitor's settings, and the overrides of a URL.

mod values;

use strum::VariantArray;

use crate::storage::Repository;

pub use values::{Language, Pace, Scene, Setting, SettingValue, Theme};

const SETTING_PREFIX: &str = "setting:";

/// At most one value for each setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SettingOverrides([Option<SettingValue>; Setting::VARIANTS.len()]);

/// The value of every setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub hint: bool,
    pub pace: Pace,
    pub language: Language,
    pub sound: bool,
    pub shortcuts: bool,
}

impl SettingOverrides {
    pub fn load(repository: &Repository) -> Self {
        let load = |&setting: &Setting| SettingValue::parse(setting, &repository.get(&to_record_name(setting))?);
        Setting::VARIANTS.iter().filter_map(load).collect()
    }

    pub fn set(&mut self, value: SettingValue) {
        self.0[value.setting() as usize] = Some(value);
    }

    pub fn unset(&mut self, setting: Setting) {
        self.0[setting as usize] = None;
    }

    pub fn iter(&self) -> impl Iterator<Item = SettingValue> {
        self.0.iter().flatten().copied()
    }
}

impl FromIterator<SettingValue> for SettingOverrides {
    fn from_iter<I: IntoIterator<Item = SettingValue>>(values: I) -> Self {
        let mut overrides = Self::default();
        for value in values {
            overrides.set(value);
        }
        overrides
    }
}

impl Settings {
    /// The settings of a new visitor.
    pub fn new(language: Language) -> Self {
        Self { theme: Theme::Cookies, hint: false, pace: Pace::Calm, language, sound: false, shortcuts: true }
    }

    pub fn with_overrides(mut self, overrides: &SettingOverrides) -> Self {
        for value in overrides.iter() {
            match value {
                SettingValue::Theme(theme) => self.theme = theme,
                SettingValue::Hint(hint) => self.hint = hint.is_on(),
                SettingValue::Pace(pace) => self.pace = pace,
                SettingValue::Language(language) => self.language = language,
                SettingValue::Sound(sound) => self.sound = sound.is_on(),
                SettingValue::Shortcuts(shortcuts) => self.shortcuts = shortcuts.is_on(),
            }
        }
        self
    }
}

fn to_record_name(setting: Setting) -> String {
    format!("{SETTING_PREFIX}{setting}")
}

pub fn save_setting(repository: &mut Repository, value: SettingValue) {
    let setting = value.setting();
    let can_replace = |stored: &str| SettingValue::parse(setting, stored).is_some();
    repository.put(&to_record_name(setting), value.to_string(), &can_replace);
}
