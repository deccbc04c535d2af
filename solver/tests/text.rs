use nim_solver::{Anchor, Game, IllegalMove, LastMove, Move, Notation, NotedTake, ParseError, Position, Rng, Take};

#[test]
fn games_print_and_parse() {
    let names = [
        ("nim", Game::Nim),
        ("max3", Game::Limited(3)),
        ("max0", Game::Limited(0)),
        ("take1-3-4", Game::TakeSet(vec![1, 3, 4])),
        ("take3-1-3", Game::TakeSet(vec![3, 1, 3])),
        ("take", Game::TakeSet(vec![])),
        ("rows", Game::Rows),
        ("kayles", Game::Kayles),
        ("moore2", Game::Moore(2)),
        ("wythoff", Game::Wythoff),
        ("nim_max3_kayles", Game::Mixed(vec![Game::Nim, Game::Limited(3), Game::Kayles])),
        ("_nim", Game::Mixed(vec![Game::Nim])),
        ("_", Game::Mixed(vec![])),
    ];
    for (name, game) in names {
        assert_eq!(game.to_string(), name);
        assert_eq!(name.parse(), Ok(game));
    }
    assert_eq!(["wins", "loses"].map(str::parse), LastMove::ALL.map(Ok));
}

#[test]
fn what_is_no_game_is_refused() {
    let nested = Game::Mixed(vec![Game::Nim, Game::Mixed(vec![Game::Nim, Game::Rows])]).to_string();
    for text in ["", "Nim", "nim3", "nim_", "nim__rows", "_nim_rows", "[grundy]", "è", &nested] {
        assert_eq!(text.parse::<Game>(), Err(ParseError::UnknownName), "{text}");
    }
    for text in ["max", "max+3", "max3 ", "take1-", "take-1", "moore"] {
        assert_eq!(text.parse::<Game>(), Err(ParseError::Unreadable), "{text}");
    }
    assert_eq!("moore4294967296".parse::<Game>(), Err(ParseError::TooLarge));
    assert_eq!("win".parse::<LastMove>(), Err(ParseError::UnknownName));
}

#[test]
fn the_notation_reads_as_documented() {
    let take = |heap, count, anchor| NotedTake { heap, count, anchor };
    let cases = [
        ("c2", vec![take(2, 2, Anchor::End)]),
        ("c2p4", vec![take(2, 2, Anchor::Place(4))]),
        ("c0~3", vec![take(2, 0, Anchor::After(3))]),
        ("c3a1", vec![take(2, 3, Anchor::End), take(0, 1, Anchor::End)]),
        ("z1aa1", vec![take(25, 1, Anchor::End), take(26, 1, Anchor::End)]),
        ("p1p2p3", vec![take(15, 1, Anchor::Place(2)), take(15, 3, Anchor::End)]),
        ("a1.p3", vec![take(0, 1, Anchor::End), take(15, 3, Anchor::End)]),
        ("a1pa3", vec![take(0, 1, Anchor::End), take(16 * 26, 3, Anchor::End)]),
    ];
    for (text, takes) in cases {
        assert_eq!(text.parse::<Notation>().unwrap().takes(), takes);
        assert_eq!(Notation::from_iter(takes).to_string(), text);
    }
}

#[test]
fn what_is_no_move_is_refused() {
    for text in ["", "c", "2", "C2", "c2p", "c2~", "c-2", "c2 ", ".c2", "c2.", "c2p1~1", "c2è", "c٢"] {
        assert_eq!(text.parse::<Notation>(), Err(ParseError::Unreadable), "{text}");
    }
    for text in ["a18446744073709551616", "a1p99999999999999999999", "zzzzzzzzzzzzzzz1"] {
        assert_eq!(text.parse::<Notation>(), Err(ParseError::TooLarge), "{text}");
    }
    assert_eq!("c2p4".parse::<Move>(), Err(ParseError::NeedsPosition));
}

#[test]
fn any_move_reads_back() {
    let mut rng = Rng::with_seed(1);
    let mut number = || {
        let numbers = [0, 15, rng.u64(..800), rng.u64(..), u64::MAX];
        rng.choice(numbers).unwrap()
    };
    for length in (1..4).cycle().take(3_000) {
        let played: Move =
            (0..length).map(|_| Take { heap: number() as usize, count: number(), after: number() }).collect();
        assert_eq!(played.to_string().parse(), Ok(played));
    }
}

#[test]
fn any_text_that_parses_reads_back() {
    let mut rng = Rng::with_seed(2);
    let marks: Vec<char> = "appz0129~.è".chars().collect();
    let texts = (0..50_000).map(|_| (0..rng.u8(..9)).map(|_| rng.choice(&marks).unwrap()).collect::<String>());
    let notations: Vec<Notation> = texts.filter_map(|text| text.parse().ok()).collect();
    assert!(notations.len() > 1_000);
    for notation in notations {
        assert_eq!(notation.to_string().parse(), Ok(notation));
    }
}

#[test]
fn a_place_is_found_in_the_position() {
    let position = Position::new(Game::Kayles, LastMove::Wins, [5]).unwrap();
    let read = |text: &str| text.parse::<Notation>().unwrap().to_move(&position);
    assert_eq!(["a2p1", "a2p4"].map(read), [Ok(Move::split(0, 2, 3)), Ok(Move::take(0, 2))]);
    assert_eq!(["a2p0", "a2p5"].map(read), [const { Err(IllegalMove::NotEnough { size: 5 }) }; 2]);
    assert_eq!(["b1p1", "a3p1"].map(read), [Err(IllegalMove::NoSuchHeap), Err(IllegalMove::Count)]);
}
