mod shares;

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use nim_solver::{CustomGame, Cut, Game, LastMove, Opponent, Position, Rng, Verdict};
use shares::{LOST_STARTS, beginner, computer, fallible, nim, share};

#[test]
fn a_beginner_beats_easy_about_half_the_time() {
    let wins = share(&nim(&[3, 4, 5], LastMove::Wins), [&beginner, &computer(Opponent::Easy, 300)]);
    assert!((0.43..0.57).contains(&wins), "{wins}");
}

#[test]
fn a_beginner_beats_medium_about_one_time_in_five() {
    let wins = share(&nim(&[3, 4, 5], LastMove::Wins), [&beginner, &computer(Opponent::Medium, 1_000)]);
    assert!((0.15..0.25).contains(&wins), "{wins}");
}

#[test]
fn perfect_sets_traps_within_two_points_of_the_best() {
    for (heaps, last, best) in LOST_STARTS {
        let wins = share(&nim(heaps, last), [&computer(Opponent::Perfect, 12), &fallible]);
        assert!((best - 0.02..best + 0.001).contains(&wins), "{heaps:?}: {wins}");
    }
}

#[test]
fn perfect_never_misses_a_win_and_varies_its_choice() {
    let perfect = computer(Opponent::Perfect, 30);
    let start = nim(&[3, 5, 7], LastMove::Loses);
    assert_eq!(share(&start, [&perfect, &|position| position.moves().collect()]), 1.0);
    assert_eq!(perfect(&start).iter().collect::<HashSet<_>>().len(), 3);
}

#[test]
fn each_level_beats_the_one_below_from_either_side() {
    let levels =
        [Opponent::Random, Opponent::Easy, Opponent::Medium, Opponent::Perfect].map(|level| computer(level, 40));
    let start = nim(&[3, 4, 5], LastMove::Wins);
    for [weaker, stronger] in levels.array_windows() {
        assert!(share(&start, [stronger, weaker]) > 0.55);
        assert!(share(&start, [weaker, stronger]) < 0.45);
    }
}

#[test]
fn weak_levels_never_throw_away_a_plain_ending() {
    let plain: [(Opponent, &[u64]); 7] = [
        (Opponent::Easy, &[9]),
        (Opponent::Easy, &[1, 3]),
        (Opponent::Easy, &[1, 1, 2]),
        (Opponent::Medium, &[4, 9]),
        (Opponent::Medium, &[1, 1, 1, 8]),
        (Opponent::Medium, &[1, 7]),
        (Opponent::Medium, &[5, 0, 3]),
    ];
    for (opponent, heaps) in plain {
        for last in [LastMove::Wins, LastMove::Loses] {
            let position = nim(heaps, last);
            for played in computer(opponent, 20)(&position) {
                assert_eq!(
                    position.after(&played).unwrap().verdict(),
                    Verdict::Loss,
                    "{opponent:?} {heaps:?} {last:?}"
                );
            }
        }
    }
}

#[test]
fn medium_looks_at_each_heap_only_a_few_times() {
    static LOOKS: AtomicUsize = AtomicUsize::new(0);
    let watched = CustomGame::new("watched", |size| {
        LOOKS.fetch_add(1, Ordering::Relaxed);
        (1..=size).map(Cut::end)
    });
    for count in [1_000, 100_000] {
        // Only the last heap has a winning move, so the search for one passes all the others.
        let heaps = [vec![3; count], vec![4]].concat();
        let position = Position::new(Game::Custom(watched.clone()), LastMove::Wins, heaps).unwrap();
        LOOKS.store(0, Ordering::Relaxed);
        assert!(Opponent::Medium.choose(&position, &mut Rng::with_seed(1)).is_some());
        assert!(LOOKS.load(Ordering::Relaxed) < 3 * count, "{LOOKS:?} looks at {count} heaps");
    }
}
