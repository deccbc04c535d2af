//! Merging a progress file into this device's records, and erasing them.

use nim_game::GameState;

use super::file::ProgressFile;
use super::text::BACKUP_TEXT;
use crate::runtime::{Effects, Env, MergeRule, SideEffect};
use crate::storage::{Fields, Repository};

/// Merges each record of `file` by its rule. A record without a rule is added if it is missing, and otherwise
/// left as it is. Importing a file again changes nothing.
///
/// Returns a notice of success only if every write reached the store.
pub fn import_file(file: &ProgressFile, rules: &[MergeRule], env: &mut Env) -> Effects {
    let local = &mut env.repository;
    let failed_write_count = local.failed_write_count();
    let mut imported = file.to_repository();
    local.invalidate_cache();
    for rule in rules {
        match *rule {
            MergeRule::Fields(prefix, merge) => merge_fields(local, &imported, prefix, merge),
            MergeRule::Records(merge) => merge(local, &mut imported),
        }
    }
    for name in imported.list_ids("") {
        if let (None, Some(value)) = (local.get(&name), imported.get(&name)) {
            local.put(&name, value, &|_| false);
        }
    }
    local.mark_progress();
    // An earlier import of the same file may have left its records in memory, in which case none was written now.
    let is_saved = local.failed_write_count() == failed_write_count
        && imported.list_ids("").iter().all(|name| local.is_persisted(name));
    let notice = BACKUP_TEXT.format(|text| if is_saved { text.loaded } else { text.not_saved }.to_owned());
    vec![SideEffect::ShowNotice(notice)]
}

fn merge_fields(local: &mut Repository, imported: &Repository, prefix: &str, merge: fn(&Fields, &Fields) -> Fields) {
    for (id, imported_fields) in imported.list(prefix) {
        let name = format!("{prefix}{id}");
        if let Some(local_fields) = local.get_fields(&name) {
            local.write(&name, merge(&local_fields, &imported_fields), &|_| true);
        }
    }
}

/// Erases every record, and opens the game of a first visit.
pub fn erase_all(env: &mut Env) -> Effects {
    env.repository.erase();
    let notice = BACKUP_TEXT.format(|text| text.erased.to_owned());
    vec![SideEffect::Navigate(GameState::default().to_url().into()), SideEffect::ShowNotice(notice)]
}
