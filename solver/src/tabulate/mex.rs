//! The mex (minimum excluded value) of the thousands of options of a large heap in a splitting game.
//!
//! Marking options as seen is a scalar loop. Testing whether any option has a given value is a
//! comparison, which compilers turn into vector instructions. The first options contain most of the
//! distinct values, so only they are marked, and each value still missing is searched for in the rest.

use super::Options;

/// The number of values in one pass: few enough for a byte each, and for a set in one register.
const WINDOW_SIZE: u8 = 128;
/// With values or options beyond these, marking all the options once is cheaper than the passes.
const MAX_SEARCHED_VALUE: u16 = 511;
const MAX_SEARCHED_OPTIONS: usize = 1 << 20;
/// How many options are marked before the searches.
const MARKED_COUNT: usize = 6 * BLOCK_SIZE;
/// How many options a search compares without a branch.
const BLOCK_SIZE: usize = 128;

/// A window's values, a bit for each. As an array, unlike a `u128`, it is held in a vector register.
type Set = [u64; 2];

/// The singleton set of each byte, or the empty set for a byte outside the window.
static SINGLETONS: [Set; 256] = {
    let mut sets = [[0; 2]; 256];
    let mut byte = 0;
    while byte < WINDOW_SIZE as usize {
        sets[byte][byte / 64] = 1 << (byte % 64);
        byte += 1;
    }
    sets
};

pub(super) struct SplitMex {
    /// The bitwise OR of all results so far. Options are Nim-sums of those, so none exceeds it.
    bits: u16,
    /// Each option's offset in the current window, which is [`WINDOW_SIZE`] or more if it lies outside.
    offsets: Vec<u8>,
    marks: Vec<bool>,
}

impl SplitMex {
    pub fn new() -> Self {
        Self { bits: 0, offsets: Vec::new(), marks: Vec::new() }
    }

    /// Returns the mex of the options of `cuts`, or `None` if it exceeds `u16::MAX`.
    pub fn compute(&mut self, cuts: &[Options]) -> Option<u16> {
        let count: usize = cuts.iter().map(Options::count).sum();
        let value = if self.bits <= MAX_SEARCHED_VALUE && count <= MAX_SEARCHED_OPTIONS {
            (0..=u16::MAX).step_by(WINDOW_SIZE.into()).find_map(|start| self.search_window(cuts, start))?
        } else {
            self.compute_by_marking(cuts)?
        };
        self.bits |= value;
        Some(value)
    }

    fn search_window(&mut self, cuts: &[Options], start: u16) -> Option<u16> {
        // Clamping a signed number to a byte is a single vector instruction.
        let offset = move |value: u16| ((value ^ start) as i16).clamp(0, u8::MAX.into()) as u8;
        self.offsets.clear();
        for options in cuts {
            self.offsets.extend(options.values().map(offset));
        }
        let count = self.offsets.len();
        self.offsets.resize(count.max(MARKED_COUNT).next_multiple_of(BLOCK_SIZE), WINDOW_SIZE);
        let [low, high] = collect_set(&self.offsets[..count.min(MARKED_COUNT)]);
        let (rest, _) = self.offsets[MARKED_COUNT..].as_chunks();
        let mut seen = u128::from(high) << 64 | u128::from(low);
        while seen != u128::MAX {
            let offset = seen.trailing_ones() as u8;
            if !contains(rest, offset) {
                return Some(start + u16::from(offset));
            }
            seen |= 1 << offset;
        }
        None
    }

    fn compute_by_marking(&mut self, cuts: &[Options]) -> Option<u16> {
        self.marks.clear();
        self.marks.resize(usize::from(self.bits) + 2, false);
        let marks = &mut self.marks[..];
        cuts.iter().flat_map(Options::values).for_each(|value| marks[usize::from(value)] = true);
        marks.iter().position(|&is_marked| !is_marked)?.try_into().ok()
    }
}

// These two stay out of line because the compiler does not reliably vectorise them once inlined.

#[inline(never)]
fn collect_set(offsets: &[u8]) -> Set {
    let singletons = offsets.iter().map(|&offset| SINGLETONS[usize::from(offset)]);
    singletons.fold([0; 2], |set, singleton| [set[0] | singleton[0], set[1] | singleton[1]])
}

#[inline(never)]
fn contains(blocks: &[[u8; BLOCK_SIZE]], target: u8) -> bool {
    blocks.iter().any(|block| block.iter().fold(false, |found, &offset| found | (offset == target)))
}
