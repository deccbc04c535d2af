use nim::i18n::Phrases;
use nim::play::DivergedMatch;
use nim::play::controller::GameAction;
use nim::play::dialogue::{format_link_message, format_speech};
use nim::play::free_play::{FreePlay, PlayAction};
use nim::play::records::count_results;
use nim::play::text::PLAY_TEXT;
use nim::settings::{Language, Theme};
use nim_game::{BySide, Name, OpponentKind, Player, Side};

use crate::support::{Device, Tab, parse_game};

fn format_message(tab: &Tab) -> String {
    format_link_message(create_phrases(tab), tab.saved())
}

fn format_greeting(tab: &Tab) -> String {
    format_speech(create_phrases(tab), tab.saved(), tab.controller().unwrap().dialogue)
}

fn create_phrases(tab: &Tab) -> Phrases {
    Phrases::new(Language::English, Theme::Cookies).with_local_side(tab.saved().local_side())
}

fn start_match(device: &Device, params: &str) -> Tab {
    let mut tab = device.open("");
    tab.start_game(parse_game(&format!("vs=away&one=Anna&{params}")));
    tab
}

fn get_side(tab: &Tab) -> Side {
    tab.saved().seat.unwrap().side
}

#[test]
fn both_friends_get_their_side_their_result_and_a_rematch_that_keeps_the_score() {
    let (anna_device, luca_device) = (Device::default(), Device::default());
    let mut anna = start_match(&anna_device, "heaps=2-3");
    anna.take(1, 2);
    assert_eq!(format_message(&anna), "Anna took 2 from B. Your turn");
    let mut luca = luca_device.open(&anna.send_move());
    assert!(format_greeting(&luca).starts_with("Anna took 2 from B."));
    luca.dispatch::<FreePlay>(PlayAction::SetLocalName(Name::parse("Luca").unwrap()));
    luca.take(0, 2);
    anna = anna_device.open(&luca.send_move());
    anna.take(1, 1);
    anna.dispatch::<FreePlay>(PlayAction::Rematch);
    assert_eq!(format_message(&anna), "Anna took 1 from B. Anna wins!");
    let last = anna.send_move();
    luca_device.open(&last);
    luca = luca_device.open(&last);
    assert_eq!(
        (get_side(&anna), anna.count_results(OpponentKind::Away), anna.list_recent_games().len()),
        (Side::One, (1, 0, 0), 1)
    );
    assert_eq!(
        (get_side(&luca), luca.count_results(OpponentKind::Away), luca.list_recent_games().len()),
        (Side::Two, (0, 0, 1), 1)
    );

    luca.dispatch::<FreePlay>(PlayAction::Rematch);
    luca.take(0, 1);
    anna.follow(&luca.send_move());
    assert_eq!((anna.compute_score(), anna.game().turn()), (BySide { one: 1, two: 0 }, Some(Player::One)));
    assert!(format_greeting(&anna).starts_with("Luca took 1 from A."));
    anna.follow(&last);
    assert_eq!(anna.game().board().sizes(), [1, 3]);
}

#[test]
fn nobody_plays_the_others_move_or_takes_back_one_that_is_sent() {
    let mut anna = start_match(&Device::default(), "heaps=4-4");
    anna.take(0, 1);
    anna.take(1, 1);
    anna.apply(GameAction::Undo);
    assert_eq!(anna.game().board().sizes(), [4, 4]);
    anna.take(0, 2);
    let mut luca = Device::default().open(&anna.send_move());
    anna.reload();
    for action in [
        PlayAction::Game(GameAction::Undo),
        PlayAction::Game(GameAction::Rewind(0)),
        PlayAction::Restart(Side::One),
        PlayAction::Restart(Side::Two),
        PlayAction::Rematch,
    ] {
        anna.dispatch::<FreePlay>(action.clone());
        luca.dispatch::<FreePlay>(action);
    }
    assert_eq!([anna.game(), luca.game()].map(|game| game.board().sizes()), [[2, 4]; 2]);
}

#[test]
fn a_link_that_contradicts_the_match_changes_nothing() {
    let device = Device::default();
    let mut anna = start_match(&device, "heaps=4-4");
    anna.take(0, 1);
    let (link, before) = (anna.send_move(), device.entries().clone());
    for forged in [
        link.replace("moves=a1", "moves=a2-b1"),
        link.replace("heaps=4-4", "heaps=4-5"),
        format!("{link}-b1&last=loses"),
    ] {
        assert!(device.open(&forged).get_page::<DivergedMatch>().is_some(), "{forged}");
    }
    assert_eq!(*device.entries(), before);
    assert_eq!(device.open(&format!("{link}-b1-a1")).notice_text(), PLAY_TEXT.en.moved_elsewhere);
}

#[test]
fn a_rematch_tells_the_result_of_a_game_whose_last_link_never_came() {
    let mut anna = start_match(&Device::default(), "heaps=1-1&first=two");
    let mut luca = Device::default().open(&anna.send_move());
    luca.take(0, 1);
    anna.follow(&luca.send_move());
    anna.take(1, 1);
    anna.send_move();
    anna.dispatch::<FreePlay>(PlayAction::Rematch);
    anna.take(0, 1);
    luca.follow(&anna.send_move());
    assert_eq!((luca.count_results(OpponentKind::Away), luca.compute_score()), ((0, 0, 1), BySide { one: 1, two: 0 }));
}

#[test]
fn games_that_wait_for_you_come_first() {
    let device = Device::default();
    device.open("#/play?heaps=5-5&vs=away&match=m1&moves=a1");
    let tab = device.open("#/play?heaps=9");
    assert_eq!(tab.list_recent_games()[0].setup().opponent, OpponentKind::Away);
}

#[test]
fn names_in_any_script_survive_the_link_and_the_saves() {
    for input in
        ["McDonald Jr.", "<b>&x=1#%41+", "李小龍", "محمد", "क्षत्रिय".repeat(5).as_str(), "👨‍👩‍👧".repeat(20).as_str()]
    {
        let (device, name) = (Device::default(), Name::parse(input).unwrap());
        let mut anna = start_match(&device, "heaps=3&first=two");
        anna.dispatch::<FreePlay>(PlayAction::SetLocalName(name.clone()));
        let link = anna.send_move();
        assert!(link.is_ascii() && link.ends_with(|last: char| last.is_ascii_alphanumeric()));
        for tab in [device.open(""), Device::default().open(&format!("{link})."))] {
            assert_eq!(tab.game().setup().names.one.as_ref().map(Name::as_str), Some(input));
        }
    }
    assert_eq!(Name::parse(" Anna \n\u{202e} B ").unwrap().unwrap().as_str(), "Anna B");
    assert!(Name::parse(&"e\u{301}".repeat(21)).is_err());
}

#[test]
fn two_names_on_one_device_have_one_score_whoever_sits_first() {
    let device = Device::default();
    device.open("#/play?heaps=1&vs=friend&one=Luca&two=Anna").take(0, 1);
    let tab = device.open("#/play?heaps=1&vs=friend&one=Anna&two=Luca");
    assert_eq!(
        (tab.compute_score(), count_results(tab.repository()).by_opponent.len()),
        (BySide { one: 0, two: 1 }, 0)
    );
}

#[test]
fn a_link_between_local_friends_opens_its_position_as_a_separate_game() {
    let device = Device::default();
    device.open("#/play?heaps=2-2&vs=friend").take(0, 1);
    let tab = device.open("#/play?heaps=2-2&vs=friend&moves=a1-b1");
    assert_eq!((tab.game(), tab.list_recent_games().len()), (&parse_game("heaps=2-2&vs=friend&moves=a1-b1"), 2));
}
