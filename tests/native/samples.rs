//! What release 0c178eb stored: a browser profile's `localStorage`, and the progress file saved from it.

use itertools::Itertools;
use nim::features::classroom::discovery::DiscoveryPage;
use nim::features::classroom::plan::TeacherPageState;
use nim::features::classroom::pupil::PupilPage;
use nim::features::classroom::results::{ImportReport, ResultsAction, ResultsPageState, create_submission_url};
use nim::features::classroom::submission::format_groups;
use nim::features::journey::levels::JourneyLevel;
use nim::features::journey::map_page::JourneyMap;
use nim::features::learn::progress::load_completed_steps;
use nim::features::puzzles::daily::load_solved_dates;
use nim::features::puzzles::trainer::TrainerPage;
use nim::play::controller::GameAction;
use nim::play::records::Seat;
use nim::settings::{Pace, Theme};
use nim_game::url::encode_component;
use nim_game::{BySide, Level, OpponentKind, Side, numbers};
use strum::VariantArray;

use crate::support::Device;

const YEAR_7: &str = "title=Year%207&set=1-2_3-3_1-4-6_2-5-7";

/// The query of each pupil's link, and their marks.
const SUBMISSIONS: [(&str, &str); 6] = [
    ("name=Zo%C3%AB&title=Year%207&set=1-2_3-3_1-4-6_2-5-7&code=9D116G3RP01R9", "1111"),
    ("name=%E6%9D%8E%E5%B0%8F%E9%BE%8D&title=Year%207&set=1-2_3-3_1-4-6_2-5-7&code=9DHDWR78P4Z70", "0110"),
    ("name=Luca&title=Year%207&set=1-2_3-3_1-4-6_2-5-7&code=9D025A82P0R0W", "0011"),
    ("name=Side&drill=side&last=loses&set=1-1-1_2-2_1-2&code=VS4VSF9GFH2", "101"),
    ("name=Kay&game=kayles&set=5_3-3&code=53R2W4WCJGX3T", "10"),
    ("name=Wyt&game=wythoff&set=2-3_3-5&code=PE97560A0PX8", "11"),
];

/// Returns one device with the storage restored and one with the file imported.
fn create_devices() -> [Device; 2] {
    let restored = Device::default();
    *restored.entries() = serde_json::from_str(include_str!("../samples/saves-0c178eb.json")).unwrap();
    let imported = Device::default();
    imported.open("#/learn").import_file(include_str!("../samples/progress-0c178eb.txt"));
    [restored, imported]
}

#[test]
fn the_migration_changes_no_record() {
    let [device, _] = create_devices();
    let original = device.list_records();
    device.open("#/learn");
    assert_eq!(device.list_records(), original);
}

#[test]
fn games_results_and_settings_open() {
    for device in create_devices() {
        let mut tab = device.open("");
        assert_eq!(tab.url(), "#/play?heaps=6-7-8&last=loses&vs=friend&one=Ada&two=Bo&moves=b5-a5");
        let settings = tab.env.settings();
        assert_eq!(
            (settings.theme, settings.pace, settings.hint, settings.sound),
            (Theme::Dominoes, Pace::Instant, true, true)
        );
        let recent = tab.list_recent_games();
        let sizes = recent.iter().take(7).map(|game| numbers::serialize(&game.board().sizes())).join(" ");
        assert_eq!((recent.len(), sizes.as_str()), (37, "1-1 1-2-8 4-4 8-9 2-4-2-6 5-7-7 7-4"));
        let results = OpponentKind::VARIANTS.iter().map(|&opponent| tab.count_results(opponent)).collect_vec();
        assert_eq!(results, [(1, 1, 0), (26, 0, 0), (26, 0, 0), (1, 0, 1), (0, 0, 0), (1, 0, 0)]);
        tab.apply(GameAction::Redo);
        assert_eq!(tab.game().board().sizes(), [1, 2, 5]);
        tab.follow("#/play?vs=friend&one=Zoë&two=مريم");
        assert_eq!(tab.compute_score(), BySide { one: 2, two: 1 });
    }
}

#[test]
fn matches_open_as_they_stand() {
    for device in create_devices() {
        let tab = device.open("#/play?heaps=1-2&vs=away&match=sample-1&one=Anna&two=Luca&moves=b1");
        assert_eq!((tab.game().board().sizes(), tab.compute_score()), (vec![1, 1], BySide { one: 1, two: 0 }));
        assert!(tab.saved().is_local_turn());
        let tab = device.open("#/play?heaps=4-6&vs=away&match=sample-2&one=Anna&moves=b2");
        assert_eq!(tab.saved().seat, Some(Seat { side: Side::One, sent_count: Some(1) }));
    }
}

#[test]
fn journey_lessons_trainer_and_daily_puzzles_open() {
    for device in create_devices() {
        let tab = device.open("#/journey");
        let stars =
            JourneyLevel::VARIANTS.iter().map(|&level| (level, tab.expect_page::<JourneyMap>().get_stars(level)));
        let earned = stars.filter(|&(_, stars)| stars > 0).map(|(level, stars)| format!("{level}={stars}")).join(" ");
        assert_eq!(earned, "first-bite=3 plateful=3 twins=1 staircase=3");
        assert_eq!(device.open("#/journey?table=lopsided").game().board().sizes(), [0, 2]);

        assert_eq!(load_completed_steps(tab.repository()).len(), 6);
        assert_eq!(device.open("#/learn?lesson=4").game().setup().heaps, [3]);

        for (url, expected) in
            [("#/train", (Level::Marienbad, 2, vec![2, 3, 5])), ("#/train?last=loses", (Level::Pairs, 3, vec![4, 5]))]
        {
            let tab = device.open(url);
            let progress = &tab.expect_page::<TrainerPage>().progress;
            assert_eq!((progress.level, progress.streak, tab.game().setup().heaps.clone()), expected);
        }

        let solved = load_solved_dates(tab.repository());
        assert_eq!(solved.iter().join(" "), "2027-01-04 2027-01-07 2027-01-08");
        assert_eq!(device.open("#/daily?date=2027-01-03").game().setup().heaps, [2, 5, 6, 6]);
    }
}

#[test]
fn answers_claims_and_saved_sets_open() {
    for device in create_devices() {
        let page = device.open(&format!("#/train?drill=move&{YEAR_7}")).expect_page::<PupilPage>().clone();
        assert_eq!(create_submission_url(&page.set, &page.submission).params(), SUBMISSIONS[0].0);
        assert_eq!(device.open("#/train?set=1-2-3_4-5_6-6").game().setup().heaps, [4, 5]);

        let claims = device.open("#/discover").expect_page::<DiscoveryPage>().claims.clone();
        let claims = claims
            .iter()
            .map(|(heaps, claim)| ([heaps[0], heaps[1]], claim.is_favourable, claim.is_proved))
            .collect_vec();
        assert_eq!(
            claims,
            [([0, 0], true, false), ([0, 1], false, true), ([1, 1], true, true), ([1, 2], false, false)]
        );

        let saved_sets = device.open("#/teach").expect_page::<TeacherPageState>().saved_sets.clone();
        assert_eq!(saved_sets.iter().flat_map(|saved| &saved.set().title).join(", "), "Sheet A, Year 7");
    }
}

#[test]
fn submissions_open_and_their_links_and_codes_are_recognized() {
    let [restored, imported] = create_devices();
    for (device, duplicate_count) in [(restored, 1), (imported, 1), (Device::default(), 0)] {
        for (params, marks) in SUBMISSIONS {
            let page = device.open(&format!("#/results?{params}")).expect_page::<ResultsPageState>().clone();
            assert_eq!(page.report.unwrap().duplicate_count, duplicate_count);
            let row = page.table.unwrap().rows.into_iter().find(|row| params.ends_with(&row.code)).unwrap();
            assert_eq!(row.marks.iter().map(|&is_correct| u8::from(is_correct)).join(""), marks);
            assert!(params.starts_with(&format!("name={}&", encode_component(row.name.unwrap().as_str()))));
        }
        let codes = SUBMISSIONS.iter().flat_map(|(params, _)| params.rsplit('=').next()).map(format_groups).join("\n");
        let mut tab = device.open("#/results");
        tab.dispatch::<ResultsPageState>(ResultsAction::Paste(codes));
        assert_eq!(
            tab.expect_page::<ResultsPageState>().report,
            Some(ImportReport { duplicate_count: 6, ..ImportReport::default() })
        );
    }
}
