//! The lessons, the strategy page and the map.

pub mod lesson_page;
mod lesson_view;
pub mod lessons;
mod list_view;
pub mod map_page;
mod map_view;
pub mod progress;
pub mod steps;
pub mod strategy;
mod strategy_view;
mod text;

use nim_game::url::{Key, Query, UrlBuilder};
use nim_game::{InputError, PositionMap};
use strum::VariantArray;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use self::lesson_page::LessonState;
use self::lessons::Lesson;
use self::map_page::{MAP_PATH, MapPage};
use self::progress::LessonList;
use self::strategy::{STRATEGY_PATH, StrategyPage};
use crate::runtime::{Chunk, Env, Feature, OpenResult, Opened};
use crate::url::Request;

const LEARN_PATH: &str = "learn";
const LESSON_KEY: Key = Key("lesson");

pub static CHUNK: Chunk<Feature> = Chunk::new("learn", || Box::pin(load()));

#[wasm_split(learn, fallible)]
fn load() -> Result<Feature, SplitLoaderError> {
    Ok(Feature { open: open_page, render_widget: None, merge_rules: &[] })
}

fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    Ok(match request.path.as_str() {
        MAP_PATH => Opened::new(MapPage(request.parse_params(PositionMap::from_query)?)),
        STRATEGY_PATH => {
            request.validate_remaining()?;
            Opened::new(StrategyPage)
        }
        _ => match request.parse_params(parse_lesson)? {
            Some(lesson) => Opened::new(LessonState::resume(lesson, env)),
            None => Opened::new(LessonList::load(&env.repository)),
        },
    })
}

fn parse_lesson(query: &mut Query) -> Result<Option<Lesson>, InputError> {
    Ok(query.take_number(LESSON_KEY, 1..=Lesson::VARIANTS.len() as u64)?.and_then(Lesson::from_repr))
}

/// The URL of `lesson`, or of the list of lessons.
pub(super) fn create_learn_url(lesson: Option<Lesson>) -> UrlBuilder {
    UrlBuilder::new(LEARN_PATH).with_optional(LESSON_KEY, lesson.map(Lesson::number))
}
