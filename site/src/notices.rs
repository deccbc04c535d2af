//! The licence notices of the code in the module.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::command::run_cargo;
use crate::config::WASM_TARGET;

pub fn collect_notices() -> Result<String> {
    let edges = "normal,no-proc-macro";
    let tree = run_cargo(&["tree", "--package", "nim", "--target", WASM_TARGET, "--edges", edges, "--prefix", "none"])?;
    let linked_packages: BTreeSet<_> = tree.lines().map(|line| line.split(" (").next().unwrap_or(line)).collect();
    let metadata = run_cargo(&["metadata", "--format-version", "1", "--filter-platform", WASM_TARGET])?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut packages_by_notice = BTreeMap::from([(
        format_mit_licence("The Rust Project Contributors")?,
        vec!["Rust's standard library".to_owned()],
    )]);
    for package in metadata["packages"].as_array().context("no packages")? {
        let get_field = |name| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", get_field("name"), get_field("version"));
        if linked_packages.contains(name.as_str()) {
            let notice = read_notice(package).with_context(|| format!("finding the licence of {name}"))?;
            packages_by_notice.entry(notice).or_default().push(format!("{name} ({})", get_field("license")));
        }
    }
    let separator = "=".repeat(72);
    let parts =
        packages_by_notice.iter().map(|(notice, names)| format!("\n{separator}\n{}\n\n{notice}\n", names.join("\n")));
    // The byte order mark gives the encoding, which many hosts omit for text files.
    Ok(format!("\u{feff}Nim is built from the following code, under these licences.\n{}", parts.collect::<String>()))
}

/// Joins the licence files of `package`; only the MIT one if that is among alternatives.
fn read_notice(package: &Value) -> Result<String> {
    let licence = package["license"].as_str().unwrap_or_default();
    let manifest_path = package["manifest_path"].as_str().context("the package has no manifest_path")?;
    let directory = Path::new(manifest_path).parent().context("manifest_path has no parent")?;
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(directory)? {
        let entry = entry?;
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if path.is_file() && ["LICEN", "COPYING", "NOTICE"].iter().any(|prefix| name.starts_with(prefix)) {
            files.insert(name, fs::read_to_string(path)?.trim().to_owned());
        }
    }
    let allows_mit = licence.contains("MIT") && !licence.contains("AND");
    if allows_mit && files.keys().any(|name| name.contains("MIT")) {
        files.retain(|name, _| name.contains("MIT"));
    }
    if !files.is_empty() {
        return Ok(Vec::from_iter(files.into_values()).join("\n\n"));
    }
    // Some packages name their licence, but leave its text in their repository.
    ensure!(allows_mit, "the package has no licence file");
    let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str).collect::<Vec<_>>();
    format_mit_licence(&if authors.is_empty() { "the package's authors".to_owned() } else { authors.join(", ") })
}

fn format_mit_licence(holders: &str) -> Result<String> {
    let text = fs::read_to_string("LICENSE-MIT")?;
    let terms = &text[text.find("Permission").context("LICENSE-MIT has no terms")?..];
    Ok(format!("MIT License\n\nCopyright (c) {holders}\n\n{}", terms.trim()))
}
