use itertools::Itertools;
use nim::exercise::Answer;
use nim::features::classroom::discovery::{ClaimConflict, DiscoveryAction, DiscoveryPage, find_conflicts};
use nim::features::classroom::editor::{EditorAction, SetEditor};
use nim::features::classroom::plan::{PlanStage, Topic};
use nim::features::classroom::pupil::{PupilAction, PupilPage};
use nim::features::classroom::results::paste::RejectionCause;
use nim::features::classroom::results::{
    MAX_SUBMISSIONS, ResultsAction, ResultsPageState, create_submission_url, has_unsaved_submissions,
};
use nim::features::classroom::submission::{Submission, SubmissionCodec, format_groups, parse_digit};
use nim::features::classroom::worksheet::{Worksheet, WorksheetAction};
use nim_game::{ClassSet, Drill, GameState, Name, OpponentKind, Side};
use nim_solver::Rng;
use strum::VariantArray;

use crate::support::{Device, Tab};

const SET: &str = "drill=move&set=1-2_3-3_1-4-6";

fn parse_set(params: &str) -> ClassSet {
    ClassSet::from_url(&format!("#/train?{params}")).unwrap()
}

fn generate_submission(set: &ClassSet, name: &str, rng: &mut Rng) -> Submission {
    let answer = |game: &GameState, rng: &mut Rng| match set.drill {
        Drill::Side => Answer::Starts(Side::VARIANTS[rng.usize(..2)]),
        Drill::Move if rng.u8(..4) == 0 => Answer::NoWinningMove,
        Drill::Move => Answer::Move(game.board().to_objects(&game.position().random_move(rng).unwrap())),
    };
    Submission {
        name: Name::parse(name).unwrap(),
        answers: set.create_games().iter().map(|game| answer(game, rng)).collect(),
        ..Submission::new(rng)
    }
}

fn create_link(set: &ClassSet, submission: &Submission) -> String {
    format!("https://nim.example/{}", create_submission_url(set, submission))
}

fn paste_text(tab: &mut Tab, text: &str) -> ResultsPageState {
    tab.dispatch::<ResultsPageState>(ResultsAction::Paste(text.to_owned()));
    tab.expect_page::<ResultsPageState>().clone()
}

fn compute_marks(tab: &Tab) -> Vec<bool> {
    tab.expect_page::<PupilPage>().compute_marks()
}

fn claim_position(tab: &mut Tab, heaps: [u64; 2], is_favourable: bool) {
    tab.dispatch::<DiscoveryPage>(DiscoveryAction::Select(heaps.to_vec()));
    tab.dispatch::<DiscoveryPage>(DiscoveryAction::SetClaim(Some(is_favourable)));
}

fn list_names(page: &ResultsPageState) -> Vec<String> {
    page.table
        .iter()
        .flat_map(|table| &table.rows)
        .map(|row| row.name.as_ref().map_or("?", Name::as_str).to_owned())
        .collect()
}

#[test]
fn a_code_carries_any_answers_and_detects_every_wrong_or_swapped_digit() {
    let mut rng = Rng::with_seed(1);
    for params in [
        SET,
        "set=1-2_4",
        "drill=move&take=2-5&set=9-1_100",
        "drill=move&game=kayles&set=4-7_13",
        "drill=move&game=moore&k=3&set=3-0-9-4",
        "drill=move&game=wythoff&set=5-7",
        "drill=move&game=rows&set=3-8",
        "drill=move&game=mixed&set=5-9-7",
        "drill=move&game=mixed&rules=max2_nim&set=5-3",
    ] {
        let codec = SubmissionCodec::new(parse_set(params));
        for _ in 0..30 {
            let submission = generate_submission(&codec.set, "", &mut rng);
            let encoded = codec.encode(&submission);
            assert_eq!(
                codec.parse(&format_groups(&encoded).to_lowercase().replace('0', "o").replace('1', "l")),
                Some(submission)
            );
            let digits = encoded.chars().filter_map(parse_digit).collect_vec();
            for (index, typo) in (0..digits.len()).cartesian_product(0..=32) {
                let mut copied = digits.clone();
                if typo == 32 {
                    copied.swap(index, index.saturating_sub(1))
                } else {
                    copied[index] = typo
                }
                assert!(copied == digits || codec.decode(&copied).is_none(), "{encoded}");
            }
        }
    }
    assert!(SubmissionCodec::new(Topic::TwoHeaps.to_set()).length <= 20);
}

#[test]
fn the_score_table_is_computed_from_the_pupils_answers() {
    let mut pupil = Device::default().open(&format!("#/train?{SET}"));
    for (heap, count) in [(1, 1), (0, 1), (2, 1)] {
        pupil.take(heap, count);
        pupil.advance_exercise();
    }
    pupil.dispatch::<PupilPage>(PupilAction::SetStudentName(Name::parse("=1+1").unwrap()));
    let page = pupil.expect_page::<PupilPage>().clone();
    let (device, link) = (Device::default(), create_link(&page.set, &page.submission));
    for _ in 0..2 {
        device.open(&link[link.find('#').unwrap()..]);
    }
    let table = device.open("#/results").expect_page::<ResultsPageState>().clone().table.unwrap();
    assert_eq!(table.find_most_missed(), Some(1));
    assert_eq!(
        table.to_csv(b',', "Pupil", "Score"),
        "\u{feff}Pupil,Score,#1 (1-2),#2 (3-3),#3 (1-4-6)\r\n'=1+1,2,1,0,1\r\n"
    );

    pupil.dispatch::<PupilPage>(PupilAction::ResetAnswers);
    pupil.reload();
    let next = pupil.expect_page::<PupilPage>().clone().submission;
    assert!(next.answers.is_empty() && next.name.is_none() && next.pupil != page.submission.pupil);
}

#[test]
fn submissions_are_found_in_chat_and_mail_text_despite_invalid_ones() {
    let (set, other, mut rng) = (parse_set(SET), parse_set("set=2-2"), Rng::with_seed(2));
    let mut link = |name| create_link(&set, &generate_submission(&set, name, &mut rng));
    let (anna, namesake, zoe, wrapped, cut) = (link("Anna"), link("Anna"), link("Zoë <b>"), link("Wren"), link("Cato"));
    let mut code =
        || format_groups(&SubmissionCodec::new(set.clone()).encode(&generate_submission(&set, "", &mut rng)));
    let (luca, mia, typo) = (code(), code().replace('-', " ").to_lowercase(), code());
    let wrapped = wrapped.as_bytes().chunks(31).map(|line| format!("> {}", String::from_utf8_lossy(line))).join("\r\n");
    let text = format!(
        "[10:32, 4/1/2027] Anna: here is my Nim result {anna}.\n{}\n<a href=\"{}\">mine</a>, ({namesake})\n{wrapped}\nThanks\n{anna}\n\
         4/1/27, 10:35 - Luca: mine is {luca}!\n{mia} Mia\nOtto {}Z{}\nCall 0123 4567 8901 on 2027-01-04 about this game\n{}",
        &cut[..cut.len() - 4],
        zoe.replace('&', "&amp;"),
        &typo[..5],
        &typo[6..],
        create_link(&other, &generate_submission(&other, "Eve", &mut rng)),
    );
    let mut tab = Device::default().open("#/results");
    let page = paste_text(&mut tab, &text);
    assert_eq!(list_names(&page), ["Anna", "Anna", "Luca", "Mia", "Wren", "Zoë <b>"]);
    let report = page.report.unwrap();
    assert_eq!((report.added_count, report.duplicate_count, report.other_set_count, page.sets.len()), (7, 1, 1, 2));
    let errors = report.errors.iter().map(|error| (error.label.as_str(), error.cause)).collect_vec();
    assert_eq!(errors, [("Cato", RejectionCause::DamagedLink), ("Otto", RejectionCause::InvalidCode)]);
}

#[test]
fn a_class_past_the_limit_is_refused_by_name_and_the_rest_is_kept() {
    let (set, mut rng) = (parse_set(SET), Rng::with_seed(3));
    let text = (0..=MAX_SUBMISSIONS)
        .map(|number| create_link(&set, &generate_submission(&set, &format!("P{number}"), &mut rng)))
        .join("\n");
    let mut tab = Device::default().open("#/results");
    let report = paste_text(&mut tab, &text).report.unwrap();
    assert_eq!(
        (report.added_count, report.errors[0].label.as_str(), report.errors[0].cause),
        (MAX_SUBMISSIONS, "P500", RejectionCause::SetFull)
    );
    assert!(paste_text(&mut tab, &" ".repeat(5_000_000)).report.unwrap().is_too_long);
}

#[test]
fn claims_conflict_by_the_three_rules_and_true_ones_never_do() {
    let list_conflicts = |marks: &[([u64; 2], bool)]| {
        let mut tab = Device::default().open("#/discover");
        for (heaps, is_favourable) in marks {
            claim_position(&mut tab, *heaps, *is_favourable);
        }
        tab.reload();
        let page = tab.expect_page::<DiscoveryPage>();
        find_conflicts(&page.config.map, &page.claims).into_values().collect_vec()
    };
    assert_eq!(list_conflicts(&[([0, 0], false)]), [ClaimConflict::Ending]);
    assert_eq!(list_conflicts(&[([1, 1], true), ([1, 4], true)]), [ClaimConflict::LeadsTo(vec![1, 1])]);
    assert_eq!(
        list_conflicts(&[([0, 1], false), ([1, 0], false), ([1, 1], false)]),
        [ClaimConflict::NoFavourableSuccessor]
    );
    assert_eq!(list_conflicts(&[([2, 5], true)]), []);
    assert_eq!(list_conflicts(&(0..6).cartesian_product(0..6).map(|(a, b)| ([a, b], a == b)).collect_vec()), []);
}

#[test]
fn a_true_claim_can_be_proved_and_a_false_one_is_refuted_without_help() {
    for (heaps, is_true) in [([3, 3], true), ([2, 3], false)] {
        let mut tab = Device::default().open("#/discover?hint=on");
        claim_position(&mut tab, heaps, true);
        tab.dispatch::<DiscoveryPage>(DiscoveryAction::StartGame(OpponentKind::Perfect));
        while tab.exercise().unwrap().outcome.is_none() {
            tab.play_computer_move();
            let board = tab.game().board();
            let played = board.position().winning_move().or(board.position().moves().next());
            tab.play_move(played.map(|played| board.to_objects(&played)).unwrap_or_default());
        }
        assert!(tab.exercise().unwrap().create_board_content(false).suggested.is_empty());
        assert_eq!(tab.expect_page::<DiscoveryPage>().claims[&heaps[..]].is_proved, is_true);
    }
}

#[test]
fn a_win_proves_only_the_claim_that_it_was_played_for() {
    let device = Device::default();
    let (mut prover, mut other) = (device.open("#/discover"), device.open("#/discover"));
    claim_position(&mut prover, [0, 2], false);
    prover.dispatch::<DiscoveryPage>(DiscoveryAction::StartGame(OpponentKind::Perfect));
    claim_position(&mut other, [0, 2], true);
    prover.sync();
    prover.take(1, 2);
    let claim = prover.expect_page::<DiscoveryPage>().claims[&[0, 2][..]];
    assert!(claim.is_favourable && !claim.is_proved);
}

#[test]
fn the_plan_takes_fifty_minutes_and_every_link_of_it_opens() {
    assert_eq!(PlanStage::VARIANTS.iter().map(|stage| stage.minutes()).sum::<u32>(), 50);
    for (&topic, stage) in Topic::VARIANTS.iter().cartesian_product(PlanStage::VARIANTS) {
        let url = stage.to_url(topic).to_string();
        assert_eq!(Device::default().open(&url).url(), url);
        assert!(url != "#/play" && topic.to_set().positions.len() == 10, "{topic}");
    }
}

#[test]
fn any_winning_move_is_correct() {
    for heap in 0..3 {
        let mut tab = Device::default().open("#/train?drill=move&set=3-5-7");
        tab.take(heap, 1);
        assert_eq!(compute_marks(&tab), [true]);
    }
}

#[test]
fn the_missed_move_can_be_played_at_once_and_scores_nothing() {
    let mut tab = Device::default().open("#/train?drill=move&set=1-2_3-4");
    tab.take(0, 1);
    tab.take(1, 1);
    assert!(tab.exercise().unwrap().outcome.unwrap().is_correct);
    assert_eq!(compute_marks(&tab), [false]);
}

#[test]
fn a_sets_answers_are_unaffected_by_other_sets_and_stale_tabs() {
    let device = Device::default();
    let mut tab = device.open("#/train?set=1-2_3-3_1-4");
    let mut stale = device.open(&tab.url());
    for is_correct in [true, false] {
        tab.solve_exercise(is_correct);
        tab.reload();
    }
    stale.solve_exercise(false);
    for other in ["#/train?set=5-6", "#/train?drill=move&set=1-2_3-3_1-4"] {
        device.open(other).solve_exercise(true);
    }
    tab.reload();
    tab.solve_exercise(true);
    tab.reload();
    assert_eq!((compute_marks(&tab), tab.exercise()), (vec![true, false, true], None));
}

#[test]
fn a_worksheets_url_gives_the_same_sheet_anywhere_and_new_positions_add_a_history_entry() {
    let mut tab = Device::default().open("#/worksheet?level=3&count=6&last=loses");
    let sheet = tab.expect_page::<Worksheet>().clone();
    assert_eq!(Device::default().open(&tab.url()).expect_page::<Worksheet>(), &sheet);
    tab.dispatch::<Worksheet>(WorksheetAction::SetTitle(Name::parse("Year 7").unwrap()));
    assert_eq!((tab.pushed_entry_count, &tab.expect_page::<Worksheet>().set.positions), (0, &sheet.set.positions));
    tab.dispatch::<Worksheet>(WorksheetAction::Regenerate);
    assert_eq!(tab.pushed_entry_count, 1);
    assert_ne!(tab.expect_page::<Worksheet>().set.positions, sheet.set.positions);
}

#[test]
fn the_editor_ignores_an_index_that_is_out_of_range() {
    let mut tab = Device::default().open("#/set?set=1-2_3-4");
    for action in [
        EditorAction::SwapWithNext { index: 1 },
        EditorAction::RemovePosition { index: 2 },
        EditorAction::SetPosition { index: 2, heaps: vec![5] },
        EditorAction::SwapWithNext { index: 0 },
    ] {
        tab.dispatch::<SetEditor>(action);
    }
    assert_eq!(tab.url(), "#/set?set=3-4_1-2");
}

#[test]
fn submissions_pasted_with_storage_full_are_reported_unsaved_and_written_later() {
    let set = parse_set(SET);
    let mut rng = Rng::with_seed(4);
    let text =
        (0..30).map(|number| create_link(&set, &generate_submission(&set, &format!("P{number}"), &mut rng))).join("\n");
    let device = Device::default();
    let mut tab = device.open("#/results");
    device.exhaust_quota();
    paste_text(&mut tab, &text);
    assert!(has_unsaved_submissions(tab.repository()));
    device.restore_quota();
    tab.sync();
    assert!(!has_unsaved_submissions(tab.repository()));
    assert_eq!(list_names(device.open("#/results").expect_page()).len(), 30);
}
