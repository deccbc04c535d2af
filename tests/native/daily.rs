use itertools::Itertools;
use nim::features::puzzles::daily::{
    DailyPage, Date, POSITION_COUNT, compute_streak, generate_positions, load_solved_dates,
};
use nim::platform::clock::Timestamp;
use nim_game::{GameState, numbers};

use crate::support::{Device, Tab};

fn parse_date(text: &str) -> Date {
    text.parse().unwrap()
}

fn answer_position(tab: &mut Tab, is_correct: bool) {
    let board = tab.game().board().clone();
    let wins = board.position().winning_moves().collect_vec();
    let played = board.position().moves().find(|played| wins.contains(played) == is_correct).unwrap();
    tab.play_move(board.to_objects(&played));
    tab.advance_exercise();
}

#[test]
fn no_release_changes_a_days_puzzle() {
    let serialize_positions = |date| {
        generate_positions(parse_date(date), 0).iter().map(|game| numbers::serialize(&game.setup().heaps)).join(" ")
    };
    assert_eq!(
        ["2027-01-04", "2027-01-10", "2028-02-29"].map(serialize_positions),
        ["2-4 1-7 2-7 4-7 6-7", "1-1-7-9 1-2-4-12 1-3-7-9 1-9-10-12 2-10-11-11", "1-1-5 1-3-4 1-3-5 3-4-4 3-5-5"]
    );
}

#[test]
fn guessing_passes_no_day_of_three_years_and_sunday_is_harder_than_monday() {
    for day in (0..1100).filter_map(|days| parse_date("2027-01-04").add_days(days)) {
        let compute_probability = |game: &GameState| {
            let position = game.position();
            position.winning_moves().count() as f64 / position.moves().count() as f64
        };
        let probabilities = generate_positions(day, 0).iter().map(compute_probability).collect_vec();
        let pass_probability: f64 =
            probabilities.iter().combinations(4).map(|four| four.into_iter().product::<f64>()).sum();
        assert!(probabilities.len() == POSITION_COUNT && pass_probability < 0.005, "{day}: {pass_probability}");
    }
    let count_objects = |date| {
        generate_positions(parse_date(date), 0).iter().map(|game| game.board().remaining().count()).sum::<usize>()
    };
    assert!(count_objects("2027-01-10") > 2 * count_objects("2027-01-04"));
}

#[test]
fn first_answers_count_across_reloads_and_an_unsolved_day_offers_five_more() {
    let mut tab = Device::default().open("#/daily?date=2027-01-06");
    for is_correct in [true, false, true, false, true] {
        answer_position(&mut tab, is_correct);
        tab.reload();
    }
    assert!(tab.expect_page::<DailyPage>().exercise.is_none() && load_solved_dates(tab.repository()).is_empty());
    tab.advance_exercise();
    assert_eq!(tab.game(), &generate_positions(parse_date("2027-01-06"), 1)[0]);
    for is_correct in [true, true, false, true, true] {
        answer_position(&mut tab, is_correct);
    }
    assert_eq!(load_solved_dates(tab.repository()), [parse_date("2027-01-06")].into());
}

#[test]
fn a_puzzle_in_progress_at_midnight_keeps_its_date() {
    let device = Device::default();
    let mut tab = device.open("#/daily");
    let start_date = tab.expect_page::<DailyPage>().date;
    answer_position(&mut tab, true);
    device.set_clock(86_400_000);
    tab.reload();
    assert_eq!(
        (tab.expect_page::<DailyPage>().date, tab.expect_page::<DailyPage>().today),
        (start_date, start_date.add_days(1).unwrap())
    );
}

#[test]
fn the_day_follows_the_time_zone_and_no_clock_loses_a_streak() {
    let today = |utc_offset_minutes| {
        Date::from_timestamp(Timestamp { unix_millis: 1_799_100_000_000, utc_offset_minutes }).to_string()
    };
    assert_eq!([-600, 0, 180].map(today), ["2027-01-04", "2027-01-04", "2027-01-05"]);
    let solved = ["2026-12-20", "2026-12-31", "2027-01-01", "2027-01-02", "2031-05-05"].map(parse_date).into();
    let streaks = ["2027-01-02", "2027-01-03", "2026-06-01"].map(|today| compute_streak(&solved, parse_date(today)));
    assert_eq!(streaks, [3, 3, 3]);
    assert_eq!(compute_streak(&[parse_date("2027-01-02")].into(), parse_date("2027-01-04")), 0);
}
