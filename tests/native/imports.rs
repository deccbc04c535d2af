//! Enforces the import rules of docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

/// A module may import only those before it, so there is no cycle.
const LAYERS: [&str; 11] =
    ["storage", "settings", "i18n", "url", "platform", "runtime", "components", "exercise", "play", "features", "app"];

fn list_files(directory: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { list_files(&path) } else { vec![path] }).collect()
}

/// Returns the Rust path at the start of `source`.
fn take_path(source: &str) -> &str {
    source.split(|character: char| !character.is_alphanumeric() && !"_:".contains(character)).next().unwrap()
}

fn is_allowed(importer: &[&str], imported: &[&str]) -> bool {
    let find_layer = |module: &str| LAYERS.iter().position(|&layer| layer == module);
    match (importer, imported) {
        (["features", own, ..], ["features", other, ..]) => own == other,

        (["play", ..], ["exercise", ..]) => false,
        _ => find_layer(imported[0]).is_some_and(|layer| Some(layer) <= find_layer(importer[0])),
    }
}

#[test]
fn modules_import_only_from_lower_layers() {
    let mut import_count = 0;
    for path in list_files(Path::new("src")) {
        let importer = path.iter().skip(1).map(|part| part.to_str().unwrap()).collect_vec();
        let source = fs::read_to_string(&path).unwrap();
        // These forms would hide an import from the check below.
        assert!(!source.contains("super::super") && !source.contains("crate::{"), "{}", path.display());
        for import in source.split("crate::").skip(1).map(take_path) {
            assert!(is_allowed(&importer, &import.split("::").collect_vec()), "{} imports {import}", path.display());
            import_count += 1;
        }
    }
    assert!(import_count > 100);
}

#[test]
fn the_app_uses_only_the_entry_points_of_features() {
    let sources = list_files(Path::new("src/app")).iter().map(|path| fs::read_to_string(path).unwrap()).join("\n");
    for directory in
        fs::read_dir("src/features").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
    {
        let prefix = format!("{}::", directory.file_name().unwrap().display());
        let items = sources.split(&prefix).skip(1).map(take_path).collect_vec();
        assert!(!items.is_empty() && items.iter().all(|item| item.ends_with("CHUNK")), "{prefix}{items:?}");
    }
}

#[test]
fn the_game_crate_has_no_browser_dependency() {
    let manifest = include_str!("../../game/Cargo.toml");
    assert!(["leptos", "web-sys", "js-sys", "wasm-bindgen"].iter().all(|name| !manifest.contains(name)));
}
