//! Bit columns of a list of values. Column 0 is the least significant bit.

pub(crate) fn is_bit_set(value: u64, column: u32) -> bool {
    value.checked_shr(column).unwrap_or(0) & 1 == 1
}

pub(crate) fn count_ones(values: &[u64], column: u32) -> usize {
    values.iter().filter(|&&value| is_bit_set(value, column)).count()
}

/// Returns the bit width of the largest of `values`, at least 1.
pub(crate) fn max_bit_width(values: &[u64]) -> u32 {
    values.iter().fold(1, |union, value| union | value).bit_width()
}
