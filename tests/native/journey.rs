use itertools::Itertools;
use nim::features::journey::hint::HintKind;
use nim::features::journey::level_page::{LevelAction, LevelPage};
use nim::features::journey::levels::{Chapter, JourneyLevel};
use nim::features::journey::map_page::JourneyMap;
use nim::features::journey::progress::LevelProgress;
use nim::play::challenge::generate_challenge;
use nim::play::controller::GameAction;
use nim_game::{OpponentKind, Player, Review, Side};
use nim_solver::{Rng, Verdict};
use strum::VariantArray;

use crate::support::{Device, Tab, parse_game};

fn play_perfectly(tab: &mut Tab) {
    let is_won = tab.game().position().verdict() == Verdict::Win;
    tab.apply(GameAction::ChooseFirst(if is_won { Side::One } else { Side::Two }));
    while !tab.game().is_over() {
        if tab.saved().is_local_turn() {
            tab.play_move(tab.game().board().find_winning_move().expect("the position is won"));
        } else {
            tab.play_computer_move();
        }
    }
}

#[test]
fn every_level_can_be_won_and_each_chapter_ends_against_perfect_on_random_heaps() {
    assert!(JourneyLevel::VARIANTS.len() >= 30 && JourneyLevel::VARIANTS.is_sorted_by_key(|level| level.chapter()));
    for &level in JourneyLevel::VARIANTS {
        let games = (0..60).map(|seed| level.generate_game(&mut Rng::with_seed(seed))).collect_vec();
        assert!(
            games
                .iter()
                .all(|game| level.offers_choice() || Review::from_game(game).theoretical_winners()[0] == Player::You),
            "{level}"
        );
        if level.ends_chapter() {
            assert_eq!(games[0].setup().opponent, OpponentKind::Perfect);
            assert!(games.iter().unique_by(|game| game.setup().heaps.clone()).count() >= 3, "{level}");
        }
    }
}

#[test]
fn a_chapter_gets_gradually_harder_and_its_idea_always_wins() {
    for chapter in Chapter::VARIANTS {
        let without = chapter
            .list_levels()
            .into_iter()
            .map(|level| crate::players::compute_win_probability(level, false))
            .collect_vec();
        let is_gentle =
            without.iter().tuple_windows().all(|(easier, harder)| (-1e-9..0.45).contains(&(easier - harder)));
        assert!(without[0] > 0.75 && is_gentle, "{chapter:?}: {without:?}");
        assert!(
            chapter
                .list_levels()
                .into_iter()
                .all(|level| crate::players::compute_win_probability(level, true) > 1.0 - 1e-9),
            "{chapter:?}"
        );
    }
}

#[test]
fn next_leads_through_the_whole_journey_with_three_stars_each() {
    let device = Device::default();
    let mut tab = device.open("#/journey?table=first-bite");
    for level in JourneyLevel::VARIANTS {
        assert_eq!(tab.url(), format!("#/journey?table={level}"));
        play_perfectly(&mut tab);
        tab.dispatch::<LevelPage>(LevelAction::Next);
    }
    let journey = tab.expect_page::<JourneyMap>();
    assert_eq!((journey.total_stars(), journey.find_next_level()), (3 * JourneyLevel::VARIANTS.len() as u64, None));
    assert_eq!(device.open("").game(), &parse_game("heaps=3-4-5"));
}

#[test]
fn help_and_mistakes_cost_stars_and_the_best_is_kept() {
    let mut tab = Device::default().open("#/journey?table=first-bite");
    let load_stars = |tab: &Tab| LevelProgress::load(tab.repository(), JourneyLevel::FirstBite).stars;
    tab.apply(GameAction::MarkAssisted);
    tab.reload();
    play_perfectly(&mut tab);
    assert_eq!(load_stars(&tab), 1);
    // `Random` fails to punish a mistake about half the time.
    while load_stars(&tab) == 1 {
        tab.restart();
        tab.take(0, 1);
        tab.play_computer_move();
        play_perfectly(&mut tab);
    }
    assert_eq!(load_stars(&tab), 2);
    tab.restart();
    tab.apply(GameAction::MarkAssisted);
    play_perfectly(&mut tab);
    assert_eq!(
        (load_stars(&tab), JourneyMap::load(tab.repository()).find_next_level()),
        (2, Some(JourneyLevel::Plateful))
    );
}

#[test]
fn a_reload_keeps_the_heaps_and_two_losses_offer_the_lesson() {
    let mut tab = Device::default().open("#/journey?table=feast");
    for is_offered in [false, true] {
        let generated = tab.game().clone();
        tab.reload();
        assert_eq!(tab.game(), &generated);
        tab.take(0, 1);
        tab.play_computer_move();
        assert_eq!(LevelProgress::load(tab.repository(), JourneyLevel::Feast).needs_lesson(), is_offered);
        tab.restart();
    }
}

#[test]
fn a_hint_names_the_simplest_winning_pattern() {
    let cases = [
        ("heaps=5", HintKind::TakeAll),
        ("heaps=2-5", HintKind::TwoEqualHeaps),
        ("heaps=1-2-5", HintKind::OneTwoThree),
        ("heaps=2-2-3-5", HintKind::Pairs),
        ("heaps=10&max=3", HintKind::Multiple(4)),
        ("heaps=1-4-7", HintKind::Bundles),
        ("heaps=1-1-4&last=loses", HintKind::OddSingles),
        ("heaps=7&game=kayles", HintKind::TwoEqualRuns),
        ("heaps=1-2-3", HintKind::NoWin),
    ];
    for (params, expected) in cases {
        assert_eq!(HintKind::from_position(parse_game(params).position()), expected, "{params}");
    }
}

#[test]
fn next_in_free_play_advances_to_perfect_on_new_won_positions() {
    for params in ["vs=random", "heaps=7&max=1", "game=wythoff", "heaps=4-6-8&game=kayles&last=loses", "heaps=1"] {
        let mut tab = Device::default().open(&format!("#/play?{params}"));
        for _ in 0..6 {
            play_perfectly(&mut tab);
            let heaps = tab.game().setup().heaps.clone();
            tab.start_game(generate_challenge(tab.saved()).unwrap());
            assert_ne!(tab.game().setup().heaps, heaps);
        }
        assert_eq!(tab.game().setup().opponent, OpponentKind::Perfect);
    }
}
