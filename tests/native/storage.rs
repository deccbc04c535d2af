use nim::exercise::Answer;
use nim::features::journey::map_page::JourneyMap;
use nim::features::learn::progress::load_completed_steps;
use nim::features::learn::steps::Step;
use nim::play::controller::GameAction;
use nim::play::records::list_recent_games;
use nim::settings::{SettingValue, Theme};
use nim_game::{OpponentKind, Side};

use crate::support::{Device, parse_game};

#[test]
fn the_last_game_resumes_even_before_its_first_move() {
    let device = Device::default();
    device.open("").take(0, 1);
    assert_eq!(device.open("#/play").game(), &parse_game("heaps=3-4-5&moves=a1"));
    device.open("").start_game(parse_game("heaps=9-9"));
    assert_eq!(device.open("").game(), &parse_game("heaps=9-9"));
}

#[test]
fn a_link_leaves_an_unfinished_game_to_resume() {
    let device = Device::default();
    let mut tab = device.open("");
    tab.take(0, 1);
    tab.follow("#/play?heaps=3-4-5&moves=a1-b1");
    tab.resume_game(&list_recent_games(tab.repository())[1].clone());
    assert_eq!(tab.game(), &parse_game("heaps=3-4-5&moves=a1"));
}

#[test]
fn a_game_counts_once_however_it_is_reloaded_or_undone() {
    let device = Device::default();
    let mut tab = device.open("#/play?heaps=2");
    tab.take(0, 2);
    tab.reload();
    tab.apply(GameAction::Undo);
    tab.reload();
    tab.take(0, 1);
    tab.play_computer_move();
    device.open(&tab.url());
    assert_eq!(tab.count_results(OpponentKind::Easy), (1, 0, 0));
    tab.restart();
    tab.take(0, 2);
    assert_eq!(tab.count_results(OpponentKind::Easy), (2, 0, 0));
}

#[test]
fn the_last_few_games_without_a_move_are_kept_once_each() {
    let mut tab = Device::default().open("#/play?heaps=9&hint=on");
    for size in 1..=6 {
        tab.follow(&format!("#/play?heaps={size}&hint=on"));
        tab.restart();
    }
    let first_heaps: Vec<u64> = tab.list_recent_games().iter().map(|game| game.setup().heaps[0]).collect();
    assert_eq!(first_heaps, [6, 5, 4]);
}

#[test]
fn a_finished_game_from_a_link_is_not_a_result() {
    let mut tab = Device::default().open("#/play?heaps=2&moves=a2");
    tab.apply(GameAction::Undo);
    tab.apply(GameAction::Redo);
    assert_eq!(tab.count_results(OpponentKind::Easy), (0, 0, 0));
}

#[test]
fn the_hint_or_undo_marks_a_win_as_assisted() {
    let device = Device::default();
    let mut tab = device.open("#/play?heaps=2");
    tab.change_setting(SettingValue::Hint(true.into()));
    tab.change_setting(SettingValue::Hint(false.into()));
    tab.reload();
    tab.take(0, 2);
    tab.restart();
    tab.take(0, 1);
    tab.apply(GameAction::Undo);
    tab.take(0, 2);
    assert_eq!(tab.count_results(OpponentKind::Easy), (2, 2, 0));
}

#[test]
fn old_finished_games_are_pruned_but_results_and_unfinished_games_stay() {
    let device = Device::default();
    let mut tab = device.open("#/play?heaps=7-7&moves=a1");
    for _ in 0..50 {
        tab.start_game(parse_game("heaps=1"));
        tab.take(0, 1);
    }
    assert_eq!(tab.count_results(OpponentKind::Easy), (50, 0, 0));
    assert_eq!(tab.list_recent_games().len(), 31);
    assert_eq!(tab.list_recent_games().pop(), Some(parse_game("heaps=7-7&moves=a1")));
}

#[test]
fn damaged_and_newer_records_are_left_as_they_are() {
    let device = Device::from_records(
        "marienbad-nim:2:game:1 from the future\nmarienbad-nim:1:game:2 {broken\nmarienbad-nim:1:setting:theme lava\n\
         marienbad-nim:1:game:3 at=9 over=off assisted=off counted=off link=#/play?game=chess\n\
         marienbad-nim:1:lesson:1 steps=many\nmarienbad-nim:1:trainer:wins level=9\nother-app:theme dark",
    );
    let before = device.entries().clone();
    let mut tab = device.open("");
    tab.take(0, 1);
    tab.change_setting(SettingValue::Theme(Theme::Cards));
    assert_eq!((tab.theme(), tab.repository().has_unsaved("")), (Theme::Cards, true));
    tab.restart();
    for page in ["#/train", "#/learn?lesson=1"] {
        tab.follow(page);
        tab.submit_answer(Answer::Starts(Side::One));
    }
    for _ in 0..2 {
        tab.take(0, 1);
        tab.play_computer_move();
    }
    assert_eq!(load_completed_steps(tab.repository()), [Step::ThreeCoins].into());
    assert!(before.iter().all(|(key, value)| device.entries().get(key) == Some(value)));
}

#[test]
fn with_storage_full_everything_plays_and_the_writes_are_retried() {
    let device = Device::default();
    device.exhaust_quota();
    let mut tab = device.open("#/play?heaps=1");
    tab.take(0, 1);
    tab.follow("#/journey?table=first-bite");
    tab.take(0, tab.game().board().sizes()[0] as usize);
    assert_eq!((tab.count_results(OpponentKind::Easy), tab.repository().has_unsaved("")), ((1, 0, 0), true));
    device.restore_quota();
    tab.follow("#/learn");
    assert!(!tab.repository().has_unsaved(""));
    let later = device.open("#/journey");
    assert_eq!(
        (later.count_results(OpponentKind::Easy), later.expect_page::<JourneyMap>().total_stars()),
        ((1, 0, 0), 3)
    );
}

#[test]
fn erasing_removes_every_version_and_nothing_of_other_apps() {
    let device =
        Device::from_records(&[include_str!("../samples/saves-1.txt"), "marienbad-nim:2:x y\nnim:score 3"].concat());
    let mut tab = device.open("");
    tab.erase_all();
    assert_eq!(device.entries().keys().collect::<Vec<_>>(), ["nim:score"]);
    assert_eq!(tab.theme(), Theme::Cookies);
}

#[test]
fn a_field_from_a_later_release_is_read_past_and_kept() {
    let device = Device::from_records(
        "marienbad-nim:1:game:7 colour=red at=9 over=off assisted=off counted=off link=#/play?heaps=4-4",
    );
    device.open("").take(0, 1);
    let record = device.entries()["marienbad-nim:1:game:7"].clone();
    assert!(record.contains("colour=red") && record.contains("moves=a1"), "{record}");
}
