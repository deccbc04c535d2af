//! Random practice positions. Each level is a family of favourable positions. A won position is one of
//! those with one heap changed, so that the two kinds look alike.

use itertools::Itertools;
use nim_solver::{Game, LastMove, Position, Rng, Verdict};
use strum::{Display, EnumString, VariantArray};

use crate::{MAX_OBJECTS, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
pub enum Level {
    #[strum(to_string = "1")]
    Pairs,
    #[strum(to_string = "2")]
    Marienbad,
    #[strum(to_string = "3")]
    Triples,
    #[strum(to_string = "4")]
    Many,
}

impl Level {
    fn max_heap_size(self) -> u64 {
        match self {
            Self::Pairs => 5,
            Self::Marienbad => 7,
            Self::Triples => 15,
            Self::Many => 9,
        }
    }

    fn heap_count(self) -> usize {
        match self {
            Self::Pairs => 2,
            Self::Marienbad | Self::Triples => 3,
            Self::Many => 4,
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&level| level > self)
    }

    /// Returns the level's favourable Nim positions, each with its heaps in ascending order.
    pub fn list_favourable(self, last: LastMove) -> Vec<Vec<u64>> {
        let max_size = self.max_heap_size();
        let with_repeats = |count, max_size| (1..=max_size).combinations_with_replacement(count);
        let distinct = |count| (1..=max_size).combinations(count);
        let mut positions = match self {
            Self::Pairs => with_repeats(2, max_size).chain(with_repeats(3, 3)).collect_vec(),
            Self::Marienbad => with_repeats(3, max_size).chain(with_repeats(4, max_size)).collect(),
            Self::Triples => distinct(3).collect(),
            Self::Many => distinct(4).chain(distinct(5)).collect(),
        };
        if self == Self::Marienbad {
            positions.retain(|heaps| heaps.iter().rev().zip([7, 5, 3, 1]).all(|(&size, max)| size <= max));
        }
        positions.retain(|heaps| compute_verdict(&Variant::Nim, last, heaps) == Some(Verdict::Loss));
        positions
    }

    /// Returns a won Nim position that differs in one heap from a random entry of `favourable`.
    pub fn generate_won(self, favourable: &[Vec<u64>], last: LastMove, rng: &mut Rng) -> Option<Vec<u64>> {
        let position = Position::new(Game::Nim, last, rng.choice(favourable)?.clone()).ok()?;
        let mut heaps = position.won_lookalike(self.max_heap_size(), rng)?.heaps().to_vec();
        heaps.sort_unstable();
        Some(heaps)
    }
}

/// Returns `None` if `heaps` is not a position of `variant`, or has no legal move.
fn compute_verdict(variant: &Variant, last: LastMove, heaps: &[u64]) -> Option<Verdict> {
    let position = Position::new(variant.to_solver_game(), last, heaps.to_vec()).ok()?;
    (!position.is_over()).then(|| position.verdict())
}

/// Returns up to `count` distinct positions in random order, half of them won if the variant has enough of each.
pub fn generate_balanced_positions(
    variant: &Variant,
    level: Level,
    last: LastMove,
    count: usize,
    rng: &mut Rng,
) -> Vec<Vec<u64>> {
    const ATTEMPTS_PER_SIZE: u64 = 60;
    const MAX_ATTEMPTS: u64 = 1_500;
    let favourable = if *variant == Variant::Nim { level.list_favourable(last) } else { Vec::new() };
    // When the level is exhausted, or the variant is not Nim, sizes are uniform and their bound grows.
    let mut generate = |attempt: u64, verdict: Verdict| match attempt / ATTEMPTS_PER_SIZE {
        0 if !favourable.is_empty() && verdict == Verdict::Loss => rng.choice(&favourable).cloned(),
        0 if !favourable.is_empty() => level.generate_won(&favourable, last, rng),
        growth => {
            let max_size = (level.max_heap_size() + variant.min_take() + 2 * growth).min(MAX_OBJECTS as u64);
            let heap_count = variant.fixed_heap_count().unwrap_or(level.heap_count());
            Some((0..heap_count).map(|_| rng.u64(1..=max_size)).sorted_unstable().collect())
        }
    };
    let mut positions: Vec<Vec<u64>> = Vec::new();
    let mut preference = [Verdict::Win, Verdict::Loss];
    for _ in 0..count {
        let position = preference.into_iter().find_map(|expected| {
            (0..MAX_ATTEMPTS)
                .filter_map(|attempt| generate(attempt, expected))
                .find(|heaps| !positions.contains(heaps) && compute_verdict(variant, last, heaps) == Some(expected))
        });
        positions.extend(position);
        preference.reverse();
    }
    rng.shuffle(&mut positions);
    positions
}
