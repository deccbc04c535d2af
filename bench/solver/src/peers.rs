//! Each job from a cold start, set-up included, with the answers compared.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use cgt::short::impartial::games::subtraction::Sub;
use nim_solver::{Game, Grundy, LastMove, Position, Rng};
use nimlib::{NimGame, NimRule, Split, Stack, TakeSize};
use ogs::{NaiveSolver, RCSolver, Solver};

use crate::timing::{median, once, time};

const PAGED_IN: &str = "paged-in";

pub fn report(job: &str, peer: &str, ours: Duration, theirs: Duration) {
    println!("| {job} | {ours:.1?} | {peer} | {theirs:.1?} | {:.1}× |", theirs.as_secs_f64() / ours.as_secs_f64());
}

pub fn compare() {
    println!("\n| job | nim-solver | fastest peer | its time | ratio |\n|---|---|---|---|---|");
    marienbad();
    for count in [1_000, 100_000] {
        let (ours, theirs) = take_set(&[1, 3, 4], count);
        report(&format!("{{1,3,4}} to {count}"), "cgt", ours, theirs);
        random_take_sets(count);
        kayles(count);
    }
}

/// nimlib keeps a cache for the life of the process, so each sample is a process of its own.
fn marienbad() {
    for (start, job) in [(PAGED_IN, "value of Nim 1-3-5-7"), ("cold", "the same, as a process's first call")] {
        let sample = |library| {
            let output = Command::new(std::env::current_exe().unwrap()).args([library, start]).output().unwrap();
            assert!(output.status.success());
            Duration::from_nanos(String::from_utf8(output.stdout).unwrap().parse().unwrap())
        };
        let (ours, theirs) = (0..101).map(|_| (sample("nim-solver"), sample("nimlib"))).unzip();
        report(job, "nimlib", median(ours), median(theirs));
    }
}

pub fn time_marienbad(library: &str, start: &str) {
    let value = |max_take: Option<u64>, heaps: [u64; 4]| {
        if library == "nimlib" {
            let take = max_take.map_or(TakeSize::Any, |max_take| TakeSize::List((1..=max_take).collect()));
            let game = NimGame::new(vec![NimRule { take, split: Split::Never }], heaps.map(Stack).to_vec());
            Some(game.calculate_nimber().0)
        } else {
            Position::new(max_take.map_or(Game::Nim, Game::Limited), LastMove::Wins, heaps).unwrap().reason().nim_sum()
        }
    };
    // The clock's and the allocator's own first calls belong to neither library.
    once(|| vec![0u8; 4096]);
    if start == PAGED_IN {
        // Another game loads the library's code, and caches nothing about this one.
        black_box(value(black_box(Some(2)), black_box([2, 4, 6, 8])));
    }
    let (time, answer) = once(|| value(black_box(None), black_box([1, 3, 5, 7])));
    assert_eq!(answer, Some(1 ^ 3 ^ 5 ^ 7));
    print!("{}", time.as_nanos());
}

fn take_set(takes: &[u64], count: usize) -> (Duration, Duration) {
    let (ours, our_values) =
        time(|| Grundy::of_takes(black_box(takes), count as u64).unwrap().values(count + 1).unwrap());
    let (theirs, their_values) = time(|| {
        let game = Sub::new(black_box(takes).iter().map(|&take| take as u32).collect());
        game.grundy_sequence().take(count + 1).map(|nimber| nimber.value()).collect::<Vec<_>>()
    });
    assert_eq!(our_values, their_values);
    (ours, theirs)
}

/// Reports the set on which the solver does worst.
fn random_take_sets(count: usize) {
    let mut rng = Rng::with_seed(2027);
    let samples = (0..30).map(|_| {
        let mut takes: Vec<u64> = (0..rng.u8(2..13)).map(|_| rng.u64(1..=200)).collect();
        takes.sort();
        takes.dedup();
        take_set(&takes, count)
    });
    let ratio = |(ours, theirs): &(Duration, Duration)| theirs.as_secs_f64() / ours.as_secs_f64();
    let (ours, theirs) = samples.min_by(|a, b| ratio(a).total_cmp(&ratio(b))).unwrap();
    report(&format!("worst of 30 random take sets to {count}"), "cgt", ours, theirs);
}

fn kayles(count: usize) {
    fn peer<S: Solver<Stats = ()>>(count: usize) -> (Duration, Vec<u32>) {
        time(|| S::with_capacity("0.77".parse().unwrap(), count + 1).take(count + 1).map(u32::from).collect())
    }
    let (ours, our_values) = time(|| Grundy::of_kayles().values(black_box(count + 1)).unwrap());
    let peers = [peer::<RCSolver>(count), peer::<NaiveSolver>(count)];
    assert!(peers.iter().all(|(_, values)| *values == our_values));
    report(&format!("Kayles to {count}"), "ogs", ours, peers[0].0.min(peers[1].0));
}
