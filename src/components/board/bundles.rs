//! Heaps as bundles of 1, 2, 4, 8… objects, one for each set bit of their size.

use std::ops::Range;

use nim_game::{Board, HeapId, Run};
use nim_solver::{Columns, ValueKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bundle {
    pub heap: HeapId,
    pub span: Range<usize>,
    /// The base-2 logarithm of the bundle's size.
    pub column: u32,
    /// True for the last bundles of a column whose sum is not 0.
    pub is_unpaired: bool,
}

/// Returns the bundles of `board`, or none if the verdict depends on values other than sizes.
pub fn split_board(board: &Board, columns: &Columns) -> Vec<Bundle> {
    if columns.kind != ValueKind::Size {
        return Vec::new();
    }
    let mut bundles: Vec<Bundle> = board.runs().flat_map(|run| split_run(&run, run.span.len() as u64)).collect();
    for column in 0..columns.width() {
        let from_last = bundles.iter_mut().rev().filter(|bundle| bundle.column == column);
        for bundle in from_last.take(columns.excess(column) as usize) {
            bundle.is_unpaired = true;
        }
    }
    bundles
}

/// Returns the bundles that add up to `value`, largest first, from the start of `run`.
pub fn split_run(run: &Run, value: u64) -> impl Iterator<Item = Bundle> + use<> {
    let (heap, mut start) = (run.heap, run.span.start);
    (0..value.bit_width()).rev().filter(move |column| value >> column & 1 == 1).map(move |column| {
        let span = start..start + (1 << column);
        start = span.end;
        Bundle { heap, span, column, is_unpaired: false }
    })
}
