//! The board's container, and the controls that belong to it.

use leptos::prelude::*;
use nim_game::{Family, HeapId};

use super::animation::RemovalAnimation;
use super::digits::{ColumnHeading, ColumnSums};
use super::handle::BoardHandle;
use super::heap::HeapView;
use super::keys::handle_key;
use super::layout::BoardLayout;
use super::selection::Input;
use crate::components::controls::{Alert, Button};
use crate::components::focus::{FocusFallback, register_focus_fallback};
use crate::components::reactive::{DynamicText, Keyed, When};
use crate::components::text::BOARD_TEXT;
use crate::i18n::{Phrases, join_sentences};
use crate::runtime::{create_memo, use_runtime, use_text};

/// `announcement` describes the game to a screen reader.
#[component]
pub fn BoardView(handle: BoardHandle, #[prop(into)] announcement: TextProp) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&BOARD_TEXT);
    let content = handle.content;
    // The objects' labels depend on the theme.
    let structure = move || {
        let content = content.read();
        (content.board.initial_sizes().to_vec(), content.variant.clone(), runtime.phrases().theme)
    };
    let key_help = move || if content.read().board.is_single_click() { text.keys } else { text.keys_with_marking };
    view! {
        <div class="board-area">
            <div
                class="board"
                role="application"
                tabindex="0"
                node_ref=register_focus_fallback(FocusFallback::Board)
                aria-label=text.board
                aria-describedby="board-keys"
                data-board=""
                data-game=move || content.read().params.clone()
                data-side=move || content.read().local_player.map(|player| player.to_string())
                data-turn=move || content.read().turn.map_or("over".to_owned(), |player| player.to_string())
                data-winner=move || content.read().winner.map(|player| player.to_string())
                data-active=move || content.read().is_active
                on:keydown=move |event| handle_key(handle, &event)
            >
                <Keyed key=structure let:structure>
                    <Heaps handle sizes=structure.0 />
                </Keyed>
            </div>
            <RemovalAnimation handle />
            <p id="board-keys">
                <DynamicText text=key_help />
            </p>
            <div class="unseen" aria-live="polite">
                <p>
                    <DynamicText text=announcement />
                </p>
                <p>
                    <DynamicText text=move || describe_selection(handle, runtime.phrases()) />
                </p>
            </div>
        </div>
    }
}

/// Describes the cursor and the marked objects to a screen reader.
fn describe_selection(handle: BoardHandle, phrases: Phrases) -> String {
    let (content, overlay) = (handle.content.read(), handle.overlay.read());
    let cursor = overlay.cursor.filter(|object| content.board.rule_at(object.heap).gaps);
    let cursor = cursor.map_or_default(|object| phrases.describe_object(object.index) + ".");
    if overlay.marked.is_empty() {
        return cursor;
    }
    let marked = phrases.describe_move(&content.board, &overlay.marked);
    join_sentences(&[&cursor, BOARD_TEXT.get(phrases.language).marked, &marked])
}

#[component]
fn Heaps(handle: BoardHandle, sizes: Vec<usize>) -> impl IntoView {
    let allows_gaps = handle.content.read_untracked().board.position().move_rule().gaps;
    let is_mixed = handle.content.read_untracked().variant.family() == Family::Mixed;
    let BoardLayout { portrait, landscape, is_dense } = BoardLayout::new(&sizes, allows_gaps);
    let is_small = sizes.len() <= 4 && sizes.iter().all(|&size| size <= 7);
    let wraps = portrait.row_count > sizes.len();
    let is_tight = portrait.column_count > 5;
    let digit_count =
        create_memo(move || handle.overlay.read().hint.as_ref().map_or(0, |hint| hint.column_count.max(3) as usize));
    let heaps = (0..sizes.len()).map(|heap| view! { <HeapView handle heap=HeapId(heap) /> });
    view! {
        <div
            class="heaps"
            data-mixed=is_mixed
            data-crowded=is_dense
            data-hinted=move || { digit_count.get() > 0 }
            data-small=is_small
            data-wraps=wraps
            data-tight=is_tight
            style=("--tall-across", portrait.column_count.to_string())
            style=("--tall-down", portrait.row_count.to_string())
            style=("--wide-across", landscape.column_count.to_string())
            style=("--wide-down", landscape.row_count.to_string())
            style=("--heaps", sizes.len().to_string())
            style=("--digits", move || digit_count.get().to_string())
        >
            <ColumnHeading handle />
            {heaps.collect_view()}
            <ColumnSums handle />
        </div>
    }
}

/// Says why the last input was rejected. A page places it where it covers no object.
#[component]
pub fn MoveErrorAlert(handle: BoardHandle) -> impl IntoView {
    let runtime = use_runtime();
    let describe = move |error| runtime.phrases().describe_rejected_move(&handle.content.read().variant, error);
    view! { <Alert message=move || handle.error().map(describe) /> }
}

#[component]
pub fn TakeButton(handle: BoardHandle) -> impl IntoView {
    let count = create_memo(move || handle.overlay.read().marked.count());
    let has_marks = Signal::derive(move || count.get() > 0);
    let class = move || {
        if handle.content.read().board.is_single_click() {
            "button primary take optional"
        } else {
            "button primary take"
        }
    };
    view! {
        <Button class enabled=has_marks on_press=move || handle.apply_input(Input::Take)>
            <span>{use_text(&BOARD_TEXT).take}</span>
            <When condition=has_marks>
                <span class="count" aria-hidden="true">
                    <DynamicText text=move || count.get().to_string() />
                </span>
            </When>
        </Button>
    }
}
