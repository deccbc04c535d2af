//! What is drawn over the objects: the partial move, and the hint for the position after it.

use nim_game::{HeapId, ObjectIndex, ObjectSet};

use super::content::BoardContent;
use super::hint::HintData;
use super::selection::Selection;

#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    pub marked: ObjectSet,
    /// What a click at the pointer would take.
    pub pending: ObjectSet,
    pub cursor: Option<ObjectIndex>,
    pub current_heap: HeapId,
    pub hint: Option<HintData>,
}

impl Overlay {
    pub fn new(content: &BoardContent, selection: &Selection) -> Self {
        let idle = Selection::default();
        let selection = if content.is_active { selection } else { &idle };
        let pending = selection.pending(&content.board);
        Self {
            marked: selection.marked(&content.board),
            pending,
            cursor: selection.cursor(),
            current_heap: selection.heap(),
            hint: HintData::from_content(content, &pending),
        }
    }

    /// The hint, if it describes the position after the pending move.
    pub fn preview(&self) -> Option<&HintData> {
        self.hint.as_ref().filter(|hint| hint.is_preview)
    }
}
