/// What a move takes from one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Take {
    /// The heap's index, from 0.
    pub heap: usize,
    /// How many adjacent objects go. It is 0 where a custom game only splits the heap.
    pub count: u64,
    /// How many objects stay after them: 0 takes from the end.
    pub after: u64,
}

/// One turn: a [`Take`] from each heap that it touches, in the order of the heaps.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(Vec<Take>);

/// A lazy sequence of moves, which may be far too long to collect.
pub type Moves<'a> = Box<dyn Iterator<Item = Move> + Send + 'a>;

/// A lazy sequence of moves on one heap, as `(count, after)` pairs.
pub(crate) type Takes<'a> = Box<dyn Iterator<Item = (u64, u64)> + Send + 'a>;

impl Take {
    /// The last `count` objects of a heap.
    pub fn last(heap: usize, count: u64) -> Self {
        Self { heap, count, after: 0 }
    }
}

impl Move {
    /// Takes the last `count` objects of a heap.
    pub fn take(heap: usize, count: u64) -> Self {
        Self::split(heap, count, 0)
    }

    /// Takes `count` adjacent objects and leaves `after` objects behind them.
    pub fn split(heap: usize, count: u64, after: u64) -> Self {
        Self(vec![Take { heap, count, after }])
    }

    /// What the move takes from each heap.
    pub fn takes(&self) -> &[Take] {
        &self.0
    }
}

/// A move on several heaps, given in any order.
impl FromIterator<Take> for Move {
    fn from_iter<I: IntoIterator<Item = Take>>(takes: I) -> Self {
        let mut takes = Vec::from_iter(takes);
        takes.sort_unstable();
        Self(takes)
    }
}
