use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use nim::app::create_session;
use nim::features::backup::file::ProgressFile;
use nim::platform::clock::Timestamp;
use nim::settings::Language;
use nim::storage::KeyValueStore;
use nim::url::Location;

const KEY_PREFIX: &str = "marienbad-nim:1:";

/// A browser's storage and clock, shared by its tabs.
#[derive(Clone, Default)]
pub struct Device {
    entries: Arc<Mutex<BTreeMap<String, String>>>,
    is_full: Arc<AtomicBool>,
    clock: Arc<AtomicU64>,
    scan_count: Arc<AtomicU64>,
}

impl KeyValueStore for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.entries().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let has_space = !self.is_full.load(Ordering::Relaxed);
        if has_space {
            self.entries().insert(key.to_owned(), value.to_owned());
        }
        has_space
    }

    fn remove(&mut self, key: &str) {
        self.entries().remove(key);
    }

    fn list_keys(&self, prefix: &str) -> Vec<String> {
        self.scan_count.fetch_add(1, Ordering::Relaxed);
        self.entries().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}

impl Device {
    /// Parses lines of `key value`.
    pub fn from_records(lines: &str) -> Self {
        let device = Self::default();
        let pairs = lines.lines().filter_map(|line| line.split_once(' '));
        device.entries().extend(pairs.map(|(key, value)| (key.to_owned(), value.to_owned())));
        device
    }

    pub fn entries(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.entries.lock().unwrap()
    }

    /// Returns the records of format 1, by name.
    pub fn list_records(&self) -> BTreeMap<String, String> {
        self.entries()
            .iter()
            .filter_map(|(key, value)| Some((key.strip_prefix(KEY_PREFIX)?.to_owned(), value.clone())))
            .collect()
    }

    /// How often the keys have been listed.
    pub fn scan_count(&self) -> u64 {
        self.scan_count.load(Ordering::Relaxed)
    }

    pub fn exhaust_quota(&self) {
        self.is_full.store(true, Ordering::Relaxed);
    }

    pub fn restore_quota(&self) {
        self.is_full.store(false, Ordering::Relaxed);
    }

    pub fn set_clock(&self, offset_millis: u64) {
        self.clock.store(offset_millis, Ordering::Relaxed);
    }

    pub(super) fn advance_clock(&self) -> Timestamp {
        Timestamp { unix_millis: 1_700_000_000_000 + self.clock.fetch_add(1, Ordering::Relaxed), utc_offset_minutes: 0 }
    }

    pub fn open(&self, url: &str) -> super::Tab {
        self.open_location(&Location { url: url.to_owned(), state: None })
    }

    pub(super) fn open_location(&self, location: &Location) -> super::Tab {
        // Each tab of a test gets another seed, and each run the same ones.
        thread_local!(static TAB_COUNT: Cell<u64> = const { Cell::new(0) });
        let seed = TAB_COUNT.replace(TAB_COUNT.get() + 1);
        let mut tab = super::Tab::new(create_session(Box::new(self.clone()), Language::English, seed), self.clone());
        tab.open_location(location);
        tab
    }

    /// Returns the text that "Save to a file" downloads.
    pub fn export_file(&self) -> String {
        ProgressFile::from_repository(self.open("#/learn").repository()).serialize()
    }
}
