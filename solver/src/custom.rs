//! Heap games that a user defines by their moves.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::budget::Budget;
use crate::games::{SummandResult, custom};
use crate::{IllegalMove, Rng, Take};

/// Some moves on a heap: take a number of adjacent objects, from any of a range of places.
///
/// Objects that stay on both sides become two heaps, so a count of 0 only splits. Whatever does
/// not fit the heap, or would leave it as it is, is left out, so every game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cut {
    pub(crate) count: u64,
    pub(crate) min_after: u64,
    pub(crate) max_after: u64,
}

impl Cut {
    /// Takes the last `count` objects.
    pub fn end(count: u64) -> Self {
        Self::leaving(count, 0..=0)
    }

    /// Takes `count` adjacent objects from any place.
    pub fn anywhere(count: u64) -> Self {
        Self::leaving(count, 0..=u64::MAX)
    }

    /// Takes `count` adjacent objects and leaves any number in `after` behind them.
    pub fn leaving(count: u64, after: RangeInclusive<u64>) -> Self {
        Self { count, min_after: *after.start(), max_after: *after.end() }
    }

    pub(crate) fn after_range(self) -> RangeInclusive<u64> {
        self.min_after..=self.max_after
    }

    /// Restricts this cut to a heap of `size`. Returns `None` if no move remains.
    fn clamp_to_size(self, size: u64) -> Option<Self> {
        let margin = u64::from(self.count == 0);
        let after_limit = size.checked_sub(self.count.max(margin))?;
        let after = self.min_after.max(margin)..=self.max_after.min(after_limit);
        (!after.is_empty()).then(|| Self::leaving(self.count, after))
    }
}

/// A heap game defined by its moves, to play as [`Game::Custom`](crate::Game::Custom) or to
/// tabulate with [`Grundy::of_custom`](crate::Grundy::of_custom).
///
/// Functions cannot be compared, so a game equals only its clones.
///
/// ```
/// use nim_solver::{CustomGame, Cut, Game, LastMove, Move, Position};
///
/// // Lasker's Nim: take any number, or split a heap in two.
/// let lasker = CustomGame::new("lasker", |size| (1..=size).map(Cut::end).chain([Cut::anywhere(0)]));
/// let position = Position::new(Game::Custom(lasker), LastMove::Wins, [3, 3, 1, 2, 3])?;
/// assert!(position.winning_moves().any(|win| win == Move::split(0, 0, 1)));
/// # Ok::<(), nim_solver::SetupError>(())
/// ```
#[derive(Clone)]
pub struct CustomGame(Arc<Definition>);

struct Definition {
    name: String,
    cuts: Box<dyn Fn(u64) -> Vec<Cut> + Send + Sync>,
    /// A pointer, so that a program that never calls [`CustomGame::new`] does not link the tabulator.
    build_summand: fn(&CustomGame, u64, &mut Budget) -> SummandResult,
}

impl CustomGame {
    /// The game in which a heap of `size` allows `cuts(size)`. The cuts may overlap. They must be
    /// finitely many, and the same at every call.
    pub fn new<Cuts: IntoIterator<Item = Cut>>(
        name: impl Into<String>,
        cuts: impl Fn(u64) -> Cuts + Send + Sync + 'static,
    ) -> Self {
        let cuts = Box::new(move |size| {
            merge_overlaps(cuts(size).into_iter().filter_map(|cut| cut.clamp_to_size(size)).collect())
        });
        Self(Arc::new(Definition { name: name.into(), cuts, build_summand: custom::build_summand }))
    }

    /// The `name` passed to [`new`](Self::new).
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Returns the cuts for a heap of `size`, sorted and disjoint.
    pub(crate) fn cuts(&self, size: u64) -> Vec<Cut> {
        (self.0.cuts)(size)
    }

    /// Tabulates the game for heaps of up to `max_size` objects.
    pub(crate) fn build_summand(&self, max_size: u64, budget: &mut Budget) -> SummandResult {
        (self.0.build_summand)(self, max_size, budget)
    }

    /// Enumerates the legal `(count, after)` pairs for a heap of `size`.
    pub(crate) fn takes(&self, size: u64) -> impl Iterator<Item = (u64, u64)> + use<> {
        self.cuts(size).into_iter().flat_map(|cut| cut.after_range().map(move |after| (cut.count, after)))
    }

    pub(crate) fn check(&self, size: u64, take: Take) -> Result<(), IllegalMove> {
        let mut cuts = self.cuts(size);
        cuts.retain(|cut| cut.count == take.count);
        if cuts.is_empty() {
            Err(IllegalMove::Count)
        } else if cuts.iter().any(|cut| cut.after_range().contains(&take.after)) {
            Ok(())
        } else {
            Err(IllegalMove::Gap)
        }
    }

    pub(crate) fn sample_take(&self, heap: usize, size: u64, rng: &mut Rng) -> Option<Take> {
        let cuts = self.cuts(size);
        let cut = cuts.get(rng.u64(..cuts.len().max(1) as u64) as usize)?;
        Some(Take { heap, count: cut.count, after: rng.u64(cut.after_range()) })
    }
}

/// Sorts `cuts` and merges those that have a move in common.
fn merge_overlaps(mut cuts: Vec<Cut>) -> Vec<Cut> {
    cuts.sort_unstable();
    cuts.dedup_by(|next, previous| {
        let overlaps = next.count == previous.count && next.min_after <= previous.max_after;
        if overlaps {
            previous.max_after = previous.max_after.max(next.max_after);
        }
        overlaps
    });
    cuts
}

impl fmt::Debug for CustomGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CustomGame").field(&self.name()).finish()
    }
}

impl PartialEq for CustomGame {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for CustomGame {}

impl Hash for CustomGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}
