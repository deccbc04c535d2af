//! Builds the site, as Trunk's post-build hook: compile, split, bind, bundle, optimise, pre-render, hash, compress.
//! A debug build skips the optimiser, minification, pre-rendering, the service worker and compression.
//!
//! With the argument `profile` it builds only the release's main module, with function names.

mod command;
mod compress;
mod config;
mod files;
mod link_names;
mod notices;
mod optimize;
mod pack;
mod page;
mod release;
mod script;
mod service_worker;
mod split;
mod styles;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, bail};

use config::Config;
use split::SplitModule;

fn main() -> Result<()> {
    match env::args().nth(1).as_deref() {
        None => {
            let config = Config::new(env::var("TRUNK_PROFILE")? == "release")?;
            build_site(&config, &PathBuf::from(env::var("TRUNK_STAGING_DIR")?))
        }
        Some("profile") => build_profile(),
        Some(argument) => bail!("unknown argument {argument:?}; expected none, or \"profile\""),
    }
}

/// Completes `output_directory`, in which Trunk has put `index.html` and the static assets.
fn build_site(config: &Config, output_directory: &Path) -> Result<()> {
    let module = SplitModule::build(config)?;
    if config.is_release {
        optimize::optimize_parts(config, &module)?;
    }
    let mut chunks = module.chunks.clone();
    pack::write_parts(&module, &mut chunks, output_directory)?;
    styles::write_stylesheets(config, &mut chunks, output_directory)?;
    let script_path = output_directory.join("nim.js");
    let renames = script::bundle_page_script(config, &module, &chunks, &script_path)?;
    if config.is_release {
        link_names::shorten_link_names(&module, &renames, &script_path)?;
        optimize::optimize_main(config, &module)?;
        fs::write(output_directory.join("licences.txt"), notices::collect_notices()?)?;
    }
    fs::copy(&module.main_path, output_directory.join("nim.wasm"))?;

    page::complete_page(config, &output_directory.join("index.html"))?;
    let release = release::add_content_hash(output_directory)?;
    service_worker::write_service_worker(config, &release, output_directory)?;
    if config.is_release {
        compress::write_compressed_copies(output_directory)?;
        // scripts/size.js reads this.
        fs::write(config.work_directory.join("chunks.json"), serde_json::to_string(&chunks)?)?;
    }
    Ok(())
}

fn build_profile() -> Result<()> {
    let config = Config::new(true)?;
    let module = SplitModule::build(&config)?;
    let script_path = config.work_directory.join("nim.js");
    let renames = script::bundle_page_script(&config, &module, &module.chunks, &script_path)?;
    link_names::shorten_link_names(&module, &renames, &script_path)?;
    let output_path = config.work_directory.join("named.wasm");
    optimize::optimize_with_names(&module.main_path, &output_path)?;
    println!("{}", output_path.display());
    Ok(())
}
