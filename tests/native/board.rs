use nim::components::board::{
    BoardContent, BoardLayout, Cell, GridSize, HintData, HintMode, Input, Overlay, Pairing, Selection,
};
use nim_game::{HeapId, ObjectIndex};

use crate::support::parse_game;

fn hover_over(content: &BoardContent, heap: usize, index: usize) -> Overlay {
    let mut selection = Selection::default();
    selection.apply(&content.board, Input::Hover(Some(ObjectIndex { heap: HeapId(heap), index }))).unwrap();
    Overlay::new(content, &selection)
}

fn list_sums(hint: &HintData) -> Vec<Option<u64>> {
    hint.list_column_sums().iter().rev().map(|digit| digit.value).collect()
}

#[test]
fn hovering_previews_the_sums_after_the_move() {
    let content = BoardContent::from_game(&parse_game("heaps=1-2-4-5"), None, HintMode::Full);
    let idle = Overlay::new(&content, &Selection::default());
    assert_eq!((list_sums(idle.hint.as_ref().unwrap()), idle.preview()), ([0, 1, 0].map(Some).to_vec(), None));
    assert_eq!(list_sums(hover_over(&content, 1, 0).preview().unwrap()), [Some(0); 3]);
}

#[test]
fn an_inactive_board_previews_nothing() {
    let content = BoardContent::from_game(&parse_game("heaps=1-2&first=computer"), None, HintMode::Full);
    assert!(hover_over(&content, 1, 0).pending.is_empty());
}

#[test]
fn the_columns_keep_their_width_through_a_game() {
    let content = BoardContent::from_game(&parse_game("heaps=9-1&moves=a9"), None, HintMode::FromColumn(1));
    let hint = Overlay::new(&content, &Selection::default()).hint.unwrap();
    assert_eq!(list_sums(&hint), [Some(0), Some(0), Some(0), None]);
    assert_eq!(hint.list_heap_values(HeapId(0)), [0]);
}

#[test]
fn cells_carry_bundles_or_else_the_values_of_runs() {
    let list_cells = |params| {
        let content = BoardContent::from_game(&parse_game(params), None, HintMode::Full);
        Cell::list_for_heap(HeapId(0), &content, &Overlay::new(&content, &Selection::default()))
    };
    let bundled: Vec<_> =
        list_cells("heaps=3-2").iter().map(|cell| (cell.badge, cell.bundle.unwrap().pairing)).collect();
    assert_eq!(bundled, [(Some(2), Pairing::Paired), (None, Pairing::Paired), (Some(1), Pairing::Unpaired)]);
    let badges: Vec<_> = list_cells("heaps=6&game=kayles&moves=a1p2").iter().map(|cell| cell.badge).collect();
    assert_eq!(badges, [Some(1), None, Some(1), None, None, None]);
}

#[test]
fn a_heap_wraps_only_for_a_clear_gain() {
    assert_eq!(BoardLayout::new(&[1, 3, 5, 7], false).portrait, GridSize { column_count: 7, row_count: 4 });
    assert_eq!(BoardLayout::new(&[21], false).portrait, GridSize { column_count: 7, row_count: 3 });
    assert_eq!(BoardLayout::new(&[13], true).portrait, GridSize { column_count: 13, row_count: 1 });
}
