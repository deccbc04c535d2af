use nim_solver::{Game, LastMove, Position, Rng, Verdict};

#[test]
fn no_position_needs_more_columns_than_its_start_promises() {
    let cases =
        [(Game::Nim, 4), (Game::Limited(2), 2), (Game::TakeSet(vec![1]), 1), (Game::Kayles, 3), (Game::Moore(2), 4)];
    let mut rng = Rng::with_seed(1);
    for (game, columns) in cases {
        let mut position = Position::new(game, LastMove::Wins, [3, 12]).unwrap();
        assert_eq!(position.most_columns(), columns);
        while let Some(played) = position.random_move(&mut rng) {
            position.play(&played).unwrap();
            assert!(position.reason().columns().unwrap().width() <= columns);
        }
    }
    assert_eq!(Position::new(Game::Wythoff, LastMove::Wins, [3, 12]).unwrap().most_columns(), 0);
}

#[test]
fn a_lookalike_is_won_and_differs_in_one_heap() {
    let mut rng = Rng::with_seed(2);
    for game in [Game::Nim, Game::Limited(2), Game::Kayles, Game::Wythoff] {
        let start = Position::new(game, LastMove::Loses, [3, 5]).unwrap();
        let other = start.won_lookalike(7, &mut rng).unwrap();
        assert_eq!(other.verdict(), Verdict::Win);
        assert_eq!(other.heaps().iter().zip(start.heaps()).filter(|(a, b)| a != b).count(), 1);
    }
    assert_eq!(Position::new(Game::Nim, LastMove::Wins, [1, 1]).unwrap().won_lookalike(1, &mut rng), None);
}
