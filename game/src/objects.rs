//! Sets of objects on a board: those that remain, are selected, or are taken by a move.

use std::fmt;
use std::ops::Range;

pub const MAX_HEAPS: usize = 12;
pub const MAX_OBJECTS: usize = 100;

/// The index of a heap. It displays as the heap's letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HeapId(pub usize);

impl fmt::Display for HeapId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", ('A'..='Z').nth(self.0).unwrap_or('?'))
    }
}

/// The position of an object. It does not change when other objects are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ObjectIndex {
    pub heap: HeapId,
    pub index: usize,
}

/// A bit set with one bit for each object index. Indices beyond the limits are never members.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ObjectSet([u128; MAX_HEAPS]);

fn mask_below(end: usize) -> u128 {
    (1 << end.min(MAX_OBJECTS + 1)) - 1
}

impl ObjectSet {
    /// Returns this set with the members in `heap` replaced by `span`.
    pub fn with(mut self, heap: HeapId, span: Range<usize>) -> Self {
        if let Some(row) = self.0.get_mut(heap.0) {
            *row = mask_below(span.end) & !mask_below(span.start);
        }
        self
    }

    pub fn from_span(heap: HeapId, span: Range<usize>) -> Self {
        Self::default().with(heap, span)
    }

    pub fn without(mut self, other: &Self) -> Self {
        for (row, removed) in self.0.iter_mut().zip(other.0) {
            *row &= !removed;
        }
        self
    }

    fn row(&self, heap: HeapId) -> u128 {
        self.0.get(heap.0).copied().unwrap_or(0)
    }

    pub fn contains(&self, object: ObjectIndex) -> bool {
        object.index <= MAX_OBJECTS && self.row(object.heap) >> object.index & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    pub fn count_in(&self, heap: HeapId) -> usize {
        self.row(heap).count_ones() as usize
    }

    pub fn count(&self) -> usize {
        self.heaps().map(|heap| self.count_in(heap)).sum()
    }

    /// The heaps that contain at least one member.
    pub fn heaps(&self) -> impl Iterator<Item = HeapId> + use<> {
        self.0.into_iter().enumerate().filter(|&(_, row)| row != 0).map(|(heap, _)| HeapId(heap))
    }

    /// The range from the first member in `heap` to one past its last.
    pub fn extent(&self, heap: HeapId) -> Range<usize> {
        let row = self.row(heap);
        row.trailing_zeros() as usize..row.bit_width() as usize
    }

    pub fn iter(&self) -> impl Iterator<Item = ObjectIndex> {
        self.heaps().flat_map(|heap| self.runs(heap).flatten().map(move |index| ObjectIndex { heap, index }))
    }

    pub fn first(&self) -> Option<ObjectIndex> {
        self.iter().next()
    }

    /// The indices of the members in `heap`, in ascending order.
    pub fn indices(&self, heap: HeapId) -> Vec<usize> {
        self.runs(heap).flatten().collect()
    }

    /// The maximal ranges of adjacent members in `heap`, in ascending order.
    pub fn runs(&self, heap: HeapId) -> impl Iterator<Item = Range<usize>> + use<> {
        let mut row = self.row(heap);
        std::iter::from_fn(move || {
            let start = row.lowest_one()? as usize;
            let end = start + (row >> start).trailing_ones() as usize;
            row &= !mask_below(end);
            Some(start..end)
        })
    }
}
