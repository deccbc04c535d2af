mod support;

use nim_solver::{Basis, Game, LastMove, Misere, Move, Position, Verdict};
use support::{Search, shape};

const BOTH_RULES: [LastMove; 2] = [LastMove::Wins, LastMove::Loses];

fn grid(heaps: u32, max_size: u64) -> Vec<Vec<u64>> {
    let base = max_size + 1;
    (0..base.pow(heaps)).map(|n| (0..heaps).map(|heap| n / base.pow(heap) % base).collect()).collect()
}

/// Every set of heaps of at most `max_size` each and `objects` in all.
fn partitions(objects: u64, max_size: u64) -> Vec<Vec<u64>> {
    let mut all = vec![vec![]];
    for first in 1..=max_size.min(objects) {
        all.extend(partitions(objects - first, first).into_iter().map(|rest| [vec![first], rest].concat()));
    }
    all
}

fn sorted(moves: impl Iterator<Item = Move>) -> Vec<Move> {
    let mut moves: Vec<Move> = moves.collect();
    moves.sort();
    moves
}

/// Reads the verdict off the explanation, as a player would.
fn reason_says_lost(position: &Position) -> bool {
    let reason = position.reason();
    match reason.basis {
        Basis::SafePair(pair) => pair == position.heaps() && (!position.is_over() || reason.misere.is_none()),
        Basis::Columns(columns) => {
            let is_balanced = (0..columns.width()).all(|column| columns.excess(column) == 0);
            match reason.misere {
                Some(Misere::Ending) => columns.excess(0) == 1,
                Some(Misere::Exception) => !is_balanced,
                Some(Misere::EndingNext | Misere::ExceptionNext) | None => is_balanced,
            }
        }
    }
}

fn agrees_with_search(game: Game, positions: &[Vec<u64>]) {
    for last in BOTH_RULES {
        let mut search = Search::new(game.clone(), last);
        for heaps in positions {
            let case = format!("{game:?} {last:?} {heaps:?}");
            let position = Position::new(game.clone(), last, heaps.clone()).unwrap();
            let options = search.options(heaps);
            assert_eq!(position.verdict() == Verdict::Loss, search.is_lost(heaps), "{case}");
            assert_eq!(reason_says_lost(&position), search.is_lost(heaps), "{case}");
            assert_eq!(position.is_over(), options.is_empty(), "{case}");
            assert_eq!(sorted(position.moves()), sorted(options.iter().map(|option| option.0.clone())), "{case}");
            for (played, left) in &options {
                assert_eq!(&shape(position.after(played).unwrap().heaps()), left, "{case}");
            }
            let wins = options.into_iter().filter(|(_, left)| search.is_lost(left)).map(|option| option.0);
            assert_eq!(sorted(position.winning_moves()), sorted(wins), "{case}");
            if position.reason().misere.is_none() {
                let normal = Position::new(game.clone(), LastMove::Wins, heaps.clone()).unwrap();
                assert_eq!(sorted(position.winning_moves()), sorted(normal.winning_moves()), "unexplained: {case}");
            }
        }
    }
}

#[test]
fn nim() {
    agrees_with_search(Game::Nim, &[grid(4, 7), partitions(18, 18)].concat());
}

#[test]
fn take_limits() {
    for max_take in [1, 2, 3, 5, u64::MAX] {
        agrees_with_search(Game::Limited(max_take), &grid(3, 11));
    }
}

#[test]
fn every_take_set_within_six() {
    for members in 1..64 {
        let takes = (1..=6).filter(|take| members >> (take - 1) & 1 == 1).collect();
        agrees_with_search(Game::TakeSet(takes), &[grid(2, 14), grid(3, 5), grid(1, 90)].concat());
    }
}

#[test]
fn rows() {
    agrees_with_search(Game::Rows, &[partitions(17, 17), grid(3, 4)].concat());
}

#[test]
fn kayles() {
    agrees_with_search(Game::Kayles, &partitions(22, 22));
}

#[test]
fn misere_kayles_up_to_the_patterns_with_25() {
    let mut search = Search::new(Game::Kayles, LastMove::Loses);
    let start = Position::new(Game::Kayles, LastMove::Loses, [35]).unwrap();
    for heaps in partitions(35, 35) {
        let verdict = start.with_heaps(heaps.clone()).unwrap().verdict();
        assert_eq!(verdict == Verdict::Loss, search.is_lost(&heaps), "{heaps:?}");
    }
}

#[test]
fn moore() {
    for k in [1, 2, 3, 4, u32::MAX] {
        agrees_with_search(Game::Moore(k), &[grid(3, 7), grid(4, 4), partitions(9, 3)].concat());
    }
}

#[test]
fn wythoff() {
    agrees_with_search(Game::Wythoff, &grid(2, 30));
}
