//! Compiles the app, splits it at its `#[wasm_split]` functions, and runs wasm-bindgen on the main part.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use serde_json::Value;
use wasm_split_cli_support::{Options, transform};

use crate::command::{WASM_BINDGEN, run_command};
use crate::config::{Config, WASM_TARGET};

/// The JavaScript module from which the main module imports a loader for each chunk.
const LINK_MODULE: &str = "./loaders.js";

/// The file names of each chunk. Code that several chunks use is in a file that they share.
pub type ChunkFiles = BTreeMap<String, Vec<String>>;

pub struct SplitModule {
    pub main_path: PathBuf,
    /// wasm-bindgen's JavaScript.
    pub bindings_path: PathBuf,
    /// The JavaScript module that `bindings_path` imports the loaders from.
    pub link_module_path: PathBuf,
    pub chunks: ChunkFiles,
    directory: PathBuf,
}

impl SplitModule {
    pub fn build(config: &Config) -> Result<Self> {
        let wasm = fs::read(compile_app(config)?)?;
        let directory = config.work_directory.join("split");
        if directory.exists() {
            fs::remove_dir_all(&directory)?;
        }
        let unbound_path = directory.join("nim.wasm");
        let chunks = split_wasm(&wasm, &unbound_path, &directory)?;
        run_wasm_bindgen(&unbound_path, &directory)?;
        Ok(Self {
            main_path: directory.join("nim_bg.wasm"),
            bindings_path: directory.join("nim.js"),
            link_module_path: directory.join(LINK_MODULE),
            chunks,
            directory,
        })
    }

    /// The name and path of every module except the main one.
    pub fn list_parts(&self) -> impl Iterator<Item = (&String, PathBuf)> {
        let names: BTreeSet<_> = self.chunks.values().flatten().collect();
        names.into_iter().map(|name| (name, self.directory.join(name)))
    }
}

/// Returns the path of the linked module, which keeps the relocations that the splitter needs.
fn compile_app(config: &Config) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["rustc", "--locked", "--package", "nim", "--bin", "nim", "--target", WASM_TARGET]);
    cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
    if config.is_release {
        // Panic messages hold source paths, which must not reveal the builder's directories.
        let cargo_home = env::var("CARGO_HOME").context("CARGO_HOME is not set; run this program through Cargo")?;
        let flags = format!("--remap-path-prefix={cargo_home}/registry/src=");
        cargo.arg("--release").env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags);
    }
    let messages = run_command(cargo.args(["--", "-Clink-arg=--emit-relocs"]))?;
    messages
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .context("Cargo reported no executable")
}

fn split_wasm(wasm: &[u8], main_path: &Path, output_directory: &Path) -> Result<ChunkFiles> {
    let mut options = Options::new(wasm);
    options.output_dir = output_directory;
    options.main_out_path = main_path;
    options.link_name = LINK_MODULE;
    let output = transform(options).map_err(|error| anyhow!("splitting the module: {error:#}"))?;
    let add_extensions = |stems: Vec<String>| stems.iter().map(|stem| format!("{stem}.wasm")).collect();
    Ok(output.prefetch_map.into_iter().map(|(name, stems)| (name, add_extensions(stems))).collect())
}

fn run_wasm_bindgen(input_path: &Path, output_directory: &Path) -> Result<()> {
    run_command(
        Command::new(WASM_BINDGEN)
            .args(["--target", "web", "--no-typescript", "--omit-default-module-path"])
            // The other parts import the main module's memory, table and globals by their linker names.
            .args(["--keep-lld-exports", "--no-demangle"])
            .arg("--out-dir")
            .args([output_directory, input_path]),
    )?;
    Ok(())
}
