//! A grid of cells with a cursor that the arrow keys move.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use web_sys::Element;

use super::controls::Slider;
use super::focus::{FocusFallback, register_focus_fallback};
use super::keyboard::has_modifier;
use super::reactive::DynamicText;
use crate::i18n::{Message, RULES_TEXT};
use crate::runtime::{create_memo, use_text};

/// What one cell shows.
#[derive(Clone, Default, PartialEq)]
pub struct GridCell {
    pub class: String,
    pub label: String,
    /// Drawn by the stylesheet.
    pub value: Option<u64>,
}

/// Cells are numbered row by row from 0, and each has the id `square-<index>`.
#[component]
pub fn KeyboardGrid(
    label: Message,
    #[prop(default = "map")] class: &'static str,
    column_count: usize,
    cells: Memo<Vec<GridCell>>,
    #[prop(into)] cursor: Signal<usize>,
    #[prop(into)] on_move: Callback<usize>,
    /// Called for a click, Enter or Space.
    #[prop(into)]
    on_activate: Callback<usize>,
    /// One sequence that wraps from row to row: cells show their index, and there are no headings.
    #[prop(optional)]
    is_strip: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let on_key = move |event: KeyboardEvent| {
        let from = cursor.get_untracked();
        let is_in_row = |to: &usize| is_strip || to / column_count == from / column_count;
        let target = match event.key().as_str() {
            _ if has_modifier(&event) => return,
            "Enter" | " " => {
                on_activate.run(from);
                None
            }
            "ArrowUp" => from.checked_sub(column_count),
            "ArrowDown" => Some(from + column_count),
            "ArrowLeft" => from.checked_sub(1).filter(is_in_row),
            "ArrowRight" => Some(from + 1).filter(is_in_row),
            _ => return,
        };
        event.prevent_default();
        if let Some(index) = target.filter(|&index| is_cell_visible(index)) {
            on_move.run(index);
        }
    };
    let on_click = move |event: MouseEvent| {
        let cell = event_target::<Element>(&event).closest("[role=gridcell]").ok().flatten();
        if let Some(index) = cell.and_then(|cell| cell.id().strip_prefix(CELL_ID_PREFIX)?.parse().ok()) {
            on_activate.run(index);
        }
    };
    let rows = (0..cells.read_untracked().len() / column_count).map(|row| {
        let first_index = row * column_count;
        let cells = create_memo(move || cells.read()[first_index..first_index + column_count].to_vec());
        view! { <GridRow row first_index cells is_strip /> }
    });
    view! {
        <div
            class=class
            role="grid"
            tabindex="0"
            node_ref=register_focus_fallback(FocusFallback::MainButton)
            aria-label=label
            aria-activedescendant=move || to_cell_id(cursor.get())
            on:keydown=on_key
            on:click=on_click
        >
            {(!is_strip).then(|| view! { <ColumnHeaders column_count /> })}
            {rows.collect_view()}
            {children.map(|children| children())}
        </div>
    }
}

const CELL_ID_PREFIX: &str = "square-";

fn to_cell_id(index: usize) -> String {
    format!("{CELL_ID_PREFIX}{index}")
}

/// The stylesheet hides the last rows and columns on a narrow screen.
fn is_cell_visible(index: usize) -> bool {
    document().get_element_by_id(&to_cell_id(index)).is_some_and(|cell| cell.client_width() > 0)
}

#[component]
fn ColumnHeaders(column_count: usize) -> impl IntoView {
    let render_header = |column: usize| view! { <span role="columnheader">{column.to_string()}</span> };
    view! {
        <div role="row">
            <span role="columnheader">"A\\B"</span>
            {(0..column_count).map(render_header).collect_view()}
        </div>
    }
}

#[component]
fn GridRow(row: usize, first_index: usize, cells: Memo<Vec<GridCell>>, is_strip: bool) -> impl IntoView {
    let render_cell = move |(index, cell): (usize, GridCell)| {
        view! {
            <span id=to_cell_id(index) role="gridcell" class=cell.class aria-label=cell.label data-value=cell.value>
                {is_strip.then(|| index.to_string())}
            </span>
        }
    };
    view! {
        <div role="row">
            {(!is_strip).then(|| view! { <span role="rowheader">{row.to_string()}</span> })}
            // A cell's text never changes, so Leptos can patch the cells in place.
            {move || (first_index..).zip(cells.get()).map(render_cell).collect_view()}
        </div>
    }
}

/// The size of a third heap, for a grid over the first two.
#[component]
pub fn ThirdHeapSlider(
    max: u64,
    #[prop(into)] value: Signal<u64>,
    #[prop(into)] on_change: Callback<u64>,
) -> impl IntoView {
    view! {
        <div class="third">
            <Slider
                label=use_text(&RULES_TEXT).third_heap
                max=max as usize
                value=move || value.get() as usize
                on_change=move |size: usize| on_change.run(size as u64)
            />
            <p>
                <DynamicText text=move || value.get().to_string() />
            </p>
        </div>
    }
}
