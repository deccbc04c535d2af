use nim::i18n::Phrases;
use nim::play::dialogue::{DialogueCounters, format_speech};
use nim::play::records::SavedGame;
use nim::settings::{Language, Theme};
use nim_solver::Rng;
use strum::VariantArray;

use crate::support::parse_game;

#[test]
fn italian_objects_agree_in_gender_and_number() {
    let italian = |theme| Phrases::new(Language::Italian, theme);
    let singles: Vec<String> = Theme::VARIANTS.iter().map(|&theme| italian(theme).format_count(1)).collect();
    assert_eq!(
        singles,
        ["un biscotto", "una moneta", "un fiammifero", "una carta", "uno stuzzicadenti", "una tessera", "un trattino"]
    );
    assert_eq!([2, 11].map(|count| italian(Theme::Matches).format_count(count)), ["due fiammiferi", "11 fiammiferi"]);
    let marienbad = parse_game("heaps=1-3-5-7&last=loses");
    assert_eq!(
        italian(Theme::Cards).describe_move_rule(&marienbad.setup().variant),
        "Prendi quante carte vuoi da un solo mucchio."
    );
    assert_eq!(italian(Theme::Cards).describe_end_rule(marienbad.position()), "Chi prende l’ultima perde.");
}

#[test]
fn a_move_is_announced_with_the_heaps_that_it_leaves() {
    let announce = |language, params| Phrases::new(language, Theme::Cookies).format_announcement(&parse_game(params));
    assert_eq!(
        announce(Language::English, "heaps=3-4-5&moves=a1-c2"),
        "The monkey took 2 cookies from heap C. Heaps: 2, 4, 3. Your turn"
    );
    assert_eq!(
        announce(Language::Italian, "heaps=1&moves=a1"),
        "Hai preso un biscotto dal mucchio A. Mucchi: 0. Hai vinto!"
    );
    assert!(announce(Language::English, "heaps=5&game=rows&moves=a1p2").contains("(at place 2). Heaps: 1+3."));
}

#[test]
fn the_reason_says_where_misere_play_departs() {
    let explain = |params| {
        Phrases::new(Language::English, Theme::Cookies).explain_reason(&parse_game(params).position().reason())
    };
    assert!(explain("heaps=1-1-1&last=loses").contains("Whoever faces an odd number of 1s loses (here: 3)"));
    assert!(explain("heaps=1-1-5&last=loses").contains("misère switch"));
    assert!(explain("heaps=21&max=3&last=loses").contains("no value above 1"));
    assert!(explain("heaps=21&max=3").contains("dividing by 4"));
    assert!(explain("heaps=4&game=kayles&last=loses").contains("reverses"));
    assert!(explain("heaps=2&game=kayles&last=loses").contains("one move away"));
    assert!(explain("heaps=2-2&game=wythoff&last=loses").contains("Misère exception"));
    assert!(explain("heaps=5-7&game=wythoff").contains("4-7"));
}

#[test]
fn the_opponent_says_the_same_whether_winning_or_losing() {
    for &theme in Theme::VARIANTS {
        let format_remark = |params| {
            format_speech(
                Phrases::new(Language::English, theme),
                &SavedGame::new(parse_game(params), &mut Rng::with_seed(0)),
                Default::default(),
            )
        };
        assert_eq!(format_remark("heaps=3-5&moves=b1-b1"), format_remark("heaps=3-5&moves=a1-b1"));
    }
}

#[test]
fn a_game_that_needs_marking_opens_by_saying_so() {
    let format_remark = |params| {
        format_speech(
            Phrases::new(Language::English, Theme::Cookies),
            &SavedGame::new(parse_game(params), &mut Rng::with_seed(0)),
            Default::default(),
        )
    };
    for params in ["game=rows", "game=moore&vs=friend", "game=kayles&heaps=5&first=computer&moves=a1"] {
        assert!(format_remark(params).ends_with("Mark, then Take."), "{params}");
    }
    assert_eq!(format_remark("game=nim"), "Take any number of cookies from one heap.");
}

#[test]
fn the_monkey_says_nothing_twice_in_thirty_moves_and_twelve_endings() {
    for &language in Language::VARIANTS {
        for (params, count) in [("heaps=3-5&moves=b1-b1", 30), ("heaps=1&moves=a1", 12), ("heaps=2&moves=a1-a1", 12)] {
            let format_remark = |turn| {
                format_speech(
                    Phrases::new(language, Theme::Cookies),
                    &SavedGame::new(parse_game(params), &mut Rng::with_seed(0)),
                    DialogueCounters { move_count: turn, ending_count: turn },
                )
            };
            assert_eq!((700..700 + count).map(format_remark).collect::<std::collections::HashSet<_>>().len(), count);
        }
    }
}
