//! One heap: its label, its objects and its digits.

use leptos::ev::{Event, MouseEvent, PointerEvent};
use leptos::prelude::*;
use nim_game::{HeapId, ObjectIndex};
use web_sys::Element;

use super::cells::{Cell, Pairing};
use super::digits::HeapDigits;
use super::handle::BoardHandle;
use super::selection::Input;
use crate::components::art::get_drawing_class;
use crate::components::reactive::DynamicText;
use crate::runtime::{create_memo, use_phrases};

#[component]
pub fn HeapView(handle: BoardHandle, heap: HeapId) -> impl IntoView {
    let BoardHandle { content, overlay, .. } = handle;
    let phrases = use_phrases();
    let count = create_memo(move || content.read().board.remaining().count_in(heap));
    // During a preview the label matches the digits beside it.
    let previewed_count = create_memo(move || {
        overlay.with(|overlay| if overlay.preview().is_some() { overlay.pending.count_in(heap) } else { 0 })
    });
    let rule = content.read_untracked().variant.get_heap_rule(heap).map(|rule| phrases.describe_heap_rule(rule));
    let is_spent = move || count.get() == 0 && content.read().just_taken.count_in(heap) == 0;
    view! {
        <div
            class="heap"
            role="group"
            aria-label=move || format!("{} {heap}: {}", phrases.text().heap, phrases.format_count(count.get()))
            data-heap=heap.0.to_string()
            data-count=move || count.get().to_string()
            class:spent=is_spent
            data-current=move || overlay.read().current_heap == heap
        >
            <div class="label" aria-hidden="true">
                <span class="letter">{heap.to_string()}</span>
                <strong class:previewed=move || { previewed_count.get() > 0 }>
                    <DynamicText text=move || (count.get() - previewed_count.get()).to_string() />
                </strong>
            </div>
            {rule.map(|rule| view! { <span class="heap-rule">{rule}</span> })}
            <ObjectRow handle heap />
            <HeapDigits handle heap />
        </div>
    }
}

#[derive(Clone, Copy, Default)]
struct PointerState {
    /// Safari reports every click as a mouse's, so the preceding `pointerdown` decides.
    is_mouse: bool,
    drag_start: Option<ObjectIndex>,
}

/// The objects of `heap`. Their events are handled once, on the container.
#[component]
fn ObjectRow(handle: BoardHandle, heap: HeapId) -> impl IntoView {
    let phrases = use_phrases();
    let cells = create_memo(move || Cell::list_for_heap(heap, &handle.content.read(), &handle.overlay.read()));
    let allows_gaps = handle.content.read_untracked().board.rule_at(heap).gaps;
    let pointer = StoredValue::new(PointerState::default());
    let find_object = move |event: &Event| {
        Some(ObjectIndex { heap, index: event_target::<Element>(event).get_attribute("data-object")?.parse().ok()? })
    };
    let on_down = move |event: PointerEvent| {
        let drag_start = if allows_gaps { find_object(&event) } else { None };
        pointer.set_value(PointerState { is_mouse: event.pointer_type() == "mouse", drag_start });
        if allows_gaps {
            // A touch is captured by its first target, so no other object would get `pointerover`.
            _ = event_target::<Element>(&event).release_pointer_capture(event.pointer_id());
        }
    };
    let on_over = move |event: PointerEvent| {
        let drag_start = if event.buttons() > 0 { pointer.get_value().drag_start } else { None };
        match (drag_start, find_object(&event)) {
            (Some(from), Some(to)) if from != to => handle.apply_input(Input::Drag(from, to)),
            (None, object) if event.pointer_type() == "mouse" => handle.apply_input(Input::Hover(object)),
            _ => {}
        }
    };
    // Moves are made on `click`, which a touch that scrolls does not fire.
    let on_click = move |event: MouseEvent| {
        let is_mouse = std::mem::take(&mut pointer.write_value().is_mouse);
        match find_object(&event) {
            // The second click of a double click may hit an object that has just appeared.
            Some(_) if is_mouse && event.detail() > 1 => {}
            Some(object) if is_mouse => handle.apply_input(Input::Click(object)),
            Some(object) => handle.apply_input(Input::Tap(object)),
            None => {}
        }
    };
    let render_object = move |(index, cell): (usize, &Cell)| {
        view! {
            <span
                class=format_classes(ObjectIndex { heap, index }, *cell)
                role=cell.is_present.then_some("button")
                aria-label=cell.is_present.then(|| phrases.describe_object(index))
                data-object=cell.is_present.then(|| index.to_string())
                data-badge=cell.badge.map(|badge| badge.to_string())
            />
        }
    };
    view! {
        <div
            class=if allows_gaps { "objects row" } else { "objects" }
            node_ref=handle.get_row(heap)
            on:pointerdown=on_down
            on:pointerup=move |_| pointer.write_value().drag_start = None
            on:pointerover=on_over
            on:pointerleave=move |_| handle.apply_input(Input::Hover(None))
            on:click=on_click
        >
            // Objects contain no text, so Leptos can patch them in place, with one effect for the heap.
            {move || cells.read().iter().enumerate().map(render_object).collect_view().into_any()}
        </div>
    }
}

fn format_classes(object: ObjectIndex, cell: Cell) -> String {
    let mut classes = format!("object {}", get_drawing_class(object));
    let mut add_class = |is_set, class| classes += if is_set { class } else { "" };
    add_class(!cell.is_present, " gone");
    add_class(cell.is_just_taken, " just-taken");
    add_class(cell.is_out_of_reach, " out-of-reach");
    add_class(cell.is_computer_target, " aimed-at");
    add_class(cell.is_pending, " pending");
    add_class(cell.is_marked, " marked");
    add_class(cell.is_played, " played");
    add_class(cell.is_suggested, " suggested");
    add_class(cell.has_cursor, " cursor");
    if let Some(bundle) = cell.bundle {
        add_class(bundle.is_first, " opens");
        add_class(bundle.is_last, " closes");
        add_class(bundle.pairing == Pairing::Paired, " paired");
        add_class(bundle.pairing == Pairing::Unpaired, " unpaired");
        classes += &format!(" bundle c{}", bundle.column);
    }
    classes
}
