//! Gives the main module's imports and exports the short names that the minified script uses.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::files::read_text;
use crate::script::Renames;
use crate::split::SplitModule;

/// Rewrites the main module in place. Also removes the exports that neither the script nor another part uses.
pub fn shorten_link_names(module: &SplitModule, renames: &Renames, script_path: &Path) -> Result<()> {
    let script = read_text(script_path)?;
    let mut shared_names = HashSet::new();
    for (_, path) in module.list_parts() {
        shared_names.extend(list_import_names(&fs::read(path)?)?);
    }
    let is_used =
        |name: &str| shared_names.contains(name) || renames.contains_key(name) || script.contains(&format!(".{name}"));
    let wasm = rewrite_link_names(&fs::read(&module.main_path)?, renames, is_used)?;
    Ok(fs::write(&module.main_path, wasm)?)
}

fn list_import_names(wasm: &[u8]) -> Result<Vec<String>> {
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::ImportSection(section) = payload? {
            return section.into_imports().map(|import| Ok(import?.name.to_owned())).collect();
        }
    }
    Ok(Vec::new())
}

fn rewrite_link_names(wasm: &[u8], renames: &Renames, is_export_used: impl Fn(&str) -> bool) -> Result<Vec<u8>> {
    let rename = |name| renames.get(name).map_or(name, String::as_str);
    let mut output = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                let mut imports = ImportSection::new();
                for import in section.into_imports() {
                    let import = import?;
                    imports.import(import.module, rename(import.name), RoundtripReencoder.entity_type(import.ty)?);
                }
                output.section(&imports);
            }
            Payload::ExportSection(section) => {
                let mut exports = ExportSection::new();
                for export in section {
                    let export = export?;
                    if is_export_used(export.name) {
                        exports.export(rename(export.name), export.kind.into(), export.index);
                    }
                }
                output.section(&exports);
            }
            payload => {
                if let Some((id, range)) = payload.as_section() {
                    output.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
                }
            }
        }
    }
    Ok(output.finish())
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{ExportKind, GlobalType, ValType};

    use super::*;

    /// A module that imports one global and exports it under each of `export_names`.
    fn encode_module(import_name: &str, export_names: &[&str]) -> Vec<u8> {
        let mut imports = ImportSection::new();
        imports.import("host", import_name, GlobalType { val_type: ValType::I32, mutable: false, shared: false });
        let mut exports = ExportSection::new();
        for name in export_names {
            exports.export(name, ExportKind::Global, 0);
        }
        let mut module = Module::new();
        module.section(&imports).section(&exports);
        module.finish()
    }

    #[test]
    fn names_are_shortened_and_unused_exports_removed() {
        let renames = Renames::from([("import".into(), "a".into()), ("export".into(), "b".into())]);
        let input = encode_module("import", &["export", "unused", "shared"]);
        let output = rewrite_link_names(&input, &renames, |name| name != "unused").unwrap();
        assert_eq!(output, encode_module("a", &["b", "shared"]));
    }
}
