//! The sets and worksheets that a teacher has saved. Both the trainer and the classroom pages add to them.

use nim_game::ClassSet;
use nim_game::url::UrlBuilder;

use crate::storage::{Fields, Repository};

pub const SAVED_SET_PREFIX: &str = "kept:";

pub fn to_saved_set_name(set: &ClassSet) -> String {
    format!("{SAVED_SET_PREFIX}set-{}", set.id())
}

/// Stores `url` under the record `name`, as the newest entry.
pub fn save_set_url(repository: &mut Repository, name: &str, url: &UrlBuilder) {
    let orders = repository.list(SAVED_SET_PREFIX).into_iter().filter_map(|(_, fields)| fields.get_count("order"));
    let fields = Fields::default().with("order", orders.max().unwrap_or(0) + 1).with("link", url);
    repository.write_progress(name, fields, &|old| old.get_str("link").is_some());
}
