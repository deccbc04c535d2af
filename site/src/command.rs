//! Runs external tools, from where `scripts/tools.sh` installs them.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub const WASM_BINDGEN: &str = ".tools/bin/wasm-bindgen";
pub const WASM_OPT: &str = "node_modules/.bin/wasm-opt";
pub const ESBUILD: &str = "node_modules/.bin/esbuild";

/// Returns the standard output of `command`. Its standard error is shown only if it fails, unless it is inherited.
pub fn run_command(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output =
        command.output().with_context(|| format!("could not start {program}; `./dev build` installs the tools"))?;
    ensure!(output.status.success(), "{program}: {}\n{}", output.status, String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

pub fn run_cargo(arguments: &[&str]) -> Result<String> {
    run_command(Command::new("cargo").args(arguments).args(["--quiet", "--locked"]).stderr(Stdio::inherit()))
}
