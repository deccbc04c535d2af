//! The squares of the blank map.

use itertools::Itertools;
use leptos::prelude::*;
use nim_game::numbers;

use super::claims::list_disputed;
use super::config::DiscoveryConfig;
use super::page::{DiscoveryAction, DiscoveryPage};
use crate::components::grid::{GridCell, KeyboardGrid};
use crate::exercise::text::EXERCISE_TEXT;
use crate::features::classroom::text::DISCOVER_TEXT;
use crate::runtime::{create_memo, use_runtime, use_text};
use crate::settings::Language;

const STRIP_COLUMN_COUNT: usize = 7;

#[derive(Clone, Copy, Default)]
struct SquareState {
    is_favourable: Option<bool>,
    is_proved: bool,
    is_disputed: bool,
    is_selected: bool,
}

impl SquareState {
    fn to_cell(self, heaps: &[u64], language: Language) -> GridCell {
        let text = DISCOVER_TEXT.get(language);
        let exercise_text = EXERCISE_TEXT.get(language);
        let (claim_class, claim_label) = match self.is_favourable {
            Some(true) => (Some("favourable"), exercise_text.favourable),
            Some(false) => (Some("unfavourable"), exercise_text.unfavourable),
            None => (None, text.unmarked),
        };
        let classes = [
            claim_class,
            self.is_proved.then_some("proved"),
            self.is_disputed.then_some("disputed"),
            self.is_selected.then_some("chosen"),
        ];
        let labels =
            [Some(claim_label), self.is_proved.then_some(text.proved), self.is_disputed.then_some(text.disputed)];
        GridCell {
            class: classes.iter().flatten().join(" "),
            label: format!("{}: {}", numbers::serialize(heaps), labels.iter().flatten().join(", ")),
            value: None,
        }
    }
}

/// With one heap, a strip of sizes. Otherwise heap A runs down and heap B across.
#[component]
pub fn ClaimGrid(page: Memo<DiscoveryPage>, config: DiscoveryConfig, shows_solution: RwSignal<bool>) -> impl IntoView {
    let runtime = use_runtime();
    let language = runtime.language();
    let is_strip = config.is_one_heap;
    let column_count = config.max_heap_sizes().get(1).map_or(STRIP_COLUMN_COUNT, |&max| max as usize + 1);
    let positions = create_memo(move || config.list_positions(page.read().selected.get(2).copied()));
    let cursor =
        create_memo(move || positions.read().iter().position(|heaps| *heaps == page.read().selected).unwrap_or(0));
    let select = move |index: usize| {
        let heaps = positions.read_untracked().get(index).cloned();
        if let Some(heaps) = heaps {
            runtime.dispatch::<DiscoveryPage>(DiscoveryAction::Select(heaps));
        }
    };
    let cells = create_memo(move || {
        let page = page.read();
        let disputed = list_disputed(&page.config.map, &page.claims);
        let to_cell = |heaps: &Vec<u64>| {
            let claim = page.claims.get(heaps);
            let state = if shows_solution.get() {
                SquareState { is_favourable: Some(page.config.is_favourable(heaps)), ..SquareState::default() }
            } else {
                SquareState {
                    is_favourable: claim.map(|claim| claim.is_favourable),
                    is_proved: claim.is_some_and(|claim| claim.is_proved),
                    is_disputed: disputed.contains(heaps),
                    is_selected: false,
                }
            };
            SquareState { is_selected: *heaps == page.selected, ..state }.to_cell(heaps, language)
        };
        positions.read().iter().map(to_cell).collect()
    });
    view! {
        <KeyboardGrid
            label=use_text(&DISCOVER_TEXT).map
            class=if is_strip { "map blank strip" } else { "map blank" }
            column_count
            cells
            cursor
            on_move=select
            on_activate=select
            is_strip
        />
    }
}
