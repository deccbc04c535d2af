//! A submission as a short code in Crockford's base 32. Two digits hold the set's tag, five the pupil's id,
//! the next the answers, and the last three a checksum.

use itertools::Itertools;
use nim_game::{Board, ClassSet, Drill, GameState, HeapId, ObjectSet, SetId, Side};

use super::{PUPIL_BITS, Submission};
use crate::exercise::Answer;

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DIGIT_BITS: u32 = 5;
const TAG_BITS: u32 = 10;

const CHECKSUM_DIGITS: usize = 3;
/// A prime that fits in three digits. Any one wrong digit, and any swap of two adjacent digits, changes the checksum.
const CHECKSUM_MODULUS: u64 = 32_749;
const GROUP_LENGTH: usize = 4;

/// Ignores case, and accepts O for 0 and I or L for 1.
pub fn parse_digit(character: char) -> Option<u64> {
    let normalized = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.find(normalized).map(|value| value as u64)
}

/// Inserts a hyphen after each group of digits, for copying by hand.
pub fn format_groups(code: &str) -> String {
    code.chars().chunks(GROUP_LENGTH).into_iter().map(String::from_iter).join("-")
}

/// Encodes and decodes the submissions for one set.
pub struct SubmissionCodec {
    pub set: ClassSet,
    pub questions: Vec<GameState>,
    id: SetId,
    /// The number of digits in a code.
    pub length: usize,
}

/// Returns the maximum of each field that encodes an answer on `board`.
fn compute_field_maxima(drill: Drill, board: &Board) -> Vec<u64> {
    let rule = board.position().move_rule();
    let object_count = board.remaining().count() as u64;
    match drill {
        Drill::Side => vec![1],
        // The count taken from each heap.
        Drill::Move if rule.heaps > 1 => board.sizes(),
        // The 1-based index of the first object taken, and the count.
        Drill::Move if rule.gaps => vec![object_count, board.sizes().into_iter().max().unwrap_or(0)],
        Drill::Move => vec![object_count],
    }
}

fn encode_answer(board: &Board, answer: &Answer) -> Vec<u64> {
    match answer {
        Answer::Starts(side) => vec![u64::from(*side == Side::Two)],
        Answer::Move(taken) if board.position().move_rule().heaps > 1 => {
            board.heaps().map(|heap| taken.count_in(heap) as u64).collect()
        }
        Answer::Move(taken) => vec![
            board.remaining().iter().position(|object| taken.contains(object)).map_or(0, |index| index as u64 + 1),
            taken.count() as u64,
        ],
        _ => Vec::new(),
    }
}

fn decode_answer(drill: Drill, board: &Board, fields: &[u64]) -> Option<Answer> {
    let is_zero = fields.iter().all(|&number| number == 0);
    let taken = match (drill, fields) {
        (Drill::Side, _) => return Some(Answer::Starts(if is_zero { Side::One } else { Side::Two })),
        _ if is_zero => return Some(Answer::NoWinningMove),
        _ if board.position().move_rule().heaps > 1 => {
            let mut counts = fields.iter().enumerate().filter(|&(_, &count)| count > 0);
            counts.try_fold(ObjectSet::default(), |taken, (heap, &count)| {
                Some(taken.with(HeapId(heap), board.find_last_objects(HeapId(heap), count as usize).ok()?))
            })?
        }
        (_, [first, count @ ..]) => {
            let object = board.remaining().iter().nth(first.checked_sub(1)? as usize)?;
            let end = count.first().map_or(board.initial_size(object.heap), |&count| object.index + count as usize);
            ObjectSet::from_span(object.heap, object.index..end)
        }
        (_, []) => return None,
    };
    board.validate_move(&taken).ok().map(|_| Answer::Move(taken))
}

fn count_bits(max: u64) -> u32 {
    u64::BITS - max.leading_zeros()
}

fn to_bits(value: u64, width: u32) -> impl Iterator<Item = u64> {
    (0..width).rev().map(move |bit| value >> bit & 1)
}

fn from_bits(bits: impl Iterator<Item = u64>) -> u64 {
    bits.fold(0, |value, bit| value << 1 | bit)
}

impl SubmissionCodec {
    pub fn new(set: ClassSet) -> Self {
        let questions = set.create_games();
        let answer_bits: u32 =
            questions.iter().flat_map(|game| compute_field_maxima(set.drill, game.board())).map(count_bits).sum();
        let length = (TAG_BITS + PUPIL_BITS + answer_bits).div_ceil(DIGIT_BITS) as usize + CHECKSUM_DIGITS;
        Self { id: set.id(), set, questions, length }
    }

    fn tag(&self) -> u64 {
        u64::from(self.id.0) % (1 << TAG_BITS)
    }

    fn compute_checksum(&self, digits: &[u64]) -> Vec<u64> {
        let sum = digits.iter().fold(u64::from(self.id.0), |sum, digit| (sum * 33 + digit) % CHECKSUM_MODULUS);
        (0..CHECKSUM_DIGITS as u32).map(|index| sum >> (index * DIGIT_BITS) & 31).collect()
    }

    /// Whether `digits` starts with this set's tag.
    pub fn matches_set_tag(&self, digits: &[u64]) -> bool {
        matches!(digits, [high, low, ..] if high << DIGIT_BITS | low == self.tag())
    }

    /// `submission` must answer every question.
    pub fn encode(&self, submission: &Submission) -> String {
        let answers = self.questions.iter().zip(&submission.answers).flat_map(|(game, answer)| {
            let values = encode_answer(game.board(), answer).into_iter().chain(std::iter::repeat(0));
            compute_field_maxima(self.set.drill, game.board())
                .into_iter()
                .zip(values)
                .flat_map(|(max, value)| to_bits(value, count_bits(max)))
        });
        let mut stream = to_bits(self.tag(), TAG_BITS)
            .chain(to_bits(submission.pupil.into(), PUPIL_BITS))
            .chain(answers)
            .chain(std::iter::repeat(0));
        let mut digits = (0..self.length - CHECKSUM_DIGITS)
            .map(|_| from_bits(stream.by_ref().take(DIGIT_BITS as usize)))
            .collect_vec();
        digits.extend(self.compute_checksum(&digits));
        digits.into_iter().map(|digit| char::from(ALPHABET.as_bytes()[digit as usize])).collect()
    }

    /// Decodes the code at the start of `digits`, and ignores the rest.
    pub fn decode(&self, digits: &[u64]) -> Option<Submission> {
        let (body, checksum) = digits.get(..self.length)?.split_at(self.length - CHECKSUM_DIGITS);
        if !self.matches_set_tag(body) || self.compute_checksum(body) != checksum {
            return None;
        }
        let mut stream = body.iter().flat_map(|&digit| to_bits(digit, DIGIT_BITS)).skip(TAG_BITS as usize);
        let mut next = |width: u32| from_bits(stream.by_ref().take(width as usize));
        let pupil = next(PUPIL_BITS) as u32;
        let decode_next = |game: &GameState| {
            let fields = compute_field_maxima(self.set.drill, game.board())
                .into_iter()
                .map(|max| next(count_bits(max)))
                .collect_vec();
            decode_answer(self.set.drill, game.board(), &fields)
        };
        Some(Submission { pupil, name: None, answers: self.questions.iter().map(decode_next).collect::<Option<_>>()? })
    }

    pub fn parse(&self, code: &str) -> Option<Submission> {
        self.decode(&code.chars().filter(|character| character.is_alphanumeric()).map_while(parse_digit).collect_vec())
    }
}
