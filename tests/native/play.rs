use std::time::Duration;

use nim::components::rules_form::LimitKind;
use nim::play::challenge::generate_challenge;
use nim::play::controller::GameAction;
use nim::play::free_play::{FreePlay, PlayAction};
use nim::play::game_form::GameForm;
use nim::play::presets::Preset;
use nim::runtime::{Effects, SideEffect};
use nim::settings::{SettingValue, Theme};
use nim_game::url::Key;
use nim_game::{GameState, HeapId, ObjectSet, OpponentKind, Player, Review};
use nim_solver::{Basis, Rng};
use strum::VariantArray;

use crate::support::{Device, parse_game};

#[test]
fn undo_returns_to_the_players_turn_and_redo_replays_the_reply() {
    let mut tab = Device::default().open("#/play?heaps=3-4-5&first=computer&moves=a1-b1-c1");
    tab.apply(GameAction::Undo);
    assert_eq!(tab.game().board().sizes(), [2, 4, 5]);
    assert_eq!(tab.saved().find_undo_target(), None);
    tab.apply(GameAction::Redo);
    assert_eq!(tab.game().board().sizes(), [2, 3, 4]);
    tab.apply(GameAction::Undo);
    tab.take(0, 1);
    assert_eq!(tab.game().find_redo_target(), None);
}

#[test]
fn between_friends_undo_is_one_move() {
    assert_eq!(Device::default().open("#/play?heaps=3-4&vs=friend&moves=a1-b1").saved().find_undo_target(), Some(1));
}

#[test]
fn nobody_moves_out_of_turn() {
    let mut tab = Device::default().open("#/play?heaps=3-4-5");
    tab.play_computer_move();
    tab.take(0, 1);
    tab.take(1, 1);
    assert_eq!(tab.game().board().sizes(), [2, 4, 5]);
    tab.apply(GameAction::Undo);
    tab.play_computer_move();
    assert_eq!(tab.game().board().sizes(), [3, 4, 5]);
}

#[test]
fn the_last_mover_wins_or_loses_even_with_objects_left() {
    assert_eq!(parse_game("heaps=3&take=2&moves=a2").winner(), Some(Player::You));
    assert_eq!(parse_game("heaps=3&take=2&last=loses&moves=a2").winner(), Some(Player::Computer));
}

#[test]
fn the_review_finds_each_win_given_away_and_opens_on_the_deciding_one() {
    let review = Review::from_game(&parse_game("heaps=3-4-5&first=computer&moves=a3-b4-c5"));
    assert_eq!(review.theoretical_winners(), [Player::Computer, Player::You, Player::Computer, Player::Computer]);
    assert_eq!(review.mistakes().collect::<Vec<_>>(), [0, 1]);
    assert_eq!(review.find_deciding_move(), Some(1));
    let friends = Review::from_game(&parse_game("heaps=3-4-5&vs=friend&moves=a1-a2-b1-c2-b1-c1-b1-c1-b1-c1"));
    assert_eq!((friends.mistakes().count() > 1, friends.find_deciding_move()), (true, friends.mistakes().last()));
    assert_eq!(Review::from_game(&parse_game("heaps=1-1&moves=a1-b1")).mistakes().count(), 0);
}

#[test]
fn bundles_pair_off_and_are_absent_under_a_limit() {
    let list_bundles = |params| {
        let game = parse_game(params);
        let Basis::Columns(columns) = game.position().reason().basis else { panic!() };
        nim::components::board::bundles::split_board(game.board(), &columns)
            .into_iter()
            .map(|bundle| (bundle.heap.0, bundle.span, bundle.is_unpaired))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        list_bundles("heaps=1-2-4-5"),
        [(0, 0..1, false), (1, 0..2, true), (2, 0..4, false), (3, 0..4, false), (3, 4..5, false)]
    );
    assert_eq!(list_bundles("heaps=1-1&game=moore"), [(0, 0..1, true), (1, 0..1, true)]);
    assert_eq!(list_bundles("heaps=5&max=3"), []);
}

#[test]
fn every_preset_but_marienbad_can_be_won() {
    for preset in Preset::VARIANTS {
        for seed in 0..20 {
            let game = GameState::new(preset.create_setup(&mut Rng::with_seed(seed)).unwrap()).unwrap();
            assert_eq!(
                Review::from_game(&game).theoretical_winners()[0] == Player::You,
                *preset != Preset::Marienbad,
                "{preset:?}"
            );
        }
    }
}

#[test]
fn a_preset_fills_the_whole_form_and_m_replaces_only_the_computer_and_only_for_his_game() {
    let select_presets = |params, presets: &[Preset]| {
        let mut form = GameForm::new(parse_game(params).setup(), None, Theme::Cookies);
        presets.iter().for_each(|&preset| form.select_preset(preset, Theme::Cookies, &mut Rng::with_seed(1)));
        form.parse_game().unwrap()
    };
    assert_eq!(
        select_presets("heaps=9&max=2&first=computer", &[Preset::Marienbad]),
        parse_game("heaps=1-3-5-7&last=loses&vs=perfect")
    );
    assert_eq!(select_presets("vs=medium", &[Preset::Marienbad, Preset::Classic]), parse_game("vs=medium"));
    assert_eq!(select_presets("vs=friend", &[Preset::Marienbad]).setup().opponent, OpponentKind::Friend);
}

#[test]
fn the_form_loses_nothing_typed_and_keeps_its_fields_apart() {
    let mut form = GameForm::new(parse_game("heaps=9&take=2-5").setup(), None, Theme::Cookies);
    form.rules.limit = LimitKind::AtMost;
    assert_eq!(form.parse_game(), Ok(parse_game("heaps=9&max=3")));
    form.rules.set_text(Key::HEAPS, "2, 9, 140".to_owned());
    form.rules.resize_heap(HeapId(12), 1);
    assert_eq!(form.rules.heaps, "2, 9, 140");
}

#[test]
fn a_game_without_help_has_no_hint_and_no_review_and_neither_has_the_next() {
    let mut tab = Device::default().open("#/play?heaps=2&help=off&hint=on");
    tab.change_setting(SettingValue::Hint(true.into()));
    tab.take(0, 2);
    tab.apply(GameAction::Review(Some(0)));
    assert_eq!((tab.controller().unwrap().reviewed_move, tab.count_results(OpponentKind::Easy)), (None, (1, 0, 0)));
    tab.start_game(generate_challenge(tab.saved()).unwrap());
    assert!(!tab.expect_page::<FreePlay>().shows_hint(&tab.env));
}

#[test]
fn only_a_change_of_the_computers_position_touches_its_timer() {
    let mut tab = Device::default().open("#/play?heaps=3-4-5");
    let mut list_timer_effects = |action| {
        let mut effects = Effects::new();
        tab.update(|session| {
            effects = session.dispatch::<FreePlay>(PlayAction::Game(action));
            Effects::new()
        });
        effects.retain(|effect| matches!(effect, SideEffect::StartComputerTimer(_) | SideEffect::CancelComputerTimer));
        effects
    };
    let first_move = GameAction::Move(ObjectSet::from_span(HeapId(0), 2..3));
    assert_eq!(list_timer_effects(first_move), [SideEffect::StartComputerTimer(Duration::from_secs(1))]);
    assert_eq!(list_timer_effects(GameAction::MarkAssisted), []);
    assert_eq!(list_timer_effects(GameAction::Undo), [SideEffect::CancelComputerTimer]);
}

#[test]
fn starting_a_game_adds_a_history_entry_only_from_another_page() {
    for (url, expected) in [("#/set?set=1-2_3-4", 1), ("#/play?heaps=2-2", 0)] {
        let mut tab = Device::default().open(url);
        tab.start_game(parse_game("heaps=9"));
        assert_eq!((tab.pushed_entry_count, tab.game()), (expected, &parse_game("heaps=9")));
    }
}
