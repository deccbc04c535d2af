//! Mixed tables and custom games against a search of whole tables that knows nothing of Grundy values.

use std::collections::{HashMap, HashSet};

use nim_solver::{
    Counts, CustomGame, Cut, Game, IllegalMove, LastMove, Move, Opponent, Position, Rng, SetupError, ValueKind, Verdict,
};

/// A game, and apart from it whether it lets `count` go with `before` and `after` objects around them.
struct Rule {
    game: Game,
    allows: fn(before: u64, count: u64, after: u64) -> bool,
}

fn rules() -> Vec<Rule> {
    let grundy = CustomGame::new("grundy", |size| [Cut::leaving(0, 1..=size.saturating_sub(1) / 2)]);
    let lasker = CustomGame::new("lasker", |size| (1..=size).map(Cut::end).chain([Cut::anywhere(0)]));
    let untidy = CustomGame::new("untidy", |_| {
        [Cut::leaving(2, 2..=4), Cut::end(0), Cut::leaving(2, 1..=3), Cut::end(3), Cut::end(3), Cut::anywhere(u64::MAX)]
    });
    vec![
        Rule { game: Game::Nim, allows: |_, count, after| count > 0 && after == 0 },
        Rule { game: Game::Limited(2), allows: |_, count, after| matches!((count, after), (1 | 2, 0)) },
        Rule { game: Game::TakeSet(vec![1, 3, 4]), allows: |_, count, after| matches!((count, after), (1 | 3 | 4, 0)) },
        Rule { game: Game::TakeSet(vec![2, 5]), allows: |_, count, after| matches!((count, after), (2 | 5, 0)) },
        Rule { game: Game::Rows, allows: |_, count, _| count > 0 },
        Rule { game: Game::Kayles, allows: |_, count, _| matches!(count, 1 | 2) },
        Rule { game: Game::Custom(grundy), allows: |before, count, after| count == 0 && 0 < after && after < before },
        Rule {
            game: Game::Custom(lasker),
            allows: |before, count, after| if count == 0 { before > 0 && after > 0 } else { after == 0 },
        },
        Rule { game: Game::Custom(untidy), allows: |_, count, after| matches!((count, after), (2, 1..=4) | (3, 0)) },
    ]
}

/// Each heap's index among the rules, and its size.
type Table = Vec<(usize, u64)>;

struct Search {
    rules: Vec<Rule>,
    lost: HashMap<Table, bool>,
}

impl Search {
    fn new() -> Self {
        Self { rules: rules(), lost: HashMap::new() }
    }

    fn position(&self, table: &Table) -> Position {
        let (games, heaps): (_, Vec<u64>) =
            table.iter().map(|&(rule, size)| (self.rules[rule].game.clone(), size)).unzip();
        Position::new(Game::Mixed(games), LastMove::Wins, heaps).unwrap()
    }

    fn any_table(&self, rng: &mut Rng) -> Table {
        (0..rng.u8(..5)).map(|_| (rng.usize(..self.rules.len()), rng.u64(..8))).collect()
    }

    /// Each legal move, in order, with the table that it leaves.
    fn options(&self, table: &Table) -> Vec<(Move, Table)> {
        let mut options = Vec::new();
        for (heap, &(rule, size)) in table.iter().enumerate() {
            for (count, after) in (0..=size).flat_map(|count| (0..=size - count).map(move |after| (count, after))) {
                let before = size - count - after;
                if (self.rules[rule].allows)(before, count, after) {
                    let parts = if before > 0 && after > 0 { vec![before, after] } else { vec![before + after] };
                    let mut left = table.clone();
                    left.splice(heap..=heap, parts.into_iter().map(|part| (rule, part)));
                    options.push((Move::split(heap, count, after), left));
                }
            }
        }
        options
    }

    fn is_lost(&mut self, table: &Table) -> bool {
        let mut key: Table = table.iter().copied().filter(|&(_, size)| size > 0).collect();
        key.sort();
        if let Some(&lost) = self.lost.get(&key) {
            return lost;
        }
        let lost = self.options(&key).iter().all(|(_, left)| !self.is_lost(left));
        self.lost.insert(key, lost);
        lost
    }

    fn assert_agrees(&mut self, position: &Position, table: &Table) {
        let options = self.options(table);
        let legal: Vec<Move> = options.iter().map(|option| option.0.clone()).collect();
        assert_eq!(position.verdict() == Verdict::Loss, self.is_lost(table), "{position:?}");
        assert_eq!(position.reason().nim_sum() == Some(0), self.is_lost(table), "{position:?}");
        assert_eq!(position.is_over(), legal.is_empty(), "{position:?}");
        assert_eq!(position.moves().collect::<Vec<_>>(), legal, "{position:?}");
        for (heap, &(_, size)) in table.iter().enumerate() {
            for tried in (0..=size + 1).flat_map(|count| (0..=size).map(move |after| Move::split(heap, count, after))) {
                assert_eq!(position.check(&tried).is_ok(), legal.contains(&tried), "{position:?} {tried}");
            }
        }
        let mut wins: Vec<Move> = position.winning_moves().collect();
        wins.sort();
        let found = options.into_iter().filter(|(_, left)| self.is_lost(left)).map(|option| option.0);
        assert_eq!(wins, found.collect::<Vec<_>>(), "{position:?}");
    }
}

fn mixed(game: &str, heaps: &[u64]) -> Position {
    Position::new(game.parse().unwrap(), LastMove::Wins, heaps).unwrap()
}

#[test]
fn every_pair_of_rules_and_larger_tables_agree_with_the_search() {
    let (mut search, mut rng) = (Search::new(), Rng::with_seed(1));
    let heaps: Table = (0..search.rules.len()).flat_map(|rule| (0..9).map(move |size| (rule, size))).collect();
    let mut tables: Vec<Table> = heaps.iter().flat_map(|&a| heaps.iter().map(move |&b| vec![a, b])).collect();
    tables.extend((0..500).map(|_| search.any_table(&mut rng)));
    for table in tables {
        let position = search.position(&table);
        search.assert_agrees(&position, &table);
    }
}

#[test]
fn a_custom_game_alone_agrees_with_the_search() {
    let mut search = Search::new();
    for rule in 0..search.rules.len() {
        for heaps in (0..12).flat_map(|a| (0..6).map(move |b| [a, b])) {
            let position = Position::new(search.rules[rule].game.clone(), LastMove::Wins, heaps).unwrap();
            search.assert_agrees(&position, &heaps.map(|size| (rule, size)).to_vec());
        }
    }
}

#[test]
fn heaps_keep_their_rules_through_whole_games_between_all_opponents() {
    let (mut search, mut rng) = (Search::new(), Rng::with_seed(2));
    for _ in 0..300 {
        let mut table = search.any_table(&mut rng);
        let mut position = search.position(&table);
        let columns = position.most_columns();
        loop {
            search.assert_agrees(&position, &table);
            assert_eq!(position, search.position(&table));
            assert!(position.reason().columns().unwrap().width() <= columns);
            let opponent = rng.choice([Opponent::Random, Opponent::Easy, Opponent::Medium, Opponent::Perfect]).unwrap();
            let Some(played) = opponent.choose(&position, &mut rng) else { break };
            let was_won = !search.is_lost(&table);
            table = search.options(&table).into_iter().find(|option| option.0 == played).unwrap().1;
            assert!(opponent != Opponent::Perfect || search.is_lost(&table) == was_won);
            position.play(&played).unwrap();
        }
        assert!(position.is_over());
    }
}

#[test]
fn random_moves_are_exactly_the_legal_ones() {
    let (search, mut rng) = (Search::new(), Rng::with_seed(3));
    let position = search.position(&(0..search.rules.len()).map(|rule| (rule, 5)).collect());
    let drawn: HashSet<Move> = (0..5_000).filter_map(|_| position.random_move(&mut rng)).collect();
    assert_eq!(drawn, position.moves().collect());
}

#[test]
fn other_heaps_and_lookalikes_keep_the_rules_and_extend_the_tables() {
    let (mut search, mut rng) = (Search::new(), Rng::with_seed(4));
    for rule in 0..search.rules.len() {
        // The larger heap, under another rule, says nothing of how far the first one's table goes.
        let start = search.position(&vec![(rule, 1), (0, 12)]);
        let lookalike = start.won_lookalike(9, &mut rng).unwrap();
        assert_eq!(lookalike.verdict(), Verdict::Win);
        for other in [start.with_heaps([11, 2]).unwrap(), lookalike] {
            search.assert_agrees(&other, &vec![(rule, other.heaps()[0]), (0, other.heaps()[1])]);
        }
        assert_eq!(start.with_heaps([1]), Err(SetupError::HeapCount { expected: 2 }));
    }
}

#[test]
fn each_heap_shows_its_own_move_rule_and_value() {
    let start = mixed("kayles_max3_nim", &[5, 9, 7]);
    let position = start.after(&Move::split(0, 1, 3)).unwrap();
    let shown = [0, 1, 2, 3].map(|heap| position.move_rule_at(heap)).map(|rule| (rule.counts.clone(), rule.gaps));
    assert_eq!(
        shown,
        [(Counts::UpTo(2), true), (Counts::UpTo(2), true), (Counts::UpTo(3), false), (Counts::Any, false)]
    );
    assert_eq!(position.move_rule_at(usize::MAX), position.move_rule());
    assert_eq!((position.move_rule().heaps, position.move_rule().gaps), (1, true));
    assert!(!mixed("nim_max3", &[1, 1]).move_rule().gaps);
    assert_eq!(position.check(&Move::split(2, 1, 1)), Err(IllegalMove::Gap));

    let reason = position.reason();
    let columns = reason.columns().unwrap();
    assert_eq!((&columns.values[..], columns.kind, columns.modulus()), (&[1, 3, 1, 7][..], ValueKind::Grundy, 2));
    assert_eq!(start, mixed("kayles_max3_nim", &[5, 9, 7]), "a split must not reach the position it came from");
    assert_eq!(mixed("nim_max1", &[3, 100]).most_columns(), 2);
    assert_ne!(mixed("nim_rows", &[3, 4]), mixed("rows_nim", &[3, 4]));
}

#[test]
fn medium_pairs_up_heaps_only_under_one_rule() {
    let always_wins = |position: Position| {
        let mut rng = Rng::with_seed(5);
        let mut replies = (0..30).map(|_| Opponent::Medium.choose(&position, &mut rng).unwrap());
        replies.all(|played| position.after(&played).unwrap().verdict() == Verdict::Loss)
    };
    assert!(always_wins(mixed("nim_kayles_nim", &[4, 0, 9])));
    assert!(!always_wins(mixed("nim_max20", &[4, 9])));
}

#[test]
fn perfect_sets_the_same_traps_whatever_the_order_of_the_heaps() {
    let traps = |position: Position, heap_order: [usize; 3]| -> HashSet<(usize, u64)> {
        assert_eq!(position.verdict(), Verdict::Loss);
        let mut rng = Rng::with_seed(6);
        let takes = (0..60).map(|_| Opponent::Perfect.choose(&position, &mut rng).unwrap().takes()[0]);
        takes.map(|take| (heap_order[take.heap], take.count)).collect()
    };
    // The same sizes under other rules are other positions, so a search must not mistake one for the other.
    for (b, c) in (3..7).flat_map(|b| (3..7).map(move |c| (b, c))) {
        let a = (b % 3) ^ (c % 4);
        let forwards = traps(mixed("nim_max2_max3", &[a, b, c]), [0, 1, 2]);
        assert_eq!(forwards, traps(mixed("max3_max2_nim", &[c, b, a]), [2, 1, 0]), "{a} {b} {c}");
    }
}

#[test]
fn tables_that_are_no_sum_are_refused() {
    let set_up = |games: &[Game], last| Position::new(Game::Mixed(games.to_vec()), last, [3, 4]);
    assert_eq!(set_up(&[Game::Nim, Game::Rows], LastMove::Loses), Err(SetupError::NormalPlayOnly));
    assert_eq!(set_up(&[Game::Nim], LastMove::Wins), Err(SetupError::HeapCount { expected: 1 }));
    assert_eq!(set_up(&vec![Game::Nim; 3], LastMove::Wins), Err(SetupError::HeapCount { expected: 3 }));
    assert_eq!(set_up(&[Game::Nim, Game::Limited(0)], LastMove::Wins), Err(SetupError::NothingToTake));
    for game in [Game::Moore(1), Game::Wythoff, Game::Mixed(vec![Game::Nim])] {
        assert_eq!(set_up(&[Game::Nim, game], LastMove::Wins), Err(SetupError::NotMixable));
    }
}
