use crate::budget::Budget;
use crate::{CustomGame, SetupError, tabulate};

/// The Grundy values of a single heap: a table, and the period that continues it.
///
/// ```
/// use nim_solver::Grundy;
///
/// let grundy = Grundy::of_takes(&[1, 3, 4], u64::MAX)?;
/// assert_eq!(grundy.values(9), Some(vec![0, 1, 0, 1, 2, 3, 2, 0, 1]));
/// assert_eq!(grundy.period(), Some(7));
/// assert_eq!(grundy.value(u64::MAX), Some(1));
/// # Ok::<(), nim_solver::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grundy {
    table: Vec<u32>,
    /// The last `period` entries of the table repeat for ever.
    period: Option<usize>,
    /// The maximum size for which the values are valid. Larger takes were ignored.
    max_size: u64,
}

/// Kayles repeats every 12 sizes from size 71 on (OEIS A002186).
pub(crate) const KAYLES_PERIOD: u64 = 12;
pub(crate) const KAYLES_PERIODIC_FROM: u64 = 71;

impl Grundy {
    /// The maximum number of steps (table entries times takes) spent on one take set, or on all the
    /// tables of a mixed position together.
    pub const MAX_STEPS: usize = 1 << 25;

    /// Tabulates a take set up to the size `max_size` or a proven period, whichever comes first.
    pub fn of_takes(takes: &[u64], max_size: u64) -> Result<Self, SetupError> {
        Self::tabulate_takes(takes, max_size, &mut Budget::new())
    }

    pub(crate) fn tabulate_takes(takes: &[u64], max_size: u64, budget: &mut Budget) -> Result<Self, SetupError> {
        if takes.is_empty() || takes.contains(&0) {
            return Err(SetupError::NothingToTake);
        }
        let usable_takes: Vec<u64> = takes.iter().copied().filter(|&take| take <= max_size).collect();
        let Some(&window_length) = usable_takes.iter().max() else {
            return Ok(Self { table: vec![0], period: Some(1), max_size });
        };
        let max_entries = budget.table_steps() / usable_takes.len();
        if window_length >= max_entries as u64 {
            return Err(SetupError::TableTooLarge);
        }
        let mut finder = PeriodFinder::new(window_length as usize);
        let mut mex = Mex::new(usable_takes.len());
        let mut table: Vec<u32> = Vec::new();
        while table.len() < max_entries {
            let size = table.len();
            let options = usable_takes.iter().filter_map(|&take| table.get(size.wrapping_sub(take as usize)));
            table.push(mex.compute(options.copied()));
            let period = finder.observe(&table);
            if period.is_some() || size as u64 == max_size {
                budget.spend_table_steps(table.len() * usable_takes.len())?;
                let max_size = if period.is_some() && usable_takes.len() == takes.len() { u64::MAX } else { max_size };
                return Ok(Self { table, period, max_size });
            }
        }
        Err(SetupError::TableTooLarge)
    }

    /// Tabulates a custom game up to the size `max_size`. Does not search for a period.
    ///
    /// Gives [`SetupError::TableTooLarge`] beyond size 2²⁰, value 65,535 or 2³² steps. A step is
    /// one way to divide what a [`Cut`](crate::Cut) leaves, and the cut itself counts for 16.
    pub fn of_custom(game: &CustomGame, max_size: u64) -> Result<Self, SetupError> {
        Self::tabulate_custom(game, max_size, &mut Budget::new())
    }

    pub(crate) fn tabulate_custom(game: &CustomGame, max_size: u64, budget: &mut Budget) -> Result<Self, SetupError> {
        Ok(Self { table: tabulate::compute_values(game, max_size, budget)?, period: None, max_size })
    }

    /// The values of Kayles, for every size.
    pub fn of_kayles() -> Self {
        let entry_count = (KAYLES_PERIODIC_FROM + KAYLES_PERIOD) as usize;
        let mut mex = Mex::new(entry_count);
        let mut table: Vec<u32> = Vec::new();
        for size in 0..entry_count {
            let remainders = (1..=size.min(2)).map(|taken| size - taken);
            let known = &table;
            let options = remainders
                .flat_map(|remaining| (0..=remaining / 2).map(move |part| known[part] ^ known[remaining - part]));
            table.push(mex.compute(options));
        }
        Self { table, period: Some(KAYLES_PERIOD as usize), max_size: u64::MAX }
    }

    /// The period with which the values end up repeating, if the table got far enough to prove it.
    pub fn period(&self) -> Option<usize> {
        self.period.filter(|_| self.max_size == u64::MAX)
    }

    /// The value of a heap of `size`, or `None` beyond the size that was tabulated for, unless
    /// there is a [`period`](Self::period).
    pub fn value(&self, size: u64) -> Option<u32> {
        let end = self.table.len() as u64;
        let index = match self.period {
            _ if size > self.max_size => return None,
            Some(period) if size >= end => end - period as u64 + (size - end) % period as u64,
            _ => size,
        };
        self.table.get(index as usize).copied()
    }

    /// The largest value of a heap of up to `size`. The period repeats only what the table holds.
    pub(crate) fn max_value(&self, size: u64) -> u32 {
        self.table.iter().zip(0..=size).map(|(&value, _)| value).max().unwrap_or(0)
    }

    /// The values of the first `count` sizes, from 0, or `None` where one is unknown or
    /// allocation fails.
    pub fn values(&self, count: usize) -> Option<Vec<u32>> {
        self.value(count.saturating_sub(1) as u64)?;
        let mut values = Vec::new();
        values.try_reserve_exact(count).ok()?;
        values.extend_from_slice(&self.table[..count.min(self.table.len())]);
        let cycle_start = self.table.len() - self.period.unwrap_or(0);
        while values.len() < count {
            let copied = (values.len() - cycle_start).min(count - values.len());
            values.extend_from_within(cycle_start..cycle_start + copied);
        }
        Some(values)
    }
}

/// Computes the mex (minimum excluded value) of a set of options in one pass.
struct Mex {
    /// For each value from 64 up, the latest round that had it among its options.
    last_seen_round: Vec<u32>,
    round: u32,
}

impl Mex {
    /// No option may exceed `max_option`.
    fn new(max_option: usize) -> Self {
        Self { last_seen_round: vec![0; max_option + 1], round: 0 }
    }

    fn compute(&mut self, options: impl Iterator<Item = u32>) -> u32 {
        self.round += 1;
        // Values are nearly always small, and a 64-bit set holds those without a search.
        let mut small = 0u64;
        options.for_each(|option| match 1u64.checked_shl(option) {
            Some(bit) => small |= bit,
            None => self.last_seen_round[option as usize] = self.round,
        });
        if small != u64::MAX {
            return small.trailing_ones();
        }
        64 + self.last_seen_round[64..].iter().take_while(|&&round| round == self.round).count() as u32
    }
}

/// Brent's cycle finding on the last `window_length` values, which determine all that follow.
/// A rolling hash keeps each step constant; equal hashes are confirmed on the values.
struct PeriodFinder {
    window_length: usize,
    hash: u64,
    oldest_weight: u64,
    saved_hash: u64,
    saved_end: usize,
}

impl PeriodFinder {
    const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

    fn new(window_length: usize) -> Self {
        let oldest_weight = Self::BASE.wrapping_pow(window_length as u32);
        Self { window_length, hash: 0, oldest_weight, saved_hash: 0, saved_end: 0 }
    }

    /// Call after each value is added to `table`.
    fn observe(&mut self, table: &[u32]) -> Option<usize> {
        let end = table.len();
        self.hash = self.hash.wrapping_mul(Self::BASE).wrapping_add(table[end - 1].into());
        if end <= self.window_length {
            return None;
        }
        let evicted = u64::from(table[end - 1 - self.window_length]);
        self.hash = self.hash.wrapping_sub(evicted.wrapping_mul(self.oldest_weight));
        let window = |end: usize| &table[end - self.window_length..end];
        if self.hash == self.saved_hash && self.saved_end > 0 && window(end) == window(self.saved_end) {
            return Some(end - self.saved_end);
        }
        if end >= 2 * self.saved_end {
            (self.saved_hash, self.saved_end) = (self.hash, end);
        }
        None
    }
}
