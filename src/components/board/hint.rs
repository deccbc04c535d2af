//! The data that the hint draws: bundles, binary digits and column sums.

use nim_game::{HeapId, ObjectSet, Run};
use nim_solver::{Basis, Reason, ValueKind};

use super::bundles::{self, Bundle};
use super::content::{BoardContent, HintMode};

/// The number of columns when the learner selects the bundles.
pub const MANUAL_BUNDLE_COLUMNS: u32 = 4;
/// More rows of digits would push a heap's objects out of view.
const MAX_ROWS_PER_HEAP: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct HintData {
    pub reason: Reason,
    /// Each run, with its value.
    pub values: Vec<(Run, u64)>,
    pub bundles: Vec<Bundle>,
    pub column_count: u32,
    /// The sums of the columns below this one are hidden.
    pub first_summed_column: u32,
    /// One bit for each column whose visible sum is not 0.
    odd_columns: u64,
    pub is_preview: bool,
}

/// One cell in a row of binary digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digit {
    /// `None` if the digit is hidden.
    pub value: Option<u64>,
    pub is_odd_column: bool,
}

impl HintData {
    /// Describes the position after `pending` if that is a legal move, and otherwise the current position.
    pub fn from_content(content: &BoardContent, pending: &ObjectSet) -> Option<Self> {
        let (column_count, first_summed_column) = match content.hint_mode {
            HintMode::Hidden => return None,
            HintMode::Full => (content.column_count, 0),
            HintMode::FromColumn(column) => (content.column_count, column),
            HintMode::ManualBundles(_) => (MANUAL_BUNDLE_COLUMNS, MANUAL_BUNDLE_COLUMNS),
        };
        let preview = content.board.after(pending).ok();
        let board = preview.as_ref().unwrap_or(&content.board);
        let reason = board.position().reason();
        let (values, bundles) = match (content.hint_mode, reason.columns()) {
            (_, None) => Default::default(),
            (HintMode::ManualBundles(selected), _) => (
                board.runs().map(|run| (run, selected)).collect(),
                board.runs().flat_map(|run| bundles::split_run(&run, selected)).collect(),
            ),
            (_, Some(columns)) => (
                board.runs().map(|run| (run.clone(), columns.values[run.position_index])).collect(),
                bundles::split_board(board, columns),
            ),
        };
        let is_odd = |column: &u32| reason.columns().is_some_and(|columns| columns.excess(*column) > 0);
        let odd_columns = (first_summed_column..column_count).filter(is_odd).map(|column| 1 << column).sum();
        Some(Self {
            reason,
            values,
            bundles,
            column_count,
            first_summed_column,
            odd_columns,
            is_preview: preview.is_some(),
        })
    }

    /// Returns the value of each run in `heap`, or their Nim-sum if there are none or too many.
    pub fn list_heap_values(&self, heap: HeapId) -> Vec<u64> {
        let values: Vec<u64> =
            self.values.iter().filter(|(run, _)| run.heap == heap).map(|&(_, value)| value).collect();
        let is_single_row = !(1..=MAX_ROWS_PER_HEAP).contains(&values.len()) && self.reason.columns().is_some();
        if is_single_row { vec![values.iter().fold(0, |sum, value| sum ^ value)] } else { values }
    }

    /// Whether a run's value differs from its length, and so needs a badge.
    pub fn has_hidden_values(&self) -> bool {
        self.reason.columns().is_some_and(|columns| columns.kind != ValueKind::Size)
    }

    /// Returns the size of `heap` in the nearest safe pair, in Wythoff's game.
    pub fn get_safe_size(&self, heap: HeapId) -> Option<u64> {
        match self.reason.basis {
            Basis::SafePair(pair) => pair.get(heap.0).copied(),
            Basis::Columns(_) => None,
        }
    }

    /// Returns the digits of `value`, least significant first.
    pub fn to_digits(&self, value: u64) -> Vec<Digit> {
        self.build_row(|column| Some(value >> column & 1))
    }

    /// Returns the column sums, least significant first.
    pub fn list_column_sums(&self) -> Vec<Digit> {
        self.build_row(|column| {
            self.reason.columns().filter(|_| column >= self.first_summed_column).map(|columns| columns.excess(column))
        })
    }

    fn build_row(&self, digit: impl Fn(u32) -> Option<u64>) -> Vec<Digit> {
        (0..self.column_count)
            .map(|column| Digit { value: digit(column), is_odd_column: self.odd_columns >> column & 1 == 1 })
            .collect()
    }
}
