//! The notation for moves.

use std::fmt;
use std::str::FromStr;

use super::parse_number;
use crate::{IllegalMove, Move, ParseError, Position, Take};

/// A move as it is written, read without a position and not yet checked against one.
///
/// | text | takes |
/// |---|---|
/// | `c2` | the last 2 of the third heap |
/// | `c2p4` | 2 from its place 4 on; places count from 1 |
/// | `c2~3` | 2 that have 3 after them |
/// | `a1c3` | from two heaps at once |
///
/// After `z` the heaps are `aa`, `ab` and so on. Directly after a count a lone `p` marks a place,
/// so there the heap `p` follows a dot: `a1.p3`.
///
/// ```
/// use nim_solver::{Anchor, Game, LastMove, Move, Notation, NotedTake, Position};
///
/// let notation: Notation = "c2p4".parse()?;
/// assert_eq!(notation.takes(), [NotedTake { heap: 2, count: 2, anchor: Anchor::Place(4) }]);
///
/// let position = Position::new(Game::Kayles, LastMove::Wins, [1, 1, 8])?;
/// assert_eq!(notation.to_move(&position)?, "c2~3".parse::<Move>()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Notation(Vec<NotedTake>);

/// What a [`Notation`] says of one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NotedTake {
    /// The heap's index, from 0.
    pub heap: usize,
    /// How many adjacent objects go.
    pub count: u64,
    /// Where they are.
    pub anchor: Anchor,
}

/// Where in a heap the objects taken are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Anchor {
    /// They are the last.
    End,
    /// The first of them is at this place, counting from 1.
    Place(u64),
    /// This many objects stay after them.
    After(u64),
}

const LETTER_COUNT: usize = 26;
const HEAP_P: usize = (b'p' - b'a') as usize;

impl Notation {
    /// The takes, in the order written.
    pub fn takes(&self) -> &[NotedTake] {
        &self.0
    }

    /// The legal move that this means in a position. Places count within its present heaps.
    pub fn to_move(&self, position: &Position) -> Result<Move, IllegalMove> {
        let played = self.resolve(|take, place| {
            let size = *position.heaps().get(take.heap).ok_or(IllegalMove::NoSuchHeap)?;
            let after = place.checked_sub(1).and_then(|before| size.checked_sub(before)?.checked_sub(take.count));
            after.ok_or(IllegalMove::NotEnough { size })
        })?;
        position.check(&played).map(|()| played)
    }

    /// Builds a move. `after_place` converts an [`Anchor::Place`] to the number of objects after the take.
    fn resolve<E>(&self, after_place: impl Fn(&NotedTake, u64) -> Result<u64, E>) -> Result<Move, E> {
        let resolve = |take: &NotedTake| {
            let after = match take.anchor {
                Anchor::End => 0,
                Anchor::Place(place) => after_place(take, place)?,
                Anchor::After(after) => after,
            };
            Ok(Take { heap: take.heap, count: take.count, after })
        };
        self.0.iter().map(resolve).collect()
    }
}

impl FromIterator<NotedTake> for Notation {
    fn from_iter<I: IntoIterator<Item = NotedTake>>(takes: I) -> Self {
        Self(Vec::from_iter(takes))
    }
}

impl From<&Move> for Notation {
    fn from(played: &Move) -> Self {
        let to_noted_take = |&Take { heap, count, after }| NotedTake {
            heap,
            count,
            anchor: if after == 0 { Anchor::End } else { Anchor::After(after) },
        };
        played.takes().iter().map(to_noted_take).collect()
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        let mut follows_count = false;
        for take in &self.0 {
            if follows_count && take.heap == HEAP_P {
                text.push('.');
            }
            push_letters(&mut text, take.heap);
            text += &match take.anchor {
                Anchor::End => take.count.to_string(),
                Anchor::Place(place) => format!("{}p{place}", take.count),
                Anchor::After(after) => format!("{}~{after}", take.count),
            };
            follows_count = take.anchor == Anchor::End;
        }
        f.pad(&text)
    }
}

impl FromStr for Notation {
    type Err = ParseError;

    fn from_str(mut text: &str) -> Result<Self, ParseError> {
        let mut takes = vec![parse_take(&mut text)?];
        while !text.is_empty() {
            text = text.strip_prefix('.').unwrap_or(text);
            takes.push(parse_take(&mut text)?);
        }
        Ok(Self(takes))
    }
}

/// Writes the move's [`Notation`], as in `c2`, `c2~3` or `a1c3`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Notation::from(self).fmt(f)
    }
}

/// Reads a [`Notation`] that has no place, since that takes a position: see [`Notation::to_move`].
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse::<Notation>()?.resolve(|_, _| Err(ParseError::NeedsPosition))
    }
}

fn push_letters(text: &mut String, heap: usize) {
    if heap >= LETTER_COUNT {
        push_letters(text, heap / LETTER_COUNT - 1);
    }
    text.push(char::from(b'a' + (heap % LETTER_COUNT) as u8));
}

fn parse_take(text: &mut &str) -> Result<NotedTake, ParseError> {
    let heap = parse_heap(text)?;
    let count = parse_leading_number(text)?;
    let anchor = match text.as_bytes() {
        [b'p', b'0'..=b'9', ..] => Anchor::Place(parse_prefixed_number(text)?),
        [b'~', ..] => Anchor::After(parse_prefixed_number(text)?),
        _ => Anchor::End,
    };
    Ok(NotedTake { heap, count, anchor })
}

fn parse_heap(text: &mut &str) -> Result<usize, ParseError> {
    let mut letters = consume_while(text, u8::is_ascii_lowercase).bytes().map(|letter| usize::from(letter - b'a'));
    let first = letters.next().ok_or(ParseError::Unreadable)?;
    let heap =
        letters.try_fold(first, |heap, letter| heap.checked_add(1)?.checked_mul(LETTER_COUNT)?.checked_add(letter));
    heap.ok_or(ParseError::TooLarge)
}

fn parse_prefixed_number(text: &mut &str) -> Result<u64, ParseError> {
    *text = &text[1..];
    parse_leading_number(text)
}

fn parse_leading_number(text: &mut &str) -> Result<u64, ParseError> {
    parse_number(consume_while(text, u8::is_ascii_digit))
}

fn consume_while<'a>(text: &mut &'a str, predicate: fn(&u8) -> bool) -> &'a str {
    let (prefix, rest) = text.split_at(text.bytes().take_while(predicate).count());
    *text = rest;
    prefix
}
