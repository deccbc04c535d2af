use crate::moves::Takes;
use crate::{CustomGame, IllegalMove, Rng, Take};

/// How many objects a move may take from a heap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Counts {
    /// Any number.
    Any,
    /// From 1 to this number.
    UpTo(u64),
    /// One of these, in ascending order.
    OneOf(Vec<u64>),
}

/// The shape of a game's moves. Validating, enumerating and sampling moves all follow from it.
///
/// The moves of a [`CustomGame`] may depend on the heap's size, so its fields only bound them:
/// ask [`Position::moves`](crate::Position::moves) or [`Position::check`](crate::Position::check).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MoveRule {
    /// How many objects may go from a heap.
    pub counts: Counts,
    /// Whether they may go from the middle, which splits the heap.
    pub gaps: bool,
    /// The maximum number of heaps that a move may touch.
    pub heaps: usize,
    /// Whether each heap touched must lose the same number.
    pub equal: bool,
    custom: Option<CustomGame>,
}

impl Counts {
    /// Whether a move may take exactly `count`.
    pub fn allows(&self, count: u64) -> bool {
        match self {
            Self::Any => count > 0,
            Self::UpTo(max_take) => (1..=*max_take).contains(&count),
            Self::OneOf(takes) => takes.binary_search(&count).is_ok(),
        }
    }

    /// Returns the number of allowed counts that are at most `size`.
    fn count_allowed(&self, size: u64) -> u64 {
        match self {
            Self::Any => size,
            Self::UpTo(max_take) => size.min(*max_take),
            Self::OneOf(takes) => takes.partition_point(|&take| take <= size) as u64,
        }
    }

    fn nth(&self, index: u64) -> u64 {
        match self {
            Self::OneOf(takes) => takes[index as usize],
            _ => index + 1,
        }
    }

    /// At least one allowed count must be at most `size`.
    pub(crate) fn sample_count(&self, size: u64, rng: &mut Rng) -> u64 {
        self.nth(rng.u64(..self.count_allowed(size)))
    }
}

impl MoveRule {
    /// Takes from the end of one heap.
    pub(crate) fn one_heap(counts: Counts) -> Self {
        Self { counts, gaps: false, heaps: 1, equal: false, custom: None }
    }

    /// Takes any number from the ends of up to `heaps` heaps.
    pub(crate) fn several_heaps(heaps: usize, equal: bool) -> Self {
        Self { heaps, equal, ..Self::one_heap(Counts::Any) }
    }

    pub(crate) fn custom(game: CustomGame) -> Self {
        Self { gaps: true, custom: Some(game), ..Self::one_heap(Counts::Any) }
    }

    pub(crate) fn with_gaps(self, gaps: bool) -> Self {
        Self { gaps, ..self }
    }

    /// Whether a heap's Grundy value is its size, as in Nim.
    pub(crate) fn is_nim_equivalent(&self) -> bool {
        self.counts == Counts::Any && self.heaps == 1 && self.custom.is_none()
    }

    pub(crate) fn can_take_from(&self, size: u64) -> bool {
        match &self.custom {
            Some(game) => !game.cuts(size).is_empty(),
            None => self.counts.count_allowed(size) > 0,
        }
    }

    pub(crate) fn check(&self, size: u64, take: Take) -> Result<(), IllegalMove> {
        let may_only_split = self.custom.is_some() && take.after > 0;
        if take.count == 0 && !may_only_split {
            Err(IllegalMove::Empty)
        } else if take.count > size || take.after > size - take.count {
            Err(IllegalMove::NotEnough { size })
        } else if let Some(game) = &self.custom {
            game.check(size, take)
        } else if take.after > 0 && !self.gaps {
            Err(IllegalMove::Gap)
        } else if !self.counts.allows(take.count) {
            Err(IllegalMove::Count)
        } else {
            Ok(())
        }
    }

    /// Enumerates the legal `(count, after)` pairs for a heap of `size`.
    pub(crate) fn takes(&self, size: u64) -> Takes<'_> {
        if let Some(game) = &self.custom {
            return Box::new(game.takes(size));
        }
        Box::new((0..self.counts.count_allowed(size)).flat_map(move |index| {
            let count = self.counts.nth(index);
            let max_after = if self.gaps { size - count } else { 0 };
            (0..=max_after).map(move |after| (count, after))
        }))
    }

    /// The heap must allow a move.
    pub(crate) fn sample_take(&self, heap: usize, size: u64, rng: &mut Rng) -> Option<Take> {
        if let Some(game) = &self.custom {
            return game.sample_take(heap, size, rng);
        }
        let count = self.counts.sample_count(size, rng);
        let after = if self.gaps { rng.u64(..=size - count) } else { 0 };
        Some(Take { heap, count, after })
    }
}
