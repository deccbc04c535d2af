//! The grid dimensions from which the stylesheet sizes the objects.

/// The aspect ratio of the area for objects, in tenths.
const PORTRAIT_ASPECT_TENTHS: usize = 9;
const LANDSCAPE_ASPECT_TENTHS: usize = 24;
/// Above this number of objects, they are drawn small and close together.
const DENSE_LAYOUT_THRESHOLD: usize = 60;
/// Where adjacency matters, a heap up to this size does not wrap. A phone can still show it.
const MAX_UNWRAPPED_ROW: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    pub portrait: GridSize,
    pub landscape: GridSize,
    pub is_dense: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridSize {
    pub column_count: usize,
    pub row_count: usize,
}

impl BoardLayout {
    pub fn new(sizes: &[usize], allows_gaps: bool) -> Self {
        let min_columns = if allows_gaps { MAX_UNWRAPPED_ROW } else { 7 };
        Self {
            portrait: find_best_grid(sizes, PORTRAIT_ASPECT_TENTHS, min_columns),
            landscape: find_best_grid(sizes, LANDSCAPE_ASPECT_TENTHS, min_columns * if allows_gaps { 2 } else { 1 }),
            is_dense: is_dense(sizes),
        }
    }
}

pub fn is_dense(sizes: &[usize]) -> bool {
    sizes.iter().sum::<usize>() > DENSE_LAYOUT_THRESHOLD
}

/// Returns the grid that maximises the object size, with a bonus for one in which no heap wraps.
fn find_best_grid(sizes: &[usize], aspect_tenths: usize, min_columns: usize) -> GridSize {
    let max_size = sizes.iter().copied().fold(1, usize::max);
    let create_grid = |column_count: usize| GridSize {
        column_count,
        row_count: sizes.iter().map(|size| size.div_ceil(column_count).max(1)).sum(),
    };
    let score = |grid: &GridSize| {
        let score = (1_000 * aspect_tenths / grid.column_count).min(10_000 / grid.row_count.max(4));
        if grid.column_count == max_size { score * 8 / 5 } else { score }
    };
    (max_size.min(min_columns)..=max_size).map(create_grid).max_by_key(score).unwrap_or(create_grid(max_size))
}
