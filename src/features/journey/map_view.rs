//! The levels along a path through the three scenes.

use itertools::Itertools;
use leptos::html;
use leptos::prelude::*;
use nim_game::OpponentKind;
use nim_solver::Rng;
use strum::VariantArray;

use super::create_journey_url;
use super::levels::{Chapter, JourneyLevel};
use super::map_page::JourneyMap;
use super::progress::MAX_STARS;
use super::stars::Stars;
use super::text::JOURNEY_TEXT;
use crate::components::art::{Backdrop, BoardThumbnail, Character, Mood};
use crate::components::reactive::{Keyed, When};
use crate::i18n::format_page_title;
use crate::platform::dom;
use crate::runtime::{PageView, use_runtime, use_text};
use crate::settings::{Language, Scene};

/// The horizontal margin of a chapter's path, in percent.
const MARGIN: usize = 13;

impl PageView for JourneyMap {
    fn title(language: Language) -> String {
        format_page_title(JOURNEY_TEXT.get(language).page_title)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        view! {
            <Keyed key=move || page.get() let:map>
                <MapView map=StoredValue::new(map) />
            </Keyed>
        }
    }
}

#[component]
fn MapView(map: StoredValue<JourneyMap>) -> impl IntoView {
    let text = use_text(&JOURNEY_TEXT);
    let stars = map.read_value().total_stars();
    let max_stars = MAX_STARS * JourneyLevel::VARIANTS.len() as u64;
    let regions = Chapter::VARIANTS.chunk_by(|a, b| a.theme().scene() == b.theme().scene());
    let render_next_link = |level: JourneyLevel| {
        view! {
            <a class="button primary" href=create_level_href(level)>
                {(text.play_level)(level.number())}
            </a>
        }
    };
    view! {
        <div class="journey">
            <div class="lands">{regions.map(|chapters| view! { <Region chapters map /> }).collect_view()}</div>
            <div class="signpost">
                <p class="star-count" role="img" aria-label=(text.stars)(stars, max_stars)>
                    {format!("★ {stars}")}
                </p>
                {use_runtime().render_widget("daily")}
                {map.read_value().find_next_level().map(render_next_link)}
            </div>
        </div>
    }
}

/// Consecutive chapters that share a scene. `chapters` must not be empty.
#[component]
fn Region(chapters: &'static [Chapter], map: StoredValue<JourneyMap>) -> impl IntoView {
    let text = use_text(&JOURNEY_TEXT);
    let scene = chapters[0].theme().scene();
    let is_complete = map.read_value().find_next_level().is_none();
    view! {
        <section class="land" data-scene=scene.to_string()>
            <div class="horizon">
                <Backdrop scene />
                <When condition=scene == Scene::Picnic>
                    <div class="card">
                        <h2>{text.title}</h2>
                        <p>{if is_complete { text.all_done } else { text.star_rule }}</p>
                    </div>
                </When>
            </div>
            <div class="ground">
                {chapters.iter().map(|&chapter| view! { <ChapterRow chapter map /> }).collect_view()}
            </div>
        </section>
    }
}

fn create_level_href(level: JourneyLevel) -> String {
    use_runtime().create_href(create_journey_url(Some(level)))
}

/// One chapter. The path enters at the top on one side, and leaves at the bottom on the other.
#[component]
fn ChapterRow(chapter: Chapter, map: StoredValue<JourneyMap>) -> impl IntoView {
    let caption = (use_text(&JOURNEY_TEXT).chapter)(chapter);
    let levels = chapter.list_levels();
    let is_leftward = chapter as usize % 2 == 1;
    let compute_point = |index: usize| {
        let x = MARGIN + index * (100 - 2 * MARGIN) / (levels.len() - 1);
        (if is_leftward { 100 - x } else { x }, if index.is_multiple_of(2) { 50 } else { 66 })
    };
    let points = (0..levels.len()).map(compute_point).collect_vec();
    let format_curve = |(&(x0, y0), &(x1, y1)): (&(usize, usize), &(usize, usize))| {
        format!("C{0} {y0} {0} {y1} {x1} {y1}", (x0 + x1) / 2)
    };
    let exit = if Chapter::VARIANTS.last() == Some(&chapter) { "" } else { "V100" };
    let path =
        format!("M{} 0V{}{}{exit}", points[0].0, points[0].1, points.iter().tuple_windows().map(format_curve).join(""));
    let render_marker = |(&level, &(x, y)): (&JourneyLevel, &(usize, usize))| {
        view! {
            <li style:left=format!("{x}%") style:top=format!("{y}%")>
                <LevelMarker level map />
            </li>
        }
    };
    view! {
        <div class="stretch" class:leftward=is_leftward>
            <svg class="trail" aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none">
                <path d=path.clone() />
                <path class="steps" d=path />
            </svg>
            <header>
                <h3>{caption.name}</h3>
                <p>{caption.detail}</p>
            </header>
            <ol>{levels.iter().zip(&points).map(render_marker).collect_view()}</ol>
        </div>
    }
}

#[component]
fn LevelMarker(level: JourneyLevel, map: StoredValue<JourneyMap>) -> impl IntoView {
    let stars = map.read_value().get_stars(level);
    let is_next = map.read_value().find_next_level() == Some(level);
    let is_won = stars > 0;
    let node = NodeRef::<html::A>::new();
    if is_next && level.chapter() != Chapter::OneHeap {
        node.on_load(|marker| request_animation_frame(move || dom::scroll_to_center(&marker)));
    }
    let picture = if level.ends_chapter() {
        let mood = if is_won { Mood::Lost } else { Mood::Watching };
        view! { <Character scene=level.theme().scene() mood level=OpponentKind::Perfect.to_string() /> }.into_any()
    } else {
        view! { <BoardThumbnail board=level.generate_game(&mut Rng::with_seed(0)).board().clone() /> }.into_any()
    };
    view! {
        <a
            class="marker"
            class:won=is_won
            class:last=level.ends_chapter()
            node_ref=node
            href=create_level_href(level)
            aria-current=is_next.then_some("step")
            data-table=level.to_string()
            data-stars=stars
        >
            <span class="unseen">{(use_text(&JOURNEY_TEXT).level)(level.number())}</span>
            <span class="disc">{picture}</span>
            <b aria-hidden="true">{level.number().to_string()}</b>
            <Stars stars />
        </a>
    }
}
