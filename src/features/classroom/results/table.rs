//! The marks of each pupil on each question, and their export as CSV.

use itertools::Itertools;
use nim_game::{ClassSet, Name, numbers};

use crate::exercise::count_correct;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreTable {
    pub set: ClassSet,
    /// Sorted by name.
    pub rows: Vec<ScoreRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScoreRow {
    pub code: String,
    pub name: Option<Name>,
    pub marks: Vec<bool>,
}

impl ScoreRow {
    pub fn score(&self) -> usize {
        count_correct(&self.marks)
    }
}

impl ScoreTable {
    /// Returns the number of incorrect answers to each question.
    pub fn count_misses(&self) -> Vec<usize> {
        (0..self.set.positions.len())
            .map(|question| self.rows.iter().filter(|row| row.marks.get(question) == Some(&false)).count())
            .collect()
    }

    /// Returns the index of the first question with the most misses, or `None` if there is no miss.
    pub fn find_most_missed(&self) -> Option<usize> {
        let misses = self.count_misses();
        misses.iter().position_min_by_key(|&count| std::cmp::Reverse(count)).filter(|&question| misses[question] > 0)
    }

    /// A correct answer is 1 and an incorrect one 0. The byte order mark tells a spreadsheet that the text is UTF-8.
    pub fn to_csv(&self, separator: u8, name_heading: &str, score_heading: &str) -> String {
        let mut writer =
            csv::WriterBuilder::new().delimiter(separator).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        let questions = self
            .set
            .positions
            .iter()
            .zip(1..)
            .map(|(heaps, number)| format!("#{number} ({})", numbers::serialize(heaps)));
        _ = writer.write_record([name_heading.to_owned(), score_heading.to_owned()].into_iter().chain(questions));
        for row in &self.rows {
            let marks = row.marks.iter().map(|&is_correct| u8::from(is_correct).to_string());
            _ = writer.write_record(
                [escape_cell(row.name.as_ref().map_or("?", Name::as_str)), row.score().to_string()]
                    .into_iter()
                    .chain(marks),
            );
        }
        format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
    }
}

/// Adds an apostrophe wherever a spreadsheet would parse a formula, a number or a date, with either separator.
fn escape_cell(name: &str) -> String {
    let is_interpreted = |part: &str| {
        part.trim_start_matches([' ', '"'])
            .starts_with(|first: char| first.is_numeric() || "=+-@＝＋－＠".contains(first))
    };
    name.split_inclusive([',', ';'])
        .map(|part| if is_interpreted(part) { format!("'{part}") } else { part.to_owned() })
        .collect()
}
