//! The appearance of each object index in a heap.

use nim_game::{HeapId, ObjectIndex};

use super::content::BoardContent;
use super::hint::HintData;
use super::overlay::Overlay;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub is_present: bool,
    pub is_just_taken: bool,
    /// No legal move takes this object.
    pub is_out_of_reach: bool,
    pub is_computer_target: bool,
    pub is_pending: bool,
    pub is_marked: bool,
    pub is_played: bool,
    pub is_suggested: bool,
    pub has_cursor: bool,
    pub bundle: Option<BundleMember>,
    /// A bundle's size or a run's value, on its first object.
    pub badge: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BundleMember {
    pub column: u32,
    pub pairing: Pairing,
    pub is_first: bool,
    pub is_last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    /// The sum of the bundle's column is hidden.
    Unknown,
    Paired,
    Unpaired,
}

impl Cell {
    pub fn list_for_heap(heap: HeapId, content: &BoardContent, overlay: &Overlay) -> Vec<Self> {
        let board = &content.board;
        let max_count =
            if board.is_single_click_at(heap) { board.list_legal_counts(heap).pop().unwrap_or(0) } else { usize::MAX };
        let cell = |object: ObjectIndex| Self {
            is_out_of_reach: content.turn.is_some()
                && object.index < board.remaining().count_in(heap).saturating_sub(max_count),
            is_computer_target: content.computer_move.contains(object),
            is_present: content.board.remaining().contains(object),
            is_just_taken: content.just_taken.contains(object),
            is_pending: overlay.pending.contains(object),
            is_marked: overlay.marked.contains(object),
            is_played: content.played.contains(object),
            is_suggested: content.suggested.contains(object),
            has_cursor: overlay.cursor == Some(object),
            bundle: None,
            badge: None,
        };
        let mut cells: Vec<Self> =
            (0..content.board.initial_size(heap)).map(|index| cell(ObjectIndex { heap, index })).collect();
        if let Some(hint) = &overlay.hint {
            apply_hint(&mut cells, hint, heap);
        }
        // In a dense layout a badge covers its object, and a 1 on a single object is redundant.
        if super::layout::is_dense(board.initial_sizes()) {
            for run in board.remaining().runs(heap).filter(|run| run.len() == 1) {
                cells[run.start].badge.take_if(|badge| *badge == 1);
            }
        }
        cells
    }
}

fn apply_hint(cells: &mut [Cell], hint: &HintData, heap: HeapId) {
    for bundle in hint.bundles.iter().filter(|bundle| bundle.heap == heap) {
        let pairing = match bundle.is_unpaired {
            _ if bundle.column < hint.first_summed_column => Pairing::Unknown,
            true => Pairing::Unpaired,
            false => Pairing::Paired,
        };
        for (index, cell) in cells.iter_mut().enumerate().take(bundle.span.end).skip(bundle.span.start) {
            let (is_first, is_last) = (index == bundle.span.start, index + 1 == bundle.span.end);
            cell.bundle = Some(BundleMember { column: bundle.column, pairing, is_first, is_last });
            cell.badge = is_first.then_some(bundle.span.len() as u64);
        }
    }
    if hint.has_hidden_values() {
        for (run, value) in hint.values.iter().filter(|(run, _)| run.heap == heap) {
            cells[run.span.start].badge = Some(*value);
        }
    }
}
