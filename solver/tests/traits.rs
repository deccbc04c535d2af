use std::collections::HashSet;

use nim_solver::{Game, LastMove, Position};

#[test]
fn the_order_of_a_take_set_does_not_tell_positions_apart() {
    let position = |game: &str| Position::new(game.parse().unwrap(), LastMove::Wins, [5, 6]).unwrap();
    assert_eq!(position("take1-3"), position("take3-1"));
    let games = ["take1-3", "take3-1-3", "nim_take1-3", "nim_take3-1", "take1-4"];
    assert_eq!(HashSet::from(games.map(position)).len(), 3);
}

#[test]
fn lists_of_moves_can_go_to_another_thread() {
    let position = Position::new(Game::Moore(2), LastMove::Wins, [3, 4, 5]).unwrap();
    for list in [Position::moves, Position::winning_moves] {
        let moves = list(&position);
        let counted = std::thread::scope(|scope| scope.spawn(|| moves.count()).join().unwrap());
        assert_eq!(counted, list(&position).count());
    }
}
