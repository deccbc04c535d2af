use nim_solver::{Game, Grundy, IllegalMove, LastMove, Move, Position, SetupError, Take, Verdict};

#[test]
fn illegal_move_returns_specific_error_and_leaves_position_unchanged() {
    let both = |a, b| Move::from_iter([Take::last(1, b), Take::last(0, a)]);
    let cases = [
        (Game::Nim, Move::from_iter([]), IllegalMove::Empty),
        (Game::Nim, Move::take(0, 0), IllegalMove::Empty),
        (Game::Nim, Move::take(2, 1), IllegalMove::NoSuchHeap),
        (Game::Nim, Move::take(0, 4), IllegalMove::NotEnough { size: 3 }),
        (Game::Nim, Move::split(1, 1, 1), IllegalMove::Gap),
        (Game::Nim, both(1, 1), IllegalMove::TooManyHeaps { most: 1 }),
        (Game::Rows, Move::split(1, 1, u64::MAX), IllegalMove::NotEnough { size: 5 }),
        (Game::Limited(2), Move::take(1, 3), IllegalMove::Count),
        (Game::TakeSet(vec![3, 1]), Move::take(1, 2), IllegalMove::Count),
        (Game::Moore(2), Move::from_iter([Take::last(0, 1); 2]), IllegalMove::HeapTwice),
        (Game::Moore(2), both(1, 6), IllegalMove::NotEnough { size: 5 }),
        (Game::Wythoff, both(1, 2), IllegalMove::Unequal),
    ];
    for (game, played, expected) in cases {
        let mut position = Position::new(game, LastMove::Wins, [3, 5]).unwrap();
        assert_eq!(position.play(&played), Err(expected));
        assert_eq!(position.heaps(), [3, 5]);
    }
}

#[test]
fn rules_that_take_nothing_are_refused() {
    for game in [Game::Limited(0), Game::TakeSet(vec![]), Game::TakeSet(vec![1, 0]), Game::Moore(0)] {
        assert_eq!(Position::new(game, LastMove::Wins, [3]), Err(SetupError::NothingToTake));
    }
}

#[test]
fn a_take_set_is_refused_only_when_the_heaps_need_too_long_a_table() {
    let small = Position::new(Game::TakeSet(vec![1, 1 << 60]), LastMove::Wins, [10]).unwrap();
    assert_eq!(small.verdict(), Verdict::Loss);
    assert_eq!(small.with_heaps([1_001]).unwrap().verdict(), Verdict::Win);
    assert_eq!(small.with_heaps([u64::MAX]), Err(SetupError::TableTooLarge));
    let long_period = Position::new(Game::TakeSet(vec![30_000_000]), LastMove::Wins, [u64::MAX]);
    assert_eq!(long_period, Err(SetupError::TableTooLarge));
}

#[test]
fn a_period_is_claimed_only_with_every_take_in_the_table() {
    let partial = Grundy::of_takes(&[1, 100], 50).unwrap();
    assert_eq!((partial.period(), partial.value(50), partial.value(100)), (None, Some(0), None));
    assert_eq!(Grundy::of_takes(&[100], 50).unwrap().period(), None);
    let whole = Grundy::of_takes(&[1, 3, 4], 50).unwrap();
    assert_eq!((whole.period(), whole.value(700)), (Some(7), Some(0)));
}
