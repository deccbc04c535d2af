//! Saving all progress to a file, loading one, and erasing everything.

pub mod file;
pub mod import;
mod text;
mod view;

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use self::view::DataManagementSection;
use crate::runtime::{Chunk, LoadFuture, MergeRule};

/// Loads the features, which own the rules for merging their records.
pub type MergeRuleLoader = fn() -> LoadFuture<Vec<MergeRule>>;

pub struct BackupExports {
    /// Renders the menu's section.
    pub render_section: fn(MergeRuleLoader) -> AnyView,
}

pub static CHUNK: Chunk<BackupExports> = Chunk::new("backup", || Box::pin(load()));

#[wasm_split(backup, fallible)]
fn load() -> Result<BackupExports, SplitLoaderError> {
    Ok(BackupExports {
        render_section: |load_merge_rules| view! { <DataManagementSection load_merge_rules /> }.into_any(),
    })
}
