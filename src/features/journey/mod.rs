//! The journey: short levels in chapters, each of which holds one idea for the player to find.

pub mod hint;
pub mod level_page;
mod level_view;
pub mod levels;
pub mod map_page;
mod map_view;
pub mod progress;
mod stars;
mod text;

use nim_game::truncate_for_display;
use nim_game::url::{Key, Query, UrlBuilder};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use self::level_page::LevelPage;
use self::levels::JourneyLevel;
use self::map_page::JourneyMap;
use self::text::JOURNEY_TEXT;
use crate::runtime::{Chunk, Env, Feature, OpenResult, Opened};
use crate::url::{OpenError, Request};

const JOURNEY_PATH: &str = "journey";
const LEVEL_KEY: Key = Key("table");

pub static CHUNK: Chunk<Feature> = Chunk::new("journey", || Box::pin(load()));

#[wasm_split(journey, fallible)]
fn load() -> Result<Feature, SplitLoaderError> {
    Ok(Feature { open: open_page, render_widget: None, merge_rules: &[progress::MERGE_RULE] })
}

fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    Ok(match request.parse_params(parse_level)? {
        Some(level) => Opened::new(LevelPage::open(level, request.history_state.as_deref(), env)),
        None => Opened::new(JourneyMap::load(&env.repository)),
    })
}

fn parse_level(query: &mut Query) -> Result<Option<JourneyLevel>, OpenError> {
    let Some(id) = query.take(LEVEL_KEY)? else { return Ok(None) };
    let unknown_level =
        |_| OpenError::Page(JOURNEY_TEXT.format(|text| (text.unknown_level)(&truncate_for_display(&id))));
    id.parse().map(Some).map_err(unknown_level)
}

/// The URL of `level`, or of the map.
pub(super) fn create_journey_url(level: Option<JourneyLevel>) -> UrlBuilder {
    UrlBuilder::new(JOURNEY_PATH).with_optional(LEVEL_KEY, level)
}
