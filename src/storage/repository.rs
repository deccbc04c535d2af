//! Records by name, over a store that may refuse writes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::fields::Fields;

/// Shared by every format version, and by nothing else on the origin.
const APP_PREFIX: &str = "marienbad-nim:";
const FORMAT_PREFIX: &str = "marienbad-nim:1:";
/// Present in a store whose records need no migration. It is not a record, so no listing includes it.
const MIGRATED_KEY: &str = "marienbad-nim:migrated";

pub trait KeyValueStore: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether `value` was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    /// Returns the keys that start with `prefix`, in any order.
    fn list_keys(&self, prefix: &str) -> Vec<String>;
}

/// The id and the fields of each record under one prefix, in any order. The id is the name without the prefix.
pub type Records = Vec<(String, Fields)>;

struct UnsavedRecord {
    value: String,
    /// False if the write would replace an unreadable record.
    is_retryable: bool,
}

pub struct Repository {
    store: Box<dyn KeyValueStore>,
    /// Records whose last write failed. Reads return them in place of the stored ones.
    unsaved: HashMap<String, UnsavedRecord>,
    cache: Mutex<Vec<(&'static str, Arc<Records>)>>,
    /// Whether `MIGRATED_KEY` was present when last checked.
    is_marked_migrated: bool,
    needs_migration: bool,
    failed_write_count: usize,
    has_new_progress: bool,
}

fn to_key(name: &str) -> String {
    format!("{FORMAT_PREFIX}{name}")
}

impl Repository {
    pub fn new(store: Box<dyn KeyValueStore>) -> Self {
        let mut repository = Self {
            store,
            unsaved: HashMap::new(),
            cache: Mutex::default(),
            is_marked_migrated: false,
            needs_migration: false,
            failed_write_count: 0,
            has_new_progress: false,
        };
        repository.sync();
        repository
    }

    pub fn get(&self, name: &str) -> Option<String> {
        match self.unsaved.get(name) {
            Some(record) => Some(record.value.clone()),
            None => self.store.get(&to_key(name)),
        }
    }

    /// Returns `None` if the record is missing or is not a list of fields.
    pub fn get_fields(&self, name: &str) -> Option<Fields> {
        Fields::parse(&self.get(name)?)
    }

    /// Stores `value`. If the store refuses it, or holds a value for which `can_replace` is false, `value` is
    /// kept in memory instead.
    pub fn put(&mut self, name: &str, value: String, can_replace: &dyn Fn(&str) -> bool) {
        let is_retryable = self.store.get(&to_key(name)).is_none_or(|stored| can_replace(&stored));
        if !(is_retryable && self.try_put(name, &value)) {
            self.failed_write_count += 1;
            self.unsaved.insert(name.to_owned(), UnsavedRecord { value, is_retryable });
            self.update_cache(name);
        }
    }

    /// Stores `value` and returns true, or changes nothing and returns false.
    pub fn try_put(&mut self, name: &str, value: &str) -> bool {
        let is_stored = self.store.set(&to_key(name), value);
        if is_stored {
            self.unsaved.remove(name);
            self.update_cache(name);
            self.mark_migrated();
        }
        is_stored
    }

    /// Merges `fields` into a record, which preserves fields that a later release added. A stored record for
    /// which `is_readable` is false is never overwritten.
    pub fn write(&mut self, name: &str, fields: Fields, is_readable: &dyn Fn(&Fields) -> bool) {
        let old = self.get_fields(name).filter(is_readable).unwrap_or_default();
        let can_replace = |stored: &str| Fields::parse(stored).is_some_and(|stored| is_readable(&stored));
        self.put(name, old.merged(fields).to_string(), &can_replace);
    }

    /// Like [`Repository::write`], for a record that the visitor would not want to lose.
    pub fn write_progress(&mut self, name: &str, fields: Fields, is_readable: &dyn Fn(&Fields) -> bool) {
        self.write(name, fields, is_readable);
        self.mark_progress();
    }

    pub fn remove(&mut self, name: &str) {
        self.unsaved.remove(name);
        self.store.remove(&to_key(name));
        self.update_cache(name);
    }

    /// Removes the app's keys of every format version.
    pub fn erase(&mut self) {
        for key in self.store.list_keys(APP_PREFIX) {
            self.store.remove(&key);
        }
        self.unsaved.clear();
        self.sync();
    }

    /// Returns the ids of the records whose names start with `prefix`, in any order.
    pub fn list_ids(&self, prefix: &str) -> Vec<String> {
        let keys = self.store.list_keys(&to_key(prefix));
        let stored =
            keys.iter().map(|key| &key[FORMAT_PREFIX.len()..]).filter(|name| !self.unsaved.contains_key(*name));
        let names = stored.chain(self.unsaved.keys().map(String::as_str));
        names.filter_map(|name| name.strip_prefix(prefix)).map(str::to_owned).collect()
    }

    pub fn list(&self, prefix: &str) -> Records {
        let mut records = Records::new();
        for id in self.list_ids(prefix) {
            if let Some(fields) = self.get_fields(&format!("{prefix}{id}")) {
                records.push((id, fields));
            }
        }
        records
    }

    /// Like [`Repository::list`], but scans the store only once. The result follows this repository's writes,
    /// and those of other tabs after [`Repository::sync`].
    pub fn list_cached(&self, prefix: &'static str) -> Arc<Records> {
        let mut cache = self.lock_cache();
        if let Some((_, records)) = cache.iter().find(|entry| entry.0 == prefix) {
            return Arc::clone(records);
        }
        let records = Arc::new(self.list(prefix));
        cache.push((prefix, Arc::clone(&records)));
        records
    }

    fn lock_cache(&self) -> MutexGuard<'_, Vec<(&'static str, Arc<Records>)>> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update_cache(&self, name: &str) {
        for (prefix, records) in self.lock_cache().iter_mut() {
            if let Some(id) = name.strip_prefix(*prefix) {
                let records = Arc::make_mut(records);
                records.retain(|record| record.0 != id);
                records.extend(self.get_fields(name).map(|fields| (id.to_owned(), fields)));
            }
        }
    }

    /// Call this when another tab may have changed the store. If that tab has erased it, unsaved records go too.
    pub fn sync(&mut self) {
        self.invalidate_cache();
        let was_marked = std::mem::replace(&mut self.is_marked_migrated, self.store.get(MIGRATED_KEY).is_some());
        if was_marked && !self.is_marked_migrated {
            self.unsaved.clear();
        }
        self.needs_migration = !self.is_marked_migrated && !self.store.list_keys(FORMAT_PREFIX).is_empty();
    }

    /// Call this before many writes, since updating the cache takes time linear in its size for each.
    pub fn invalidate_cache(&mut self) {
        self.lock_cache().clear();
    }

    /// Tries again each write that the store refused.
    pub fn retry_unsaved(&mut self) {
        let store = &mut self.store;
        let unsaved_count = self.unsaved.len();
        self.unsaved.retain(|name, record| !(record.is_retryable && store.set(&to_key(name), &record.value)));
        if self.unsaved.len() < unsaved_count {
            self.mark_migrated();
        }
    }

    /// Whether a record whose name starts with `prefix` exists only in memory.
    pub fn has_unsaved(&self, prefix: &str) -> bool {
        self.unsaved.keys().any(|name| name.starts_with(prefix))
    }

    /// Whether the last write to `name` reached the store.
    pub fn is_persisted(&self, name: &str) -> bool {
        !self.unsaved.contains_key(name)
    }

    pub fn failed_write_count(&self) -> usize {
        self.failed_write_count
    }

    /// Whether this visit has stored something worth a request for persistent storage.
    pub fn has_new_progress(&self) -> bool {
        self.has_new_progress
    }

    pub fn mark_progress(&mut self) {
        self.has_new_progress = true;
    }

    /// Whether the store has records that an earlier release may have written.
    pub fn needs_migration(&self) -> bool {
        self.needs_migration
    }

    pub(super) fn finish_migration(&mut self) {
        self.needs_migration = false;
        self.mark_migrated();
    }

    /// The marker is written with the first record, so that a visit which stores nothing leaves nothing.
    fn mark_migrated(&mut self) {
        self.is_marked_migrated =
            self.is_marked_migrated || (!self.needs_migration && self.store.set(MIGRATED_KEY, "1"));
    }
}
