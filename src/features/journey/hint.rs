//! The first step of help: a description of the position that a winning move leaves.

use itertools::Itertools;
use nim_solver::{LastMove, Position, ValueKind};

/// Ordered from simplest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintKind {
    TakeAll,
    LeaveOne,
    OddSingles,
    Multiple(u64),
    TwoEqualRuns,
    TwoEqualHeaps,
    OneTwoThree,
    Pairs,
    PairsAndOneTwoThree,
    Bundles,
    /// The verdict depends on values other than the sizes.
    Values,
    NoWin,
}

impl HintKind {
    pub fn from_position(position: &Position) -> Self {
        const MAX_MOVES_EXAMINED: usize = 64;
        let successors = position.winning_moves().take(MAX_MOVES_EXAMINED).flat_map(|win| position.after(&win));
        successors.map(|next| Self::classify(&next)).min().unwrap_or(Self::NoWin)
    }

    fn classify(next: &Position) -> Self {
        let sizes = next.heaps().iter().copied().filter(|&size| size > 0).sorted_unstable().collect_vec();
        let unpaired =
            sizes.iter().dedup_with_count().filter(|(count, _)| count % 2 == 1).map(|(_, &size)| size).collect_vec();
        let kind = next.reason().columns().map(|columns| columns.kind);
        match (&sizes[..], &unpaired[..], kind) {
            ([], ..) => Self::TakeAll,
            ([1], ..) => Self::LeaveOne,
            ([.., 1], ..) if next.last_move() == LastMove::Loses => Self::OddSingles,
            ([_], _, Some(ValueKind::Remainder(modulus))) if next.last_move() == LastMove::Wins => {
                Self::Multiple(modulus)
            }
            ([_, _], [], _) if next.move_rule().gaps => Self::TwoEqualRuns,
            ([_, _], [], _) => Self::TwoEqualHeaps,
            (_, [], _) => Self::Pairs,
            ([1, 2, 3], ..) => Self::OneTwoThree,
            (_, [1, 2, 3], _) => Self::PairsAndOneTwoThree,
            (.., Some(ValueKind::Size)) => Self::Bundles,
            _ => Self::Values,
        }
    }
}
