//! The Grundy values of a custom game, size by size.

mod mex;

use crate::budget::Budget;
use crate::{CustomGame, Cut, SetupError};
use mex::SplitMex;

const MAX_SIZE: u64 = 1 << 20;
const STEPS_PER_CUT: u64 = 16;

/// The values of the sizes from 0 to `max_size`.
pub(crate) fn compute_values(game: &CustomGame, max_size: u64, budget: &mut Budget) -> Result<Vec<u32>, SetupError> {
    if max_size > MAX_SIZE {
        return Err(SetupError::TableTooLarge);
    }
    budget.spend_table_steps(max_size as usize + 1)?;
    let mut table = Table::new(max_size as usize);
    let mut mex = SplitMex::new();
    for size in 0..=max_size {
        let options: Vec<Options> = game.cuts(size).into_iter().map(|cut| table.options(size, cut)).collect();
        budget.spend_custom_steps(options.iter().map(|options| STEPS_PER_CUT + options.count() as u64).sum())?;
        let value = mex.compute(&options).ok_or(SetupError::TableTooLarge)?;
        table.set(size as usize, value);
    }
    Ok(table.ascending.into_iter().map(u32::from).collect())
}

/// The values in both directions, so that both parts of a split are read forwards.
struct Table {
    ascending: Vec<u16>,
    descending: Vec<u16>,
}

impl Table {
    fn new(max_size: usize) -> Self {
        Self { ascending: vec![0; max_size + 1], descending: vec![0; max_size + 1] }
    }

    fn descending_index(&self, size: usize) -> usize {
        self.descending.len() - 1 - size
    }

    fn set(&mut self, size: usize, value: u16) {
        let index = self.descending_index(size);
        (self.ascending[size], self.descending[index]) = (value, value);
    }

    /// A split and its mirror image have one value, so only one of them is listed.
    fn options(&self, size: u64, cut: Cut) -> Options<'_> {
        let remaining = size - cut.count;
        let first = cut.min_after.min(remaining - cut.max_after) as usize;
        let last = cut.max_after.min(remaining - cut.min_after).min(remaining / 2) as usize;
        let larger = &self.descending[self.descending_index(remaining as usize)..];
        Options { smaller: &self.ascending[first..=last], larger: &larger[first..=last] }
    }
}

/// The values of the two parts that each move of a cut leaves.
struct Options<'a> {
    smaller: &'a [u16],
    larger: &'a [u16],
}

impl Options<'_> {
    fn count(&self) -> usize {
        self.smaller.len()
    }

    fn values(&self) -> impl Iterator<Item = u16> {
        self.smaller.iter().zip(self.larger).map(|(a, b)| a ^ b)
    }
}
