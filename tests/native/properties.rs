//! Seeded properties.

use nim::app::LinkErrorPage;
use nim::components::board::{Direction, Input, Selection};
use nim::exercise::Answer;
use nim::i18n::Phrases;
use nim::play::controller::GameAction;
use nim::play::free_play::{FreePlay, PlayAction};
use nim::settings::{Language, SettingValue, Theme};
use nim::url::OpenError;
use nim_game::url::Key;
use nim_game::{GameState, HeapId, InputError, ObjectIndex, ObjectSet, ParseNumberError, Side};
use nim_solver::Rng;
use strum::VariantArray;

use crate::support::{Device, parse_game};

const GAMES: [&str; 9] = [
    "heaps=3-4-5&vs=random",
    "heaps=1-3-5-7&last=loses&first=computer&vs=perfect",
    "heaps=9-6&take=2-5&vs=medium",
    "heaps=11&max=3&vs=friend",
    "heaps=3-8&game=rows",
    "heaps=5-9-7-4&game=mixed&rules=nim_take2-3_kayles_rows&vs=perfect",
    "heaps=4-9&game=kayles&last=loses",
    "heaps=3-4-5-6&game=moore",
    "heaps=5-7&game=wythoff&vs=perfect",
];

fn choose_one<'a>(rng: &mut Rng, options: &[&'a str]) -> &'a str {
    options[rng.usize(..options.len())]
}

fn generate_mutated_link(rng: &mut Rng) -> String {
    let pages = [
        "play?",
        "play?heaps=4-5&moves=a1-b2p3&game=rows&",
        "train?set=1-2_3&",
        "map?",
        "worksheet?count=",
        "learn?lesson=",
        "discover?max=3&single=on&",
        "set?title=Ab%21&set=2-3_4-5&",
        "results?set=1-2&",
        "journey?table=twins&",
        "daily?date=2027-01-04&",
        "play?vs=away&match=x7&score=1-2&one=Zo%C3%AB&two=",
    ];
    let fragments = [
        "&", "=", "-", ",", "_", "%", "%ff", "%2", "è", "𝟙", " ", "0", "9", "100", "p", "a1", "&k=3", "&take=",
        "&hint=on", "?", ")", "\0",
    ];
    let mut link = ["#/", choose_one(rng, &pages), if rng.bool() { choose_one(rng, &GAMES) } else { "" }].concat();
    for _ in 0..rng.u8(..4) {
        let (offset, _) = link.char_indices().nth(rng.usize(..link.chars().count())).unwrap();
        match rng.u8(..3) {
            0 => drop(link.remove(offset)),
            1 => link.insert_str(offset, choose_one(rng, &fragments)),
            _ => link += choose_one(rng, &fragments),
        }
    }
    link
}

/// The values that the message for `error` must contain.
fn list_expected_quotes(error: &InputError) -> Vec<String> {
    match error.clone() {
        InputError::UnknownPage(value) | InputError::InvalidMatchId(value) => vec![value],
        InputError::DuplicateKey(key) | InputError::TruncatedValue(key) | InputError::NameTooLong { key, .. } => {
            vec![key.to_string()]
        }
        InputError::InvalidValue { key, value, allowed } => vec![key.to_string(), value, allowed.join(", ")],
        InputError::InvalidNumber { key, error } => match error {
            ParseNumberError::Missing => vec![key.to_string()],
            ParseNumberError::TooMany { max } => vec![key.to_string(), max.to_string()],
            ParseNumberError::OutOfRange { value, max, .. } => vec![key.to_string(), value, max.to_string()],
            ParseNumberError::NotInteger(value)
            | ParseNumberError::Negative(value)
            | ParseNumberError::Ambiguous(value) => {
                vec![key.to_string(), value]
            }
        },
        InputError::UnknownKey { name, suggestion } => {
            suggestion.map(|key| key.to_string()).into_iter().chain([name]).collect()
        }
        InputError::ConflictingParams(one, other) => vec![one, other],
        InputError::MovesWithoutHeaps => vec!["moves".to_owned(), "heaps".to_owned()],
        InputError::WrongHeapCount { expected } => vec![expected.to_string()],
        InputError::InvalidMove { number, notation, .. } => vec![number.to_string(), notation],
        InputError::UrlTooLong => vec!["000".to_owned()],
        InputError::NoLegalMove | InputError::MixedMisere => Vec::new(),
    }
}

/// Whether the key that `error` names is in `url`, and removing it removes the error.
fn names_faulty_key(error: &InputError, url: &str) -> bool {
    let key = match error {
        InputError::DuplicateKey(key)
        | InputError::InvalidValue { key, .. }
        | InputError::InvalidNumber { key, .. } => *key,
        InputError::InvalidMove { .. } | InputError::MovesWithoutHeaps => Key::MOVES,
        _ => return true,
    };
    let url_without_key = url.replace(key.0, "utm_x");
    url_without_key != url
        && Device::default().open(&url_without_key).get_page() != Some(&LinkErrorPage(error.clone().into()))
}

#[test]
fn any_string_is_a_link_that_round_trips_or_a_clear_error() {
    let mut rng = Rng::with_seed(1);
    let mut opened_count = 0;
    let mut error_count = 0;
    for _ in 0..10_000 {
        let url = generate_mutated_link(&mut rng);
        let tab = Device::default().open(&url);
        match tab.get_page::<LinkErrorPage>() {
            None => {
                let canonical = tab.url();
                assert!(canonical.ends_with(|last: char| last.is_ascii_alphanumeric()), "{canonical}");
                let reopened = Device::default().open(&canonical);
                assert_eq!((reopened.url(), reopened.notice_text()), (canonical, ""), "{url}");
                opened_count += 1;
            }
            Some(LinkErrorPage(OpenError::Page(message))) => assert!(!message.en.is_empty() && !message.it.is_empty()),
            Some(LinkErrorPage(OpenError::Input(error))) => {
                assert!(names_faulty_key(error, &url), "{url}: {error:?}");
                for &language in Language::VARIANTS {
                    let message = Phrases::new(language, Theme::Cookies).describe_input_error(error);
                    for quote in list_expected_quotes(error) {
                        assert!(message.contains(&quote), "{url}: {message} must contain {quote}");
                    }
                }
                error_count += 1;
            }
        }
    }
    assert!(opened_count > 1_500 && error_count > 1_500, "{opened_count} {error_count}");
}

#[test]
fn any_sequence_of_actions_leaves_a_legal_game() {
    let mut rng = Rng::with_seed(2);
    let mut ending_count = 0;
    for params in GAMES {
        let mut tab = Device::default().open(&format!("#/play?{params}"));
        for _ in 0..1_500 {
            if tab.controller().is_none() && tab.exercise().is_none() {
                tab.follow("#/play");
            }
            let board = tab.game().board();
            let legal = board.position().random_move(&mut rng).map(|played| board.to_objects(&played));
            match rng.u8(..40) {
                0..12 => tab.play_move(legal.unwrap_or_default()),
                12..24 => tab.play_computer_move(),
                24 => tab.play_move(ObjectSet::from_span(HeapId(rng.usize(..14)), rng.usize(..9)..rng.usize(..200))),
                25 | 26 => tab.apply(GameAction::Undo),
                27 | 28 => tab.apply(GameAction::Redo),
                29 | 30 => tab.dispatch::<FreePlay>(PlayAction::Restart(Side::VARIANTS[rng.usize(..2)])),
                31 | 32 => tab.apply(GameAction::Review(Some(rng.usize(..30)))),
                33 => tab.apply(GameAction::Rewind(rng.usize(..30))),
                34 => tab.change_setting(SettingValue::Hint(rng.bool().into())),
                35 => tab.submit_answer(Answer::Starts(Side::Two)),
                36 => tab.advance_exercise(),
                37 => _ = tab.follow(choose_one(&mut rng, &["#/train?drill=move", "#/learn?lesson=8", "#/oops"])),
                _ => _ = tab.follow("#/play"),
            }
            if tab.controller().is_none() {
                continue;
            }
            let replayed = GameState::from_url(tab.game().to_url().as_str()).unwrap();
            assert_eq!((replayed.board(), replayed.turn()), (tab.game().board(), tab.game().turn()));
            assert_ne!(tab.game().turn().is_some(), tab.game().winner().is_some());
            ending_count += usize::from(tab.game().winner().is_some());
        }
    }
    assert!(ending_count > 200, "{ending_count}");
}

#[test]
fn any_sequence_of_inputs_marks_only_objects_in_play_and_makes_only_legal_moves() {
    let mut rng = Rng::with_seed(3);
    for params in GAMES.repeat(30) {
        let mut game = parse_game(params);
        let mut selection = Selection::default();
        while game.turn().is_some() {
            let object = ObjectIndex { heap: HeapId(rng.usize(..5)), index: rng.usize(..12) };
            let direction = if rng.bool() { Direction::Back } else { Direction::Forward };
            let pointer_inputs = [Input::Hover(Some(object)), Input::Click(object), Input::Tap(object)];
            let key_inputs = [
                Input::Heap(direction),
                Input::Step(direction),
                Input::Digit(rng.usize(..10)),
                Input::EraseDigit,
                Input::Mark,
                Input::Take,
                Input::Clear,
            ];
            if let Ok(Some(taken)) =
                selection.apply(game.board(), [&pointer_inputs[..], &key_inputs].concat()[rng.usize(..10)])
            {
                game.play(taken).unwrap();
                selection.reset(game.board());
            }
            assert!(selection.pending(game.board()).without(game.board().remaining()).is_empty());
        }
    }
}
