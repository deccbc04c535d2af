//! One test alone in its process, so that the peak memory is its own.
#![cfg(target_os = "linux")]

mod memory;

use nim_solver::{Game, LastMove, Opponent, Position, Rng, Verdict};

#[test]
fn moore_on_a_million_heaps_needs_memory_for_only_a_few_copies_of_them() {
    let mut rng = Rng::with_seed(1);
    let heaps: Vec<u64> = (0..1_000_000).map(|_| rng.u64(..)).collect();
    let position = Position::new(Game::Moore(u32::MAX), LastMove::Wins, heaps).unwrap();
    assert_eq!(position.after(&position.winning_move().unwrap()).unwrap().verdict(), Verdict::Loss);
    assert!(memory::peak_megabytes().unwrap() < 100);

    // A move here may be as long as the table, so an opponent cannot afford a list of them.
    for opponent in [Opponent::Random, Opponent::Easy, Opponent::Medium, Opponent::Perfect] {
        assert_eq!(position.check(&opponent.choose(&position, &mut rng).unwrap()), Ok(()));
    }
    assert!(memory::peak_megabytes().unwrap() < 150);
}
