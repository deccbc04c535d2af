//! The daily puzzle and the trainer.

pub mod daily;
mod text;
pub mod trainer;

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::runtime::{Chunk, Env, Feature, OpenResult};
use crate::url::Request;

pub static CHUNK: Chunk<Feature> = Chunk::new("puzzles", || Box::pin(load()));

#[wasm_split(puzzles, fallible)]
fn load() -> Result<Feature, SplitLoaderError> {
    Ok(Feature {
        open: open_page,
        render_widget: Some(daily::render_link),
        merge_rules: &[daily::MERGE_RULE, trainer::MERGE_RULE],
    })
}

fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    if request.path == daily::DAILY_PATH { daily::open_page(request, env) } else { trainer::open_page(request, env) }
}
