//! The map of favourable positions, and its controls.

use leptos::prelude::*;
use nim_game::{GameState, MAX_MAP_SIZE, PositionMap, Square, numbers};
use nim_solver::LastMove;

use super::map_page::MapPage;
use super::text::{MAP_TEXT, MapText};
use crate::components::controls::{Select, Toggle, list_options, list_options_including};
use crate::components::grid::{GridCell, KeyboardGrid, ThirdHeapSlider};
use crate::components::reactive::{Keyed, When};
use crate::i18n::{RULES_TEXT, format_page_title};
use crate::runtime::{PageView, create_memo, use_phrases, use_runtime, use_text};
use crate::settings::Language;

const COLUMN_COUNT: usize = MAX_MAP_SIZE as usize + 1;

impl PageView for MapPage {
    fn title(language: Language) -> String {
        format_page_title(MAP_TEXT.get(language).page_title)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let text = use_text(&MAP_TEXT);
        view! {
            <div class="page map-page">
                <div class="map-controls">
                    <h2>{text.title}</h2>
                    <p class="quiet">{text.legend}</p>
                    <MapControls page />
                </div>
                <MapGrid page />
            </div>
        }
    }
}

#[component]
fn MapControls(page: Memo<MapPage>) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&RULES_TEXT);
    let phrases = use_phrases();
    let map = move || page.get().0;
    let edit = move |change: &dyn Fn(&mut PositionMap)| {
        let mut map = untrack(map);
        change(&mut map);
        runtime.dispatch::<MapPage>(map);
    };
    let list_variants = move || {
        list_options_including(PositionMap::list_variants(), map().variant, |variant| phrases.describe_variant(variant))
    };
    view! {
        <div class="fields">
            <Keyed key=list_variants let:options>
                <Select
                    label=text.game
                    options
                    value=move || map().variant
                    on_change=move |variant| { runtime.dispatch::<MapPage>(untrack(map).with_variant(variant)) }
                    takes_focus=true
                />
            </Keyed>
            <Select
                label=text.last_move
                options=list_options(&LastMove::ALL, text.last_move_name)
                value=move || map().last
                on_change=move |last| edit(&|map| map.last = last)
            />
        </div>
        <When condition=move || map().has_values()>
            <Toggle
                label=use_text(&MAP_TEXT).values
                is_on=move || map().shows_values
                on_change=move |is_on| edit(&|map| map.shows_values = is_on)
            />
        </When>
        <When condition=move || map().has_third_heap()>
            <ThirdHeapSlider
                max=MAX_MAP_SIZE
                value=move || map().third
                on_change=move |size| edit(&|map| map.third = size)
            />
        </When>
    }
}

fn to_square(index: usize) -> Square {
    Square { row: (index / COLUMN_COUNT) as u64, column: (index % COLUMN_COUNT) as u64 }
}

fn list_cells(map: &PositionMap, text: &MapText) -> Vec<GridCell> {
    let favourable = map.list_favourable();
    let to_cell = |square: Square| {
        let (class, verdict) =
            if favourable.contains(&square) { ("favourable", text.mover_loses) } else { ("", text.mover_wins) };
        let value = map.compute_value(square);
        let suffix = value.map_or_default(|value| format!(" ({value})"));
        GridCell {
            class: class.to_owned(),
            label: format!("{}: {verdict}{suffix}", numbers::serialize(&map.heaps(square))),
            value,
        }
    };
    (0..COLUMN_COUNT * COLUMN_COUNT).map(to_square).map(to_cell).collect()
}

#[component]
fn MapGrid(page: Memo<MapPage>) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&MAP_TEXT);
    let cursor = RwSignal::new(COLUMN_COUNT + 1);
    let open_game = move |index| {
        if let Ok(game) = GameState::new(page.get_untracked().0.to_setup(to_square(index))) {
            runtime.navigate(game.to_url());
        }
    };
    view! {
        <KeyboardGrid
            label=text.title
            column_count=COLUMN_COUNT
            cells=create_memo(move || list_cells(&page.read().0, text))
            cursor
            on_move=move |index| cursor.set(index)
            on_activate=open_game
        >
            <div
                class="cursor"
                aria-hidden="true"
                style=("--row", move || to_square(cursor.get()).row.to_string())
                style=("--column", move || to_square(cursor.get()).column.to_string())
            />
        </KeyboardGrid>
    }
}
