use nim_solver::{CustomGame, Cut, Game, LastMove, Move, Notation, Opponent, Position, SetupError, Verdict};
use serde_json::{from_value, json, to_value};

#[test]
fn values_are_written_in_their_notation_and_read_back() {
    let mut position = Position::new("kayles_max3".parse().unwrap(), LastMove::Wins, [5, 9]).unwrap();
    let played = Move::split(0, 1, 3);
    position.play(&played).unwrap();
    let all = (position, played, "c2p4".parse::<Notation>().unwrap(), Verdict::Win, Opponent::Easy, Game::Wythoff);
    let table = json!({ "game": "kayles_kayles_max3", "last": "wins", "heaps": [1, 3, 9] });
    let written = json!([table, "a1~3", "c2p4", "win", "easy", "wythoff"]);
    assert_eq!(to_value(&all).unwrap(), written);
    assert_eq!(from_value(written).ok(), Some(all));
}

#[test]
fn a_position_that_cannot_be_built_cannot_be_read() {
    let cases = [
        ("max0", "wins", SetupError::NothingToTake),
        ("wythoff", "wins", SetupError::HeapCount { expected: 2 }),
        ("nim_nim_rows", "loses", SetupError::NormalPlayOnly),
        ("nim_nim_moore2", "wins", SetupError::NotMixable),
    ];
    for (game, last, expected) in cases {
        let read = from_value::<Position>(json!({ "game": game, "last": last, "heaps": [1, 2, 3] }));
        assert_eq!(read.unwrap_err().to_string(), expected.to_string());
    }
}

#[test]
fn bad_games_and_moves_are_refused() {
    for game in ["moore0", "take", "chess"] {
        assert!(from_value::<Game>(json!(game)).is_err(), "{game}");
    }
    assert!(from_value::<Move>(json!("2c")).is_err());
    assert!(to_value(Game::Custom(CustomGame::new("nim", |_| [Cut::end(1)]))).is_err());
}
