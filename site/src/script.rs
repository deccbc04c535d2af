//! Bundles JavaScript with esbuild.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;

use crate::command::{ESBUILD, run_command};
use crate::config::Config;
use crate::files::read_text;
use crate::split::{ChunkFiles, SplitModule};

/// Matches the names that wasm-bindgen gives to imports and exports. Most end in a hash, which does not compress.
const LINK_NAME_PATTERN: &str = "^(__wbg_|__wbindgen_|__wasm_bindgen_|__externref_|wasm_bindgen_|_R|_ZN)";

/// Maps each property name that the minifier has shortened to its short name.
pub type Renames = HashMap<String, String>;

/// Returns the command that bundles `entry_point` into one classic script at `output_path`.
pub fn create_bundle_command(config: &Config, entry_point: &str, output_path: &Path) -> Command {
    let mut esbuild = Command::new(ESBUILD);
    esbuild.args([entry_point, "--bundle", "--format=iife", "--log-level=warning"]).stderr(Stdio::inherit());
    esbuild.arg("--target=safari16.4,firefox115,chrome109").arg(format!("--outfile={}", output_path.display()));
    if config.is_release {
        esbuild.arg("--minify");
    }
    esbuild
}

/// Bundles `scripts/start.js` with the bindings of `module`. The result must be applied to the main module.
pub fn bundle_page_script(
    config: &Config,
    module: &SplitModule,
    chunks: &ChunkFiles,
    output_path: &Path,
) -> Result<Renames> {
    fs::write(&module.link_module_path, generate_link_module(chunks))?;
    let renames_path = config.work_directory.join("renames.json");
    fs::write(&renames_path, "{}")?;

    let mut esbuild = create_bundle_command(config, "scripts/start.js", output_path);
    esbuild.arg(format!("--alias:nim-bindings=./{}", module.bindings_path.display()));
    esbuild.arg("--alias:nim-chunks=./scripts/chunks.js");
    esbuild.arg(format!("--define:CHUNKS={}", serde_json::to_string(chunks)?));
    // wasm-bindgen lists the link module once for each loader.
    esbuild.arg("--log-override:duplicate-object-key=silent");
    if config.is_release {
        make_classes_removable(&module.bindings_path)?;
        // These keep their names, so that `link_names` can tell whether the script still uses them.
        esbuild.arg("--reserve-props=^__wbg_.*_free$");
        esbuild.arg(format!("--mangle-props={LINK_NAME_PATTERN}"));
        esbuild.arg(format!("--mangle-cache={}", renames_path.display()));
    }
    run_command(&mut esbuild)?;
    Ok(serde_json::from_str(&read_text(renames_path)?)?)
}

/// Dependencies export classes that the app never uses, such as wasm-streams' `IntoUnderlyingSink`. Their `Symbol.dispose`
/// methods and finalizers count as side effects, which would keep them in the script and their code in the main module.
fn make_classes_removable(bindings_path: &Path) -> Result<()> {
    let bindings =
        read_text(bindings_path)?.replace("new FinalizationRegistry(", "/* @__PURE__ */ new FinalizationRegistry(");
    let lines: Vec<_> = bindings.lines().filter(|line| !line.starts_with("if (Symbol.dispose)")).collect();
    Ok(fs::write(bindings_path, lines.join("\n"))?)
}

/// Replaces wasm-split's own link module with one that calls `scripts/chunks.js`.
fn generate_link_module(chunks: &ChunkFiles) -> String {
    let mut source = String::from("import { loadChunk } from \"nim-chunks\";\n");
    for name in chunks.keys() {
        source +=
            &format!("export const __wasm_split_load_{name} = (index, data) => loadChunk({name:?}, index, data);\n");
    }
    source
}
