//! Codes in a line of pasted text, and the names beside them.

use itertools::Itertools;
use nim_game::{MAX_NAME_LENGTH, Name, numbers, truncate_for_display};
use unicode_segmentation::UnicodeSegmentation;

use super::{ParseResult, RejectionCause, SubmissionParseError};
use crate::features::classroom::submission::{Submission, SubmissionCodec, parse_digit};

pub fn find_codes(line: &str, codecs: &[SubmissionCodec]) -> Vec<ParseResult> {
    let words = line
        .unicode_word_indices()
        .flat_map(|(start, word)| {
            word.split(['.', ',', ';', ':', '_'])
                .scan(start, |offset, part| Some((std::mem::replace(offset, *offset + part.len() + 1), part)))
        })
        .collect_vec();
    let parse_digits = |word: &str| numbers::normalize_input(word).chars().map(parse_digit).collect::<Option<Vec<_>>>();
    let mut results = Vec::new();
    let mut index = 0;
    let mut name_start = 0;
    while let Some(&(start, first)) = words.get(index) {
        let rest = &words[index..];
        let candidates = codecs
            .iter()
            .filter(|codec| parse_digits(first).is_some_and(|digits| codec.matches_set_tag(&digits)))
            .collect_vec();
        let decoded = candidates.iter().find_map(|codec| {
            let mut digits = Vec::new();
            let mut word_count = 0;
            while digits.len() < codec.length {
                digits.extend(parse_digits(rest.get(word_count)?.1)?);
                word_count += 1;
            }
            Some((codec.set.clone(), codec.decode(&digits).filter(|_| digits.len() == codec.length)?, word_count))
        });
        let group_count = decoded.as_ref().map(|&(_, _, word_count)| word_count).or_else(|| count_code_groups(rest));
        index += group_count.unwrap_or(1);
        if group_count.is_none() {
            continue;
        }
        let end = words[index - 1].0 + words[index - 1].1.len();
        let name = parse_sender(&line[name_start..start]).or_else(|| parse_sender(&line[end..]));
        results.push(match decoded {
            Some((set, submission, _)) => Ok((set, Submission { name, ..submission })),
            None => Err(SubmissionParseError {
                label: name.map_or_else(|| truncate_for_display(&line[start..end]), |name| name.to_string()),
                cause: if candidates.is_empty() { RejectionCause::UnknownSet } else { RejectionCause::InvalidCode },
            }),
        });
        name_start = end;
    }
    results
}

/// Returns the number of leading `words` that resemble the groups of a code, even an invalid one.
fn count_code_groups(words: &[(usize, &str)]) -> Option<usize> {
    const MAX_GROUPS: usize = 250;
    let is_mixed =
        |text: &str| text.contains(|character: char| character.is_ascii_digit()) && text.contains(char::is_alphabetic);
    let (&(_, first), _) = words.split_first()?;
    if first.len() >= 11
        && is_mixed(first)
        && first.chars().all(|character| character.is_ascii_digit() || character.is_ascii_uppercase())
    {
        return Some(1);
    }
    let is_adjacent = |((start, word), (next, _)): &(&(usize, &str), &(usize, &str))| {
        (3..=5).contains(&word.len()) && word.is_ascii() && next - start - word.len() <= 3
    };
    let group_count = 1 + words.iter().take(MAX_GROUPS).tuple_windows().take_while(is_adjacent).count();
    let start = words.get(..3).filter(|_| group_count >= 3)?;
    let is_capitals = start.iter().all(|(_, word)| word.len() == 4 && !word.contains(char::is_lowercase))
        && start.iter().any(|(_, word)| word.contains(char::is_uppercase));
    let is_group = |word: &str| is_mixed(word) || !word.contains(char::is_lowercase);
    (is_group(first) && (is_capitals || start.iter().any(|(_, word)| is_mixed(word)))).then_some(group_count)
}

/// Returns the name in the text beside a code, as in `[10:32, 4/1/2027] Anna: here is mine`.
fn parse_sender(text: &str) -> Option<Name> {
    let is_time = |word: &&str| {
        word.contains(|character: char| character.is_ascii_digit())
            && word.chars().all(|character| character.is_ascii_digit() || "[]():/.,-".contains(character))
            && word.contains([':', '/', '.', ']'])
    };
    let words = text
        .split_whitespace()
        .skip_while(|word| is_time(word) || ["-", ">", "AM", "PM", "AM]", "PM]"].contains(word))
        .join(" ");
    let name = words
        .split(':')
        .next()?
        .trim_matches(|character: char| character.is_whitespace() || ",;\"-–—()".contains(character));
    Name::parse(&name.graphemes(true).take(MAX_NAME_LENGTH).collect::<String>()).ok()?
}
