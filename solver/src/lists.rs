use std::iter::successors;

pub(crate) fn find_max_size(heaps: &[u64]) -> u64 {
    heaps.iter().copied().max().unwrap_or(0)
}

/// Enumerates the combinations of `length` indices below `index_count`, each in ascending order.
pub(crate) fn combinations(index_count: usize, length: usize) -> impl Iterator<Item = Vec<usize>> {
    let first = (length <= index_count).then(|| (0..length).collect());
    successors(first, move |combination: &Vec<usize>| next_combination(index_count, combination))
}

/// Returns the combination that follows `combination` in lexicographic order.
pub(crate) fn next_combination(index_count: usize, combination: &[usize]) -> Option<Vec<usize>> {
    let length = combination.len();
    let pivot = (0..length).rfind(|&index| combination[index] < index_count - length + index)?;
    let prefix = combination[..pivot].iter().copied();
    Some(prefix.chain(combination[pivot] + 1..).take(length).collect())
}
