//! Heuristic classification of text between cases as a comment. Ambiguous text is parsed as a case, because a parse
//! error is safer than a silently skipped case.

use super::lexer::{QUOTES, RETURNS_LABEL, is_closing_bracket};
use super::maze_builder::is_maze_char;

/// The minimum number of distinct non-maze letters in prose. A case has at most two, even if it uses the wrong
/// characters for both wall and floor.
const MIN_PROSE_LETTERS: usize = 3;

/// The minimum length at which a run of maze characters is a row even inside a word. An ellipsis has 3.
const MIN_EMBEDDED_ROW_LENGTH: usize = 4;

/// Text that is not a case.
pub struct Comment {
    /// In bytes.
    pub length: usize,
    /// The first character, if the text is not a sentence and so may be a row with invalid characters.
    pub suspect_char: Option<char>,
}

impl Comment {
    /// Returns the comment at the start of `line`, if any. It ends before `Returns:` and, if `in_brackets`, at the
    /// closing bracket, so that text after a case cannot make the case count as prose.
    pub fn parse_prefix(line: &[u8], in_brackets: bool) -> Option<Self> {
        let label_index =
            line.windows(RETURNS_LABEL.len()).skip(1).position(|window| window == RETURNS_LABEL).map(|index| index + 1);
        let line = &line[..label_index.unwrap_or(line.len())];
        let closing_index = line.iter().position(|&byte| in_brackets && is_closing_bracket(byte));
        let length = closing_index.map_or(line.len(), |index| index + 1);
        let text = String::from_utf8_lossy(&line[..length]);
        let is_prose = has_prose_letters(&text);
        // A separator such as ----- contains no part of a case. Nor does [1, 100], because a speed is never inside a
        // list.
        let is_separator = || {
            !text.contains(|character: char| {
                is_maze_char(character) || character.is_ascii_digit() && closing_index.is_none()
            })
        };
        let is_comment = (is_prose || is_separator()) && !has_row(&text) && !ends_as_case(&text) && !has_list_end(line);
        // The period in "{like this}." is not a row.
        let length = length + usize::from(line.get(length) == Some(&b'.'));
        let is_sentence = is_prose && text.split_whitespace().nth(1).is_some();
        is_comment.then(|| Self { length, suspect_char: text.chars().next().filter(|_| !is_sentence) })
    }
}

fn is_non_maze_letter(character: char) -> bool {
    character.is_alphabetic() && !is_maze_char(character)
}

fn has_prose_letters(text: &str) -> bool {
    let mut distinct_letters = smallvec::SmallVec::<[char; MIN_PROSE_LETTERS]>::new();
    text.chars().filter(|&character| is_non_maze_letter(character)).map(|letter| letter.to_ascii_lowercase()).any(
        |letter| {
            if !distinct_letters.contains(&letter) {
                distinct_letters.push(letter);
            }
            distinct_letters.len() == MIN_PROSE_LETTERS
        },
    )
}

fn split_words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || character == ',' || QUOTES.contains(&character))
        .filter(|word| !word.is_empty())
}

fn count_non_maze_letters(word: &str) -> usize {
    word.matches(is_non_maze_letter).count()
}

/// Whether `text` contains a row: a word with at least two maze characters and no other letter, or at least three and
/// one other letter (a typo). A trailing period is ignored, as in "A outruns B."
fn has_row(text: &str) -> bool {
    let is_row = |word: &str| {
        let typo_count = count_non_maze_letters(word);
        typo_count <= 1 && word.strip_suffix('.').unwrap_or(word).matches(is_maze_char).count() > 1 + typo_count
    };
    split_words(text).any(is_row)
        || text.split(|character| !is_maze_char(character)).any(|run| run.len() >= MIN_EMBEDDED_ROW_LENGTH)
}

/// Whether `text` ends with both players and a speed, in rows too short for `has_row`: "Case 1: A B 1".
fn ends_as_case(text: &str) -> bool {
    let mut reversed_words = split_words(text).rev();
    let has_speed = reversed_words.next().is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    let rows =
        reversed_words.take_while(|word| count_non_maze_letters(word) <= 1).collect::<String>().to_ascii_uppercase();
    has_speed && rows.contains('A') && rows.contains('B')
}

/// Whether a closing bracket is directly followed by a speed.
fn has_list_end(line: &[u8]) -> bool {
    line.split(|&byte| is_closing_bracket(byte)).skip(1).any(|suffix| {
        let digits = suffix.strip_prefix(b",").unwrap_or(suffix).trim_ascii();
        suffix.first().is_some_and(u8::is_ascii_digit) || !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
    })
}
