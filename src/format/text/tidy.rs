//! Removes the differences that mean nothing: line ends, odd spaces, fences and quotes.

use super::Line;
use super::title::holds_word;

/// Plain characters and `\n` line ends. Fence and `sep=` lines are emptied, so every line keeps its number.
pub(crate) fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let (mut line_start, mut previous) = (0, ' ');
    for c in text.chars().chain(['\n']) {
        match c {
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                if is_wrapping(&tidied[line_start..]) {
                    tidied.truncate(line_start);
                }
                tidied.push('\n');
                line_start = tidied.len();
            }
            // Byte order marks, zero-width characters, emoji style selectors, and the DOS end of file.
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}' => {}
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => tidied.push(' '),
            '\u{ff01}'..='\u{ff5e}' => tidied.push(char::from((c as u32 - 0xfee0) as u8)),
            '“' | '”' => tidied.push('"'),
            '‘' | '’' => tidied.push('\''),
            _ => tidied.push(c),
        }
        previous = c;
    }
    tidied
}

fn is_wrapping(line: &str) -> bool {
    let line = line.trim_ascii().as_bytes();
    // A row may share the fence's line, so only a language's name may go with it.
    let is_language = |rest: &[u8]| {
        let name = rest.trim_ascii_start();
        name.first().is_none_or(|&first| first.is_ascii_alphabetic() || first == b'`')
            && !name.iter().any(|&c| is_separator(c.into()))
    };
    let fence = |mark| line.strip_prefix(mark).is_some_and(is_language);
    let unquoted = line.strip_prefix(b"\"").unwrap_or(line);
    fence(b"```")
        || fence(b"~~~")
        || (unquoted.len() <= 6 && unquoted.get(..4).is_some_and(|start| start.eq_ignore_ascii_case(b"sep=")))
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|')
}

/// The text without the quotes that stand at the ends of its cells.
pub(super) fn unquote(text: &str) -> String {
    let is_quote = |c: char| matches!(c, '"' | '\'' | '`');
    let is_edge = |c: Option<char>| c.is_none_or(|c| is_separator(c) || is_quote(c) || matches!(c, '\n' | '/'));
    let mut unquoted = String::with_capacity(text.len());
    let (mut chars, mut previous) = (text.chars(), None);
    while let Some(c) = chars.next() {
        if !(is_quote(c) && (is_edge(previous) || is_edge(chars.clone().next()))) {
            unquoted.push(c);
        }
        previous = Some(c);
    }
    unquoted
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, raw: &'a str) -> Self {
        let text = raw.trim_ascii_start();
        let indent = raw.bytes().take(raw.len() - text.len()).filter(|&byte| byte == b'\t').count();
        let text = text.strip_prefix('|').unwrap_or(text).trim_ascii_start().trim_end_matches(is_separator);
        Self { number, text, after_gap: false, indent }
    }
}

/// The lines of a tidied text that hold something other than a table rule.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: std::str::Split<'a, char>,
    number: usize,
    /// In a table with just one other symbol, `|-|-|` is a row of lights that are off. `None` without a table.
    dash_is_symbol: Option<bool>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let table = text.split('\n').filter(|line| line.contains(['|']) && !holds_word(line));
        let mut symbols = table
            .flat_map(|line| line.split(is_separator))
            .filter(|cell| !cell.bytes().all(|byte| byte == b'-' || byte == b':'));
        let dash_is_symbol = symbols.next().map(|first| {
            !first.starts_with(|c: char| c.is_ascii_digit()) && symbols.all(|cell| cell.eq_ignore_ascii_case(first))
        });
        Self { rest: text.split('\n'), number: 0, dash_is_symbol }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    fn is_table_rule(&self, raw: &str) -> bool {
        let is_wide = || raw.as_bytes().windows(2).any(|pair| pair == b"--" || pair.contains(&b':'));
        let is_dashes = raw.contains(['|']) && raw.contains(['-']) && raw.bytes().all(|byte| b"|-: \t".contains(&byte));
        is_dashes && self.dash_is_symbol.is_some_and(|is_symbol| !is_symbol || is_wide())
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut after_gap = false;
        loop {
            let raw = self.rest.next()?;
            self.number += 1;
            let line = Line::new(self.number, raw);
            if line.text.is_empty() {
                after_gap = true;
            } else if !self.is_table_rule(raw) {
                return Some(Line { after_gap, ..line });
            }
        }
    }
}
