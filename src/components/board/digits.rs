//! The binary columns beside the heaps, and the same data as a table for screen readers.

use leptos::prelude::*;
use nim_game::{HeapId, ObjectSet};

use super::content::{BoardContent, HintMode};
use super::handle::BoardHandle;
use super::hint::{Digit, HintData};
use crate::components::controls::TextTable;
use crate::components::reactive::{DynamicText, Keyed};
use crate::i18n::{HINT_TEXT, Phrases};
use crate::runtime::{create_memo, use_phrases};

/// Reads the visible hint, or returns the default while there is none.
fn read_hint<T: Default>(handle: BoardHandle, read: impl FnOnce(&HintData) -> T) -> T {
    handle.overlay.read().hint.as_ref().map_or_default(read)
}

/// `digits` are ordered least significant first.
#[component]
fn DigitRow(column_count: u32, digits: Memo<Vec<Digit>>) -> impl IntoView {
    let render_digit = |column: u32| {
        let digit = move || digits.read().get(column as usize).copied();
        let value = move || digit().and_then(|digit| digit.value);
        let class = move || {
            let zero = if value() == Some(0) { " zero" } else { "" };
            let odd = if digit().is_some_and(|digit| digit.is_odd_column) { " odd" } else { "" };
            format!("c{column}{zero}{odd}")
        };
        let text = create_memo(move || value().map_or("?".to_owned(), |value| value.to_string()));
        view! { <span class=class prop:textContent=move || text.get() /> }
    };
    view! { <div class="digit-line">{(0..column_count).rev().map(render_digit).collect_view()}</div> }
}

#[component]
pub fn HeapDigits(handle: BoardHandle, heap: HeapId) -> impl IntoView {
    let layout = move || read_hint(handle, |hint| (hint.list_heap_values(heap).len(), hint.column_count));
    let render_rows = move |(row_count, column_count): (usize, u32)| {
        let render_row = |index: usize| {
            let to_digits = move |hint: &HintData| {
                hint.list_heap_values(heap).get(index).map_or_default(|&value| hint.to_digits(value))
            };
            view! { <DigitRow column_count digits=create_memo(move || read_hint(handle, to_digits)) /> }
        };
        (0..row_count).map(render_row).collect_view()
    };
    view! {
        <div class="digits" aria-hidden="true">
            <Keyed key=move || read_hint(handle, |hint| hint.get_safe_size(heap)) let:size>
                {size.map(|size| view! { <strong>{format!("→ {size}")}</strong> })}
            </Keyed>
            <Keyed key=layout children=render_rows />
        </div>
    }
}

/// The bundle size of each column.
#[component]
pub fn ColumnHeading(handle: BoardHandle) -> impl IntoView {
    let render_size = |column: u32| view! { <span class=format!("c{column}")>{(1u64 << column).to_string()}</span> };
    let render_heading = move |column_count: u32| {
        view! {
            <div class="column-heading" aria-hidden="true">
                <div class="digit-line">{(0..column_count).rev().map(render_size).collect_view()}</div>
            </div>
        }
    };
    view! {
        <Keyed key=move || read_hint(handle, |hint| hint.column_count) let:column_count>
            {(column_count > 0).then(|| render_heading(column_count))}
        </Keyed>
    }
}

#[component]
pub fn ColumnSums(handle: BoardHandle) -> impl IntoView {
    let phrases = use_phrases();
    let label =
        move || read_hint(handle, |hint| hint.reason.columns().map_or_default(|sums| phrases.describe_sum(sums)));
    let decimal = move || {
        read_hint(handle, |hint| match hint.reason.nim_sum() {
            Some(sum) if hint.first_summed_column == 0 => format!(" = {sum}"),
            _ => String::new(),
        })
    };
    let column_count = move || match handle.content.read().hint_mode {
        HintMode::ManualBundles(_) => 0,
        _ => read_hint(handle, |hint| hint.column_count),
    };
    let render_sums = move |column_count: u32| {
        view! {
            <div class="column-sum" aria-hidden="true">
                <strong>
                    <DynamicText text=label />
                </strong>
                <DigitRow column_count digits=create_memo(move || read_hint(handle, HintData::list_column_sums)) />
                <strong class="decimal">
                    <DynamicText text=decimal />
                </strong>
            </div>
        }
    };
    view! {
        <Keyed key=column_count let:column_count>
            {(column_count > 0).then(|| render_sums(column_count))}
        </Keyed>
    }
}

/// Always describes the current position, never a preview.
#[component]
pub fn HintTable(handle: BoardHandle) -> impl IntoView {
    let phrases = use_phrases();
    view! {
        <div class="unseen">
            <Keyed key=move || tabulate_hint(&handle.content.read(), phrases) let:table>
                {table.map(|(headings, rows)| view! { <TextTable headings rows /> })}
            </Keyed>
        </div>
    }
}

/// Returns the headings and the rows.
fn tabulate_hint(content: &BoardContent, phrases: Phrases) -> Option<(Vec<String>, Vec<Vec<String>>)> {
    if matches!(content.hint_mode, HintMode::ManualBundles(_)) {
        return None;
    }
    let hint = HintData::from_content(content, &ObjectSet::default())?;
    let columns = hint.reason.columns()?;
    let build_row = |name: String, value: String, get_digit: &dyn Fn(u32) -> u64| {
        let mut row = vec![name, value];
        row.extend((0..columns.width()).rev().map(|column| get_digit(column).to_string()));
        row
    };
    let mut rows = Vec::new();
    for heap in content.board.heaps() {
        for value in hint.list_heap_values(heap) {
            rows.push(build_row(heap.to_string(), value.to_string(), &|column| value >> column & 1));
        }
    }
    if content.hint_mode == HintMode::Full {
        let decimal = columns.nim_sum().map_or_default(|sum| sum.to_string());
        rows.push(build_row(phrases.describe_sum(columns), decimal, &|column| columns.excess(column)));
    }
    let value_heading = HINT_TEXT.get(phrases.language).value;
    Some((build_row(phrases.text().heap.to_owned(), value_heading.to_owned(), &|column| 1 << column), rows))
}
