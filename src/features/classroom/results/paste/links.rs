//! Links in pasted text, which a mail program may have wrapped and quoted.

use nim_game::truncate_for_display;
use nim_game::url::{MAX_URL_LENGTH, decode_component};

use super::{ParseResult, RejectionCause, SubmissionParseError};
use crate::features::classroom::results::url::ResultsParams;
use crate::url::{Location, Request};

const LINK_START: &str = "/results?";

/// Returns the submission of each link in `text`, and the text without those links.
pub fn extract_links(text: &str) -> (Vec<ParseResult>, String) {
    // A mail filter may have encoded a whole link inside one of its own.
    let decode_nested_link =
        |word: &str| if word.contains("%2Fresults%3F") { decode_component(word) } else { word.to_owned() };
    let text: String = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .split_inclusive(char::is_whitespace)
        .map(decode_nested_link)
        .collect();
    let mut pieces = text.split(LINK_START);
    let mut prose = pieces.next().unwrap_or_default().to_owned();
    let mut results = Vec::new();
    for piece in pieces {
        let (link, rest) = split_link(piece);
        results.push(parse_link(&link));
        prose += "\n";
        prose += rest;
    }
    (results, prose)
}

/// Splits `piece` after its link, which continues over line breaks and quote prefixes up to a space or the end of its code.
fn split_link(piece: &str) -> (String, &str) {
    let mut link = String::new();
    let mut end = 0;
    for line in piece.split_inclusive('\n') {
        let unquoted = line.trim_start_matches(['>', ' ', '\t']);
        let part = unquoted
            .split(|character: char| character.is_whitespace() || "\"<>".contains(character))
            .next()
            .unwrap_or_default();
        let is_whole_line = part == unquoted.trim_end();
        // A line of prose after a truncated link is not part of it.
        if end > 0 && !is_whole_line && parse_link(&format!("{link}{part}")).is_err() {
            break;
        }
        link += part;
        end += if is_whole_line { line.len() } else { line.len() - unquoted.len() + part.len() };
        if !is_whole_line
            || part.is_empty()
            || link.len() > MAX_URL_LENGTH
            || (link.contains("code=") && parse_link(&link).is_ok())
        {
            break;
        }
    }
    (link, &piece[end..])
}

fn parse_link(params: &str) -> ParseResult {
    let request = Request::new(&Location { url: format!("#{LINK_START}{params}"), state: None });
    match request.map(|mut request| request.parse_params(ResultsParams::from_query)) {
        Ok(Ok(ResultsParams::Submission(set, submission))) => Ok((set, submission)),
        _ => {
            let name = params.split_once("name=").and_then(|(_, rest)| rest.split('&').next()).map(decode_component);
            Err(SubmissionParseError {
                label: truncate_for_display(&name.unwrap_or_else(|| params.to_owned())),
                cause: RejectionCause::DamagedLink,
            })
        }
    }
}
