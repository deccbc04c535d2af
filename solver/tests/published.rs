use nim_solver::{Game, Grundy, LastMove, Move, Position, Verdict};

fn is_lost(game: Game, heaps: &[u64]) -> bool {
    Position::new(game, LastMove::Wins, heaps).unwrap().verdict() == Verdict::Loss
}

#[test]
fn lost_triples_match_bouton_and_oeis_a363166() {
    for (max_size, expected) in [(15, 35), (31, 155), (63, 651)] {
        let triples = (1..=max_size).flat_map(|c| (1..c).flat_map(move |b| (1..b).map(move |a| [a, b, c])));
        assert_eq!(triples.filter(|triple| is_lost(Game::Nim, triple)).count(), expected);
    }
}

#[test]
fn the_only_win_from_1_2_4_5_takes_the_2() {
    let position = Position::new(Game::Nim, LastMove::Wins, [1, 2, 4, 5]).unwrap();
    assert_eq!(position.winning_moves().collect::<Vec<_>>(), [Move::take(1, 2)]);
}

#[test]
fn take_sets_have_their_known_cycles() {
    let cycles: [(&[u64], &[u32]); 3] =
        [(&[1, 3, 4], &[0, 1, 0, 1, 2, 3, 2]), (&[2, 3, 5], &[0, 0, 1, 1, 2, 2, 3]), (&[2, 3, 7], &[0, 0, 1, 1, 2])];
    for (takes, cycle) in cycles {
        let grundy = Grundy::of_takes(takes, u64::MAX).unwrap();
        assert_eq!(grundy.period(), Some(cycle.len()));
        assert_eq!(grundy.values(cycle.len() * 50), Some(cycle.repeat(50)));
    }
}

#[test]
fn kayles_matches_oeis_a002186() {
    let start = [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7];
    assert_eq!(Grundy::of_kayles().values(24).unwrap(), start);
}

/// By Guy and Smith's theorem, a period that holds to twice its end holds for ever.
#[test]
fn the_kayles_period_satisfies_the_recurrence() {
    let values = Grundy::of_kayles().values(400).unwrap();
    for size in 2..400 {
        let is_option =
            |value| [size - 1, size - 2].iter().any(|&left| (0..=left).any(|a| values[a] ^ values[left - a] == value));
        assert_eq!((0..).find(|&value| !is_option(value)), Some(values[size]), "{size}");
    }
}

#[test]
fn wythoff_matches_oeis_a000201_and_a001950() {
    let lower = [1, 3, 4, 6, 8, 9, 11, 12, 14, 16, 17, 19];
    let upper = [2, 5, 7, 10, 13, 15, 18, 20, 23, 26, 28, 31];
    let pairs = (1..=19).flat_map(|a| (a..=40).map(move |b| (a, b)));
    assert!(pairs.filter(|&(a, b)| is_lost(Game::Wythoff, &[a, b])).eq(lower.into_iter().zip(upper)));
}
