//! The state that a page shares between its board, its Take button and its hint.

use leptos::html;
use leptos::prelude::*;
use nim_game::{HeapId, MAX_HEAPS, MoveError, ObjectIndex, ObjectSet};
use web_sys::Element;

use super::content::BoardContent;
use super::overlay::Overlay;
use super::selection::{Input, Selection};
use crate::components::reactive::on_change;
use crate::platform::dom;
use crate::runtime::create_memo;

#[derive(Default)]
struct InputState {
    selection: Selection,
    /// Why the last input was rejected.
    error: Option<MoveError>,
    /// In Unix milliseconds.
    last_digit_time: u64,
}

#[derive(Clone, Copy)]
pub struct BoardHandle {
    pub content: Memo<BoardContent>,
    pub overlay: Memo<Overlay>,
    /// The container of each heap's objects.
    rows: [NodeRef<html::Div>; MAX_HEAPS],
    input: RwSignal<InputState>,
    on_move: Callback<ObjectSet>,
}

impl BoardHandle {
    pub fn new(content: Memo<BoardContent>, on_move: Callback<ObjectSet>) -> Self {
        let input = RwSignal::new(InputState::default());
        let handle = Self {
            content,
            overlay: create_memo(move || Overlay::new(&content.read(), &input.read().selection)),
            rows: std::array::from_fn(|_| NodeRef::new()),
            input,
            on_move,
        };
        // A selection is valid only for the board on which it was made.
        on_change(
            move || content.with(|content| (content.board.clone(), content.is_active)),
            move |(board, _), _| {
                let mut input = input.write();
                input.selection.reset(board);
                input.error = None;
            },
        );
        on_change(move || handle.find_highlighted(), move |&object, _| handle.scroll_to(object));
        handle
    }

    /// Returns the object that should be visible on a board that scrolls.
    fn find_highlighted(self) -> Option<ObjectIndex> {
        let content = self.content.read();
        let highlights = [content.suggested, content.played, content.computer_move, content.just_taken];
        self.overlay.read().cursor.or(highlights.iter().find_map(ObjectSet::first))
    }

    fn scroll_to(self, object: Option<ObjectIndex>) {
        if let Some(object) = object {
            request_animation_frame(move || _ = self.find_element(object).inspect(dom::scroll_into_view));
        }
    }

    pub(super) fn get_row(self, heap: HeapId) -> NodeRef<html::Div> {
        self.rows[heap.0]
    }

    pub(super) fn find_element(self, object: ObjectIndex) -> Option<Element> {
        self.get_row(object.heap).try_get_untracked()??.children().item(object.index as u32)
    }

    pub(super) fn apply_input(self, input: Input) {
        let is_hover = matches!(input, Input::Hover(_));
        if !is_hover && !self.content.read_untracked().is_active {
            return;
        }
        let result = self.input.write().selection.apply(&self.content.read_untracked().board, input);
        if !is_hover {
            self.input.write().error = result.err();
        }
        if let Ok(Some(taken)) = result {
            self.on_move.run(taken);
        }
    }

    /// Records a digit typed at `time`, and returns the milliseconds since the previous one.
    pub(super) fn record_digit_time(self, time: u64) -> u64 {
        time.abs_diff(std::mem::replace(&mut self.input.write_untracked().last_digit_time, time))
    }

    pub(super) fn error(self) -> Option<MoveError> {
        self.input.read().error
    }
}
