use std::{error::Error, fmt};

/// Why a game and some heaps do not make a [`Position`](crate::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupError {
    /// A limit, a take or `k` is 0, or the set of takes is empty.
    NothingToTake,
    /// The game is played on a fixed number of heaps: two in Wythoff's, one for each rule on a mixed table.
    HeapCount {
        /// The required number of heaps.
        expected: usize,
    },
    /// A take set reached neither the largest heap nor a period within
    /// [`Grundy::MAX_STEPS`](crate::Grundy::MAX_STEPS), or a custom game is beyond the limits of
    /// [`Grundy::of_custom`](crate::Grundy::of_custom). The rules of a mixed position share these step
    /// limits.
    TableTooLarge,
    /// Misère play of a mixed table or a custom game, which Grundy values do not decide.
    NormalPlayOnly,
    /// A mixed table holds Moore's Nim, Wythoff's game or another mixed table.
    NotMixable,
}

/// Why a [`Move`](crate::Move) cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IllegalMove {
    /// It takes nothing, or names a heap and takes nothing from it.
    Empty,
    /// It names a heap that is not there.
    NoSuchHeap,
    /// It names a heap twice.
    HeapTwice,
    /// It reaches past the objects of a heap.
    NotEnough {
        /// The size of that heap.
        size: u64,
    },
    /// The rules do not allow taking that number.
    Count,
    /// It leaves a gap where the rules allow none, or in a custom game is at a place that they forbid.
    Gap,
    /// It touches more heaps than the rules allow.
    TooManyHeaps {
        /// The maximum number of heaps in a move.
        most: usize,
    },
    /// It takes different numbers where the rules ask for the same.
    Unequal,
}

/// Why some text is not a game, a [`LastMove`](crate::LastMove) or a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseError {
    /// It does not follow the notation.
    Unreadable,
    /// It names no known game, or is neither `wins` nor `loses`.
    UnknownName,
    /// A number or a heap's letters are beyond their integer type.
    TooLarge,
    /// It gives a place, which only [`Notation::to_move`](crate::Notation::to_move) can turn into a move.
    NeedsPosition,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NothingToTake => f.write_str("a move must take at least one object"),
            Self::HeapCount { expected } => write!(f, "this game needs exactly {expected} heaps"),
            Self::TableTooLarge => f.write_str("the Grundy values of these heaps are beyond the work limit"),
            Self::NormalPlayOnly => f.write_str("this game is solved only where the last move wins"),
            Self::NotMixable => f.write_str("each rule of a mixed table must be a game on one heap"),
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("a move must take at least one object"),
            Self::NoSuchHeap => f.write_str("there is no such heap"),
            Self::HeapTwice => f.write_str("a heap is named twice"),
            Self::NotEnough { size } => write!(f, "the heap holds only {size}"),
            Self::Count => f.write_str("the rules do not allow taking that number"),
            Self::Gap => f.write_str("the rules do not allow taking from that place"),
            Self::TooManyHeaps { most } => write!(f, "a move may touch at most {most} heap(s)"),
            Self::Unequal => f.write_str("the same number must come from each heap"),
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unreadable => "the text does not follow the notation",
            Self::UnknownName => "the name is not known",
            Self::TooLarge => "a number is too large",
            Self::NeedsPosition => "a place can be read only in a position",
        })
    }
}

impl Error for ParseError {}
impl Error for SetupError {}
impl Error for IllegalMove {}
