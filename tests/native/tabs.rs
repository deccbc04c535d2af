//! Each game has one record, whatever tabs, history and clocks do.

use std::collections::{HashMap, HashSet};

use nim::exercise::Answer;
use nim::play::controller::{GameAction, GameController};
use nim::play::records::{GameId, count_results, list_recent_games, load_game, remove_game};
use nim::play::text::PLAY_TEXT;
use nim::runtime::Effects;
use nim::settings::{SettingValue, Theme};
use nim::url::Location;
use nim_game::url::UrlBuilder;
use nim_game::{OpponentKind, Side};
use nim_solver::Rng;

use crate::support::{Device, Tab, parse_game};

#[test]
fn a_second_tab_follows_the_game_and_the_computer_replies_once() {
    for url in ["", "#/play?heaps=3-4-5", "#/play?heaps=3-4-5&vs=perfect"] {
        let device = Device::default();
        let (mut first, mut second) = (device.open(url), device.open(url));
        second.take(0, 1);
        first.sync();
        first.play_computer_move();
        second.play_computer_move();
        assert_eq!((first.game(), first.game().move_count(), first.list_recent_games().len()), (second.game(), 2, 1));
        assert!(!first.saved().is_assisted);
    }
}

#[test]
fn a_move_on_a_stale_board_is_not_played() {
    let device = Device::default();
    let (mut ahead, mut behind) = (device.open("#/play?heaps=2-3&vs=friend"), device.open(""));
    ahead.take(1, 3);
    behind.take(0, 2);
    assert_eq!(behind.game(), &parse_game("heaps=2-3&vs=friend&moves=b3"));
}

#[test]
fn back_shows_the_game_as_it_now_stands() {
    let mut tab = Device::default().open("#/play?heaps=1-1-1");
    tab.take(0, 1);
    let back = tab.follow("#/learn");
    tab.follow("#/play");
    tab.play_computer_move();
    tab.take(tab.game().board().remaining().heaps().next().unwrap().0, 1);
    tab.open_location(&back);
    assert_eq!(
        (tab.game().turn(), tab.count_results(OpponentKind::Easy), tab.list_recent_games().len()),
        (None, (1, 0, 0), 1)
    );
}

#[test]
fn nothing_erased_returns() {
    let device = Device::default();
    let (mut tab, mut other, mut reloaded) =
        (device.open("#/play?heaps=4-4&vs=friend&moves=a1&hint=on"), device.open(""), device.open(""));
    let back = tab.follow("#/learn");
    tab.erase_all();
    tab.open_location(&back);
    other.take(1, 1);
    reloaded.reload();
    assert_eq!((device.entries().len(), other.notice_text()), (0, PLAY_TEXT.en.game_removed));
    assert_eq!([tab.game(), other.game(), reloaded.game()], [&parse_game("heaps=3-4-5"); 3]);
}

#[test]
fn url_settings_apply_only_to_linked_game() {
    let device = Device::default();
    device.open("#/play?heaps=2-1&moves=a1-a1");
    let mut tab = device.open("#/play?heaps=9&hint=on&theme=pencil");
    tab.follow(&tab.env.create_href(UrlBuilder::new("learn")));
    assert_eq!(tab.theme(), Theme::Cookies);
    tab.follow("#/play");
    assert_eq!(tab.theme(), Theme::Pencil);
    tab.resume_game(&list_recent_games(tab.repository())[1].clone());
    tab.take(1, 1);
    assert_eq!((tab.theme(), tab.count_results(OpponentKind::Easy)), (Theme::Cookies, (1, 0, 0)));
}

#[test]
fn a_game_in_which_nobody_here_moved_is_no_result_and_is_not_listed() {
    let device = Device::default();
    for _ in 0..2 {
        device.open("#/play?heaps=0-0-4&first=computer&vs=perfect").play_computer_move();
    }
    let tab = device.open("#/play?heaps=2&moves=a2");
    assert_eq!((count_results(tab.repository()), tab.list_recent_games()), (Default::default(), vec![]));
}

#[test]
fn the_last_game_is_the_last_played_whatever_the_clock_says() {
    let device = Device::default();
    device.set_clock(86_400_000);
    device.open("#/play?heaps=5-5").take(0, 1);
    device.set_clock(0);
    device.open("#/play?heaps=6-6").take(0, 1);
    let tab = device.open("");
    assert_eq!([tab.game(), &tab.list_recent_games()[0]], [&parse_game("heaps=6-6&moves=a1"); 2]);
}

#[test]
fn a_reload_keeps_the_review_the_redo_the_question_and_the_settings_of_other_tabs() {
    let device = Device::default();
    let mut tab = device.open("#/play?heaps=1-2&moves=a1-b1-b1");
    tab.apply(GameAction::Review(Some(2)));
    tab.reload();
    assert_eq!(tab.controller().unwrap().reviewed_move, Some(2));
    tab.apply(GameAction::Undo);
    tab.reload();
    assert_eq!(tab.game().find_redo_target(), Some(3));

    tab.follow("#/train");
    for _ in 0..10 {
        let asked = tab.game().clone();
        tab.reload();
        assert_eq!(tab.game(), &asked);
        tab.submit_answer(Answer::Starts(Side::One));
        tab.advance_exercise();
    }
    device.open("").change_setting(SettingValue::Theme(Theme::Cards));
    tab.sync();
    assert_eq!(tab.theme(), Theme::Cards);
}

#[test]
fn a_removed_game_stays_removed_and_keeps_its_result() {
    let mut tab = Device::default().open("#/play?heaps=2");
    tab.take(0, 2);
    let back = tab.follow("#/play?heaps=7");
    let id = list_recent_games(tab.repository())[1].clone();
    tab.run_command(|env| {
        remove_game(&mut env.repository, &id);
        Effects::new()
    });
    tab.open_location(&back);
    assert_eq!(
        (tab.list_recent_games(), tab.count_results(OpponentKind::Easy)),
        (vec![parse_game("heaps=7")], (1, 0, 0))
    );
}

/// One device's games and results, tracked independently of the app.
#[derive(Default)]
struct ExpectedState {
    /// For each game with a local move.
    move_counts: HashMap<GameId, usize>,
    /// For each game that has ended: whether they won its first ending.
    won: HashMap<GameId, bool>,
    erased: HashSet<GameId>,
}

impl ExpectedState {
    fn observe(&mut self, tab: &Tab, has_moved: bool) {
        let Some(GameController { saved, .. }) = tab.controller() else { return };
        if has_moved || self.move_counts.contains_key(&saved.id) {
            self.move_counts.insert(saved.id.clone(), saved.game.move_count());
            if let Some(winner) = saved.game.winner() {
                self.won.entry(saved.id.clone()).or_insert(saved.is_local(winner));
            }
        }
    }

    fn assert_matches_store(&self, tab: &Tab) {
        let tallies = count_results(tab.repository()).by_opponent;
        let counted = tallies.values().fold((0, 0), |(won, lost), tally| (won + tally.won, lost + tally.lost));
        let wins = self.won.values().filter(|&&is_won| is_won).count();
        assert_eq!(counted, (wins as u64, (self.won.len() - wins) as u64));
        assert!(self.erased.iter().all(|id| load_game(tab.repository(), id).is_none()));
        for (id, &move_count) in &self.move_counts {
            assert_eq!(load_game(tab.repository(), id).map(|saved| saved.game.move_count()), Some(move_count));
        }
    }
}

#[test]
fn over_tabs_and_devices_each_game_has_one_record_and_one_true_result() {
    let (mut ending_count, mut match_count) = (0, 0);
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let devices = [Device::default(), Device::default()];
        let mut expected_states = [ExpectedState::default(), ExpectedState::default()];
        let mut tabs: Vec<(usize, Tab, Vec<Location>)> =
            [0, 0, 1, 1].map(|device_index| (device_index, devices[device_index].open(""), Vec::new())).into();
        // The links sent to each device, which may open any of them, at any time and repeatedly.
        let mut inboxes: [Vec<String>; 2] = Default::default();
        for _ in 0..250 {
            let (device_index, tab, history) = &mut tabs[rng.usize(..4)];
            let (expected, records) = (&mut expected_states[*device_index], devices[*device_index].entries().clone());
            let mut has_moved = false;
            match rng.u8(..100) {
                0..45 => {
                    tab.sync();
                    if tab.controller().is_none() {
                        continue;
                    }
                    let board = tab.game().board();
                    let taken = board.position().random_move(&mut rng).map(|played| board.to_objects(&played));
                    has_moved = tab.saved().is_local_turn();
                    if has_moved {
                        tab.play_move(taken.unwrap())
                    } else {
                        tab.play_computer_move()
                    }
                    if tab.saved().is_unsent() {
                        inboxes[1 - *device_index].push(tab.send_move());
                    }
                }
                45..48 => tab.apply(GameAction::Undo),
                48..51 => tab.start_game(parse_game("heaps=1-1-1&vs=away")),
                51..56 => history
                    .push(tab.follow(["#/play?heaps=2-2&vs=random", "#/play?heaps=1-2&moves=b1"][rng.usize(..2)])),
                56..70 if !inboxes[*device_index].is_empty() => {
                    let newest = inboxes[*device_index].len() - 1;
                    history.push(
                        tab.follow(&inboxes[*device_index][if rng.bool() { newest } else { rng.usize(..=newest) }]),
                    );

                    expected.erased.remove(&tab.saved().id);
                    // A match that the device knew unfinished is theirs, moved in or not.
                    has_moved = tab.game().turn().is_some();
                }
                70..75 => history.push(tab.follow(["#/learn", "#/play"][rng.usize(..2)])),
                75..78 => devices[*device_index].set_clock(rng.u64(..1 << 40)),
                78 if seed % 2 == 0 => {
                    expected.erased.extend(list_recent_games(tab.repository()));
                    (expected.move_counts, expected.won) = Default::default();
                    tab.erase_all();
                    inboxes = Default::default();
                }
                _ => {
                    match rng.choice(history.iter()).filter(|_| rng.bool()) {
                        Some(back) => tab.open_location(back),
                        None => tab.reload(),
                    }
                    let now = devices[*device_index].entries().clone();
                    assert!(
                        records.iter().all(|(key, record)| key.ends_with("latest") || now[key] == *record),
                        "reload and Back must not change a record"
                    );
                }
            }
            tab.sync();
            expected.observe(tab, has_moved);
            expected.assert_matches_store(tab);
        }
        let ended = expected_states.iter().flat_map(|expected| expected.won.keys());
        ending_count += ended.clone().count();
        match_count += ended.filter(|id| id.0.starts_with("match")).count();
        assert!(
            expected_states[0].won.iter().all(|(id, won)| expected_states[1].won.get(id) != Some(won)),
            "a match has one winner"
        );
    }
    assert!(ending_count > 200 && match_count > 40, "{ending_count} {match_count}");
}

#[test]
fn a_lesson_is_unaffected_by_a_game_in_another_tab() {
    let device = Device::default();
    let (mut player, mut learner) = (device.open("#/play?heaps=2-3&vs=friend"), device.open(""));
    learner.follow("#/learn?lesson=3");
    player.take(0, 1);
    learner.play_computer_move();
    assert_eq!(learner.game().move_count(), 1);
    learner.follow("#/play");
    assert_eq!(learner.game(), player.game());
}

#[test]
fn the_menu_and_a_new_game_do_not_scan_the_store() {
    let device = Device::default();
    let mut tab = device.open("#/play?heaps=2-3&moves=a1-b1");
    tab.run_idle_tasks();
    let scan_count = device.scan_count();
    tab.restart();
    tab.take(1, 2);
    let shown = (list_recent_games(tab.repository()), count_results(tab.repository()));
    assert_eq!(device.scan_count(), scan_count);

    let fresh = device.open("#/learn");
    assert_eq!(shown.0.len(), 2);
    assert_eq!(shown, (list_recent_games(fresh.repository()), count_results(fresh.repository())));
}

#[test]
fn a_finished_game_that_another_tab_has_just_reopened_is_not_pruned() {
    let device = Device::default();
    let mut other = device.open("#/play?heaps=1&vs=friend");
    other.take(0, 1);
    let mut tab = device.open("#/play?heaps=2&vs=friend");
    other.apply(GameAction::Undo);
    for _ in 0..40 {
        tab.take(0, 2);
        tab.restart();
    }
    assert!(load_game(tab.repository(), &other.saved().id).is_some());
}

#[test]
fn an_erasure_with_the_hint_on_stores_no_game_in_another_tab() {
    let device = Device::default();
    let mut tab = device.open("");
    tab.change_setting(SettingValue::Hint(true.into()));
    tab.take(0, 1);
    let mut other = device.open("");
    tab.erase_all();
    other.sync();
    assert_eq!(device.entries().len(), 0);
}
