use nim::app::LinkErrorPage;
use nim::i18n::Phrases;
use nim::settings::{Language, SettingValue, Theme};
use nim::url::OpenError;
use nim_game::url::{Key, Query};
use nim_game::{GameState, HeapId, InputError, ObjectSet, Player, numbers};

use crate::support::{Device, parse_game};

fn describe_error(url: &str) -> String {
    match &Device::default().open(url).expect_page::<LinkErrorPage>().0 {
        OpenError::Input(error) => Phrases::new(Language::English, Theme::Cookies).describe_input_error(error),
        OpenError::Page(message) => message.en.clone(),
    }
}

#[test]
fn heaps_parse_the_same_however_they_are_typed() {
    let forms = [
        "1-3-5-7",
        "1,3,5,7",
        "1 3 5 7",
        "1; 3; 5; 7",
        "1, 3, 5, 7.",
        "(1, 3, 5, 7)",
        "[1,3,5,7]",
        "1 - 3 - 5 - 7",
        "1–3–5–7",
        "1+3+5+7",
        "01-03-05-07",
        "  1\t3\u{a0}5\r\n7 ",
        "\u{feff}1-3-5-7\u{200b}",
        "１，３，５，７",
        "۱-۳-٥-٧",
        "“1-3-5-7”",
        "1,3,5,7,",
    ];
    for form in forms {
        assert_eq!(numbers::parse(form, 0, 100, 12), Ok(vec![1, 3, 5, 7]), "{form}");
        assert_eq!(parse_game(&format!("heaps={form}&last=loses")), parse_game("heaps=1-3-5-7&last=loses"), "{form}");
        let mut fields = Query::from_fields(&[(Key::HEAPS, form.to_owned())]).unwrap();
        assert_eq!(GameState::from_query(&mut fields), Ok(parse_game("heaps=1-3-5-7")), "{form}");
    }
}

#[test]
fn a_link_survives_chat_apps_and_retyping() {
    let forms = [
        "#/play?heaps=1%2C3%2C5%2C7&last=loses",
        "#/PLAY?Heaps=1-3-5-7&LAST=Loses",
        "#/play?heaps=1-3-5-7&last=loses).",
        "#/play/?last=loses&heaps=1%203%205%207&",
        "#/play?heaps=1-3-5-7&amp;last=loses",
        "#%2Fplay%3Fheaps%3D1-3-5-7%26last%3Dloses",
        "#heaps=1-3-5-7&last=loses",
        "?heaps=1-3-5-7&last=loses",
        "?last=loses#/play?heaps=1-3-5-7",
        "#/play?heaps=1-3-5-7&amp;amp;amp;last=loses",
        "#/play?heaps=1-3-5-7&#38;last=loses",
        "#/play?heaps=1-3-5-7%26last%3Dloses",
        "#/pl%0Aay?heaps=1-3-%0D%0A5-7&la%0Ast=lo%0Ases",
        "#play?heaps = 1-3-5-7 & last = loses",
    ];
    for form in forms {
        let tab = Device::default().open(form);
        assert_eq!((tab.game(), tab.notice_text()), (&parse_game("heaps=1-3-5-7&last=loses"), ""), "{form}");
    }
}

#[test]
fn an_invalid_link_names_its_cause() {
    let cases = [
        ("heaps=3,x", "“x” is not a whole number"),
        ("heaps=3,-2", "“-2” is negative"),
        ("heaps=-3", "“-3” is negative"),
        ("heaps=3--2", "“-2” is negative"),
        ("heaps=1.5", "“1.5” is not a whole number"),
        ("heaps=1,000", "thousands"),
        ("heaps=3,,4", "a number is missing"),
        ("heaps=", "a number is missing"),
        ("heaps=101", "101 is outside the limits, 0 to 100"),
        ("heaps=99999999999999999999999", "outside the limits"),
        ("heaps=1-1-1-1-1-1-1-1-1-1-1-1-1", "the limit is 12"),
        ("heaps=0-0", "No move is possible"),
        ("heaps=1-1&take=2-3", "No move is possible"),
        ("last=maybe", "last: “maybe” is not one of wins, loses"),
        ("max=0", "max: 0 is outside the limits"),
        ("max=2&take=1-3", "“max” cannot be combined with “take”"),
        ("game=kayles&max=2", "“max” cannot be combined with “game=kayles”"),
        ("k=3", "“k” cannot be combined with “game=nim”"),
        ("first=two", "“first=two” cannot be combined with “vs=easy”"),
        ("game=wythoff&heaps=1-2-3", "exactly 2 heaps"),
        ("heaps=1&heaps=2", "“heaps” is given twice"),
        ("theme=coins&theme=cards", "“theme” is given twice"),
        ("heaps=3-4&mov", "It looks like “moves”"),
        ("heaps=3-4&m", "“m” is not a key"),
        ("heaps=3-4&moves=", "cut short in “moves”"),
        ("heaps=3-4&moves=a1-", "cut short in “moves”"),
        ("heap=1-3-5-7", "It looks like “heaps”"),
        ("heaps1-3-5-7", "It looks like “heaps”"),
        ("heaps=3&lats=loses", "It looks like “last”"),
        ("piles=1-3-5-7", "“piles” is not a key"),
        ("heaps=3&opponent=perfect", "“opponent” is not a key"),
        ("vs=friend&one=Wolfeschlegelsteinhausen", "one: a name can have up to 20"),
        ("one=Anna", "“one” cannot be combined with “vs=easy”"),
        ("vs=friend&match=abc", "“match” cannot be combined"),
        ("vs=away&match=a/b", "not the id of a match"),
        ("game=mixed&last=loses", "do not add up"),
        ("game=mixed&heaps=1-2", "exactly 3 heaps"),
        ("game=mixed&rules=nim_wythoff_rows", "rules: “wythoff” is not one of"),
        ("game=mixed&rules=nim_max0_rows", "“max0”"),
        ("moves=a1", "“moves” needs “heaps”"),
        ("heaps=3-4&moves=a1-b5", "Move 2, “b5”, cannot be played. That heap has only 4."),
        ("heaps=3-4&moves=c1", "no such heap"),
        ("heaps=3-4&moves=a0", "at least one"),
        ("heaps=3-4&moves=a1p1", "from the end"),
        ("heaps=3-4&moves=a1p0", "not on the table"),
        ("heaps=3-4&moves=a1p999999999999999999999", "not on the table"),
        ("heaps=3-4&moves=a1b1", "one heap only"),
        ("heaps=3-4&moves=aè", "letter and a number"),
        ("heaps=1&moves=a1-a1", "already over"),
        ("heaps=5&game=rows&moves=a1p4-a2", "side by side"),
        ("heaps=3-4&game=moore&moves=a1a1", "twice"),
        ("game=wythoff&heaps=3-4&moves=a1b2", "same number"),
    ];
    for (params, cause) in cases {
        let message = describe_error(&format!("#/play?{params}"));
        assert!(message.contains(cause), "{params}: {message}");
    }
    assert!(describe_error("#/plya").contains("“plya”"));
    assert!(describe_error("#/learn?lesson=15").contains("1 to 14"));
    assert!(describe_error("#/train?set=1-2_0").contains("No move"));
    assert!(describe_error("#/map?game=wythoff&third=2").contains("“third”"));
}

#[test]
fn a_link_of_a_megabyte_is_rejected_before_parsing() {
    let tab = Device::default().open(&format!("#/play?heaps={}", "1-".repeat(500_000)));
    assert_eq!(tab.expect_page::<LinkErrorPage>().0, InputError::UrlTooLong.into());
}

#[test]
fn unknown_keys_and_invalid_settings_are_ignored() {
    let tab = Device::default().open("#/play?heaps=2-2&theme=lava&utm_source=chat&lang=it&s=20&fbclid=IwAR3&thme=x");
    assert_eq!(tab.url(), "#/play?heaps=2-2&lang=it");
    assert!(tab.notice_text().ends_with(" theme=lava, utm_source, s"), "{}", tab.notice_text());
}

#[test]
fn canonical_links_round_trip() {
    let links = [
        "#/play?heaps=1-3-5-7&last=loses&first=computer&vs=perfect&moves=c2-a1&theme=matches&hint=on&pace=instant&lang=it",
        "#/play?heaps=0-9&take=1-3-4&first=two&vs=friend",
        "#/play?heaps=3-5-7&game=rows&moves=c2p4-c1-c3p1",
        "#/play?heaps=3-4-5&game=moore&k=2&moves=a1c3",
        "#/play?heaps=3-4&vs=away&match=k3x&score=2-1&one=Anna%20Mar%C3%ADa&two=R%26B%21&moves=a1",
        "#/play?heaps=3-4&help=off",
        "#/discover?max=3&last=loses&single=on&reveal=on",
        "#/set?title=Year%207&game=kayles&set=3-4_9",
        "#/teach?topic=wythoff",
        "#/play?heaps=5-9-7&game=mixed&rules=take1-3-4_max3_kayles&moves=c1p3-a4",
        "#/map?game=kayles&values=on",
        "#/learn?lesson=3",
        "#/train?drill=move&last=loses&set=1-2-3_4-4",
        "#/map?max=3&third=5",
        "#/worksheet?level=3&set=1-2-3_2-4-7",
    ];
    for fragment in links {
        assert_eq!(Device::default().open(fragment).url(), fragment);
    }
}

#[test]
fn a_shared_position_keeps_the_heaps_and_the_side_to_move() {
    let position = parse_game("heaps=3-4-5&vs=friend&moves=a3").to_current_position().unwrap();
    assert_eq!(position.to_url().as_str(), "#/play?heaps=0-4-5&first=two&vs=friend");
    assert_eq!(position.turn(), Some(Player::Two));
    assert_eq!(parse_game("heaps=5&game=rows&moves=a1p3").to_current_position(), None);
    assert_eq!(parse_game("heaps=1&moves=a1").to_current_position(), None);
}

#[test]
fn the_longest_game_fits_in_a_link() {
    let mut longest = parse_game(&format!("game=rows&heaps={}", ["100"; 12].join("-")));
    for index in 0..1200 {
        longest.play(ObjectSet::from_span(HeapId(index / 100), index % 100..index % 100 + 1)).unwrap();
    }
    assert_eq!(GameState::from_url(longest.to_url().as_str()), Some(longest));
}

#[test]
fn url_settings_apply_until_changed_and_only_the_change_is_stored() {
    let device = Device::default();
    let mut tab = device.open("#/play?heaps=2-2&theme=cards&lang=it");
    tab.take(0, 1);
    assert_eq!(tab.url(), "#/play?heaps=2-2&moves=a1&theme=cards&lang=it");
    tab.change_setting(SettingValue::Theme(Theme::Pencil));
    assert_eq!(tab.url(), "#/play?heaps=2-2&moves=a1&lang=it");
    let later = device.open("");
    assert_eq!((later.theme(), later.env.settings().language), (Theme::Pencil, Language::English));
}
