//! Runs wasm-opt.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::command::{WASM_OPT, run_command};
use crate::config::Config;
use crate::split::SplitModule;

const COMMON_FLAGS: &[&str] = &[
    // These two passes cost more bytes after gzip than they save.
    "--skip-pass=merge-similar-functions",
    "--skip-pass=local-cse",
    // All parts share one memory, whose first kilobyte is the far end of the stack.
    "--low-memory-unused",
    // Each part's data has its own address range, which nothing writes before that part is instantiated.
    "--zero-filled-memory",
    // Instances of one generic function become neighbours, within gzip's window.
    "--reorder-functions-by-name",
    "--strip-producers",
    "--strip-target-features",
];
/// Slower than `CHUNK_PASSES`, for a gain of about 0.5% that only the first download justifies.
const MAIN_PASSES: &[&str] = &["--flatten", "--rereloop", "-Oz", "-Oz"];
const CHUNK_PASSES: &[&str] = &["-Oz"];

/// wasm-opt is itself WebAssembly. For smaller inputs V8's optimising compiler takes more time than it saves.
const MIN_SIZE_FOR_TIERING: u64 = 1_000_000;

/// Optimises every part of `module` except the main one, in place and in parallel.
pub fn optimize_parts(config: &Config, module: &SplitModule) -> Result<()> {
    let paths: Vec<_> = module.list_parts().map(|(_, path)| path).collect();
    paths.par_iter().try_for_each(|path| optimize_cached(config, path, CHUNK_PASSES))
}

pub fn optimize_main(config: &Config, module: &SplitModule) -> Result<()> {
    optimize_cached(config, &module.main_path, MAIN_PASSES)
}

/// Optimises the main module at `input_path` but keeps its name section, for a size profiler.
pub fn optimize_with_names(input_path: &Path, output_path: &Path) -> Result<()> {
    run_wasm_opt(input_path, output_path, &[MAIN_PASSES, &["--debuginfo"]].concat())
}

/// Reuses the last result for the file at `path` if its content, the flags and the npm packages are unchanged.
fn optimize_cached(config: &Config, path: &Path, passes: &[&str]) -> Result<()> {
    let cache_directory = config.work_directory.join("optimized");
    fs::create_dir_all(&cache_directory)?;
    let cached_path = cache_directory.join(path.file_name().context("the module's path has no file name")?);
    let key_path = cached_path.with_extension("key");
    let key = Sha256::new()
        .chain_update(fs::read(path)?)
        .chain_update([passes, COMMON_FLAGS].concat().concat())
        .chain_update(fs::read("package-lock.json")?)
        .finalize();
    if !fs::read(&key_path).is_ok_and(|cached_key| cached_key == key.as_slice()) {
        // An interrupted run must not leave the old key beside new content.
        fs::write(&key_path, "")?;
        run_wasm_opt(path, &cached_path, passes)?;
        fs::write(&key_path, key)?;
    }
    fs::copy(cached_path, path)?;
    Ok(())
}

fn run_wasm_opt(input_path: &Path, output_path: &Path, passes: &[&str]) -> Result<()> {
    let mut node = Command::new("node");
    if fs::metadata(input_path)?.len() < MIN_SIZE_FOR_TIERING {
        node.arg("--liftoff-only");
    }
    run_command(node.arg(WASM_OPT).arg(input_path).args(passes).args(COMMON_FLAGS).arg("-o").arg(output_path))?;
    Ok(())
}
