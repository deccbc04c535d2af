use nim::exercise::diagrams::MAX_ANSWER_VALUE;
use nim::features::puzzles::trainer::{TrainerAction, TrainerPage, TrainerProgress};
use nim_game::{Level, Variant, generate_balanced_positions};
use nim_solver::{Game, LastMove, Position, Rng, Verdict};
use strum::VariantArray;

use crate::support::{Device, Tab};

fn get_progress(tab: &Tab) -> &TrainerProgress {
    &tab.expect_page::<TrainerPage>().progress
}

#[test]
fn levels_hold_the_known_favourable_positions() {
    assert_eq!(Level::Triples.list_favourable(LastMove::Wins).len(), 35);
    assert!(Level::Pairs.list_favourable(LastMove::Wins).contains(&vec![1, 2, 3]));
    assert!(Level::Pairs.list_favourable(LastMove::Loses).contains(&vec![1, 1, 1]));
    assert!(!Level::Pairs.list_favourable(LastMove::Loses).contains(&vec![1, 1]));
    assert!(Level::Marienbad.list_favourable(LastMove::Loses).contains(&vec![1, 3, 5, 7]));
}

#[test]
fn sets_are_half_won_and_half_lost_and_never_repeat() {
    for (&level, &last) in Level::VARIANTS.iter().flat_map(|level| LastMove::ALL.iter().map(move |last| (level, last)))
    {
        let set = generate_balanced_positions(&Variant::Nim, level, last, 48, &mut Rng::with_seed(5));
        assert_eq!(
            set.iter()
                .filter(|heaps| Position::new(Game::Nim, last, heaps.as_slice()).unwrap().verdict() == Verdict::Loss)
                .count(),
            24,
            "{level:?} {last:?}"
        );
        assert_eq!(set.iter().collect::<std::collections::HashSet<_>>().len(), 48);
    }
}

#[test]
fn correct_answers_raise_the_level_and_master_positions() {
    let mut tab = Device::default().open("#/train?last=loses");
    let mut lost_count = 0;
    for _ in 0..200 {
        lost_count += usize::from(tab.game().position().verdict() == Verdict::Loss);
        tab.solve_exercise(true);
        tab.advance_exercise();
    }
    tab.reload();
    let progress = get_progress(&tab);
    assert_eq!((progress.level, progress.streak), (Level::Many, 200));
    assert!(Level::Many.list_favourable(LastMove::Loses).iter().any(|heaps| progress.is_mastered(heaps)));
    assert!((80..120).contains(&lost_count), "{lost_count}");
}

#[test]
fn a_missed_position_returns_at_growing_intervals() {
    let device = Device::from_records("marienbad-nim:1:trainer:wins level=1 streak=0 best=0 answered=0 asked=20-30-40");
    device.open("#/train").solve_exercise(false);
    let mut tab = device.open("#/train");
    let returns = (1..60).filter(|_| {
        let is_missed = tab.game().setup().heaps == [20, 30, 40];
        tab.solve_exercise(true);
        tab.advance_exercise();
        is_missed
    });
    assert_eq!(returns.collect::<Vec<_>>(), [4, 12, 29]);
}

#[test]
fn eight_consecutive_correct_answers_reach_the_next_level() {
    let device = Device::default();
    device.open("#/train?set=1-2").solve_exercise(true);
    let mut tab = device.open("#/train");
    let promotions = (1..=17).filter(|_| {
        tab.solve_exercise(true);
        let is_promoted = tab.expect_page::<TrainerPage>().is_promoted;
        tab.advance_exercise();
        is_promoted
    });
    assert_eq!(promotions.collect::<Vec<_>>(), [8, 16]);
}

#[test]
fn choosing_a_level_keeps_what_another_tab_has_trained() {
    let device = Device::default();
    let mut idle = device.open("#/train");
    device.open("#/train").solve_exercise(true);
    idle.dispatch::<TrainerPage>(TrainerAction::SetLevel(Level::Triples));
    let tab = device.open("#/train");
    let progress = get_progress(&tab);
    assert_eq!((progress.level, progress.streak, progress.answer_count), (Level::Triples, 1, 1));
}

#[test]
fn every_value_drilled_is_on_offer_and_is_the_smallest_out_of_reach() {
    let mut tab = Device::default().open("#/train?drill=value");
    for _ in 0..150 {
        assert!(tab.game().position().reason().nim_sum() <= Some(MAX_ANSWER_VALUE));
        tab.solve_exercise(true);
        tab.advance_exercise();
    }
    assert_eq!(get_progress(&tab).level, Level::Pairs);
}
