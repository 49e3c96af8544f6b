//! What a board's symbols mean.

use super::row::Row;
use super::tidy::tidy;
use super::token::{FALSE, OFF, ON, TRUE, show, single_cell};
use crate::error::{Error, Fault, Result};
use crate::format::options::ReadOptions;
use crate::puzzle::Grid;

/// A symbol, how often it is used, and the line where it first is.
struct Use {
    symbol: char,
    count: usize,
    line: usize,
}

fn cells(rows: &[Row]) -> impl Iterator<Item = char> {
    rows.iter().flat_map(|row| row.cells.iter().copied())
}

/// The state of each cell, in reading order.
pub(super) fn states(rows: &[Row], options: &ReadOptions) -> Result<Vec<u8>> {
    let named = |on: &String| {
        single_cell(tidy(on).trim_ascii())
            .ok_or_else(|| Error::field("--on", Fault::LitNotOneSymbol { text: on.as_str().into() }))
    };
    let on = options.on.as_ref().map(named).transpose()?;
    if check_digits(rows, options.states)? {
        let inverted = u8::from(on == Some('0'));
        if on.is_some_and(|on| on.is_ascii_digit() && (on > '1' || options.states > 2)) {
            return Err(Error::field("--on", Fault::LitNotABit));
        }
        return Ok(cells(rows)
            .map(|cell| if cell == '_' { Grid::HOLE } else { (cell as u8 - b'0') ^ inverted })
            .collect());
    }
    // Letter case tells two symbols apart only when there is nothing else to do it.
    let exact = tally(rows, |symbol| symbol);
    let fold: fn(char) -> char = if exact.len() > 2 { |symbol| symbol.to_ascii_uppercase() } else { |symbol| symbol };
    let used = tally(rows, fold);
    if let Some(stray) = used.iter().rev().min_by_key(|used| used.count).filter(|_| used.len() > 2) {
        return Err(Error::line(stray.line, Fault::ThirdSymbol { symbol: show(stray.symbol) }));
    }
    if let Some(unreadable) =
        used.iter().find(|used| used.symbol == char::REPLACEMENT_CHARACTER || used.symbol.is_control())
    {
        return Err(Error::line(unreadable.line, Fault::NotText));
    }
    let lit = lit_symbol(&used.iter().map(|used| used.symbol).collect::<Vec<_>>(), on);
    let lit = lit.map_err(|cause| Error::line(rows[0].line, cause))?;
    Ok(cells(rows).map(|cell| if Some(fold(cell)) == lit { options.states - 1 } else { 0 }).collect())
}

/// Whether the board is one of digits. If so, they must be below `states`, with nothing else but holes.
pub(super) fn check_digits(rows: &[Row], states: u8) -> Result<bool> {
    let digits = cells(rows).filter(char::is_ascii_digit).count();
    if digits == 0 {
        return Ok(false);
    }
    // Whichever kind is rarer is the mistake.
    let digits_are_stray = 2 * digits < cells(rows).filter(|&cell| cell != '_').count();
    for row in rows {
        for (number, &cell) in (1..).zip(&row.cells) {
            let fault = match cell.to_digit(10) {
                Some(_) if digits_are_stray => Fault::StrayDigit { symbol: show(cell), cell: number },
                Some(digit) if digit >= states.into() => {
                    Fault::DigitTooHigh { symbol: show(cell), cell: number, states }
                }
                None if !digits_are_stray && cell != '_' => Fault::StraySymbol { symbol: show(cell), cell: number },
                _ => continue,
            };
            return Err(Error::line(row.line, fault));
        }
    }
    Ok(true)
}

/// The first few different symbols: enough to find a stray one.
fn tally(rows: &[Row], fold: fn(char) -> char) -> Vec<Use> {
    let mut used: Vec<Use> = Vec::new();
    for row in rows {
        for symbol in row.cells.iter().map(|&cell| fold(cell)) {
            if let Some(seen) = used.iter_mut().find(|used| used.symbol == symbol) {
                seen.count += 1;
            } else if used.len() < 8 {
                used.push(Use { symbol, count: 1, line: row.line });
            }
        }
    }
    used
}

/// Which of one or two symbols means on, if either does.
fn lit_symbol(symbols: &[char], on: Option<char>) -> Result<Option<char>, Fault> {
    if let Some(on) = on {
        let exact = symbols.iter().find(|&&symbol| symbol == on);
        return match (exact.or_else(|| symbols.iter().find(|symbol| symbol.eq_ignore_ascii_case(&on))), symbols) {
            (None, &[a, b]) => Err(Fault::LitNotOnBoard { symbol: show(on), first: show(a), second: show(b) }),
            (lit, _) => Ok(lit.copied()),
        };
    }
    let is_off = |symbol| matches!(symbol, '.' | '-' | '_' | '○' | '□' | FALSE | OFF);
    let is_plain =
        |symbol| matches!(symbol, '⚪' | '⚫' | '⬜' | '⬛' | '◻'..='◾' | '▫' | '▪' | '🤍' | '🖤' | '🔲' | '🔳');
    let is_coloured =
        |symbol| !is_plain(symbol) && matches!(symbol, '\u{1f300}'..='\u{1faff}' | '❤' | '⭐' | '⭕' | '✅');
    let is_off_beside = |off, other| !is_off(other) && (is_off(off) || (is_plain(off) && is_coloured(other)));
    match *symbols {
        [only] if is_off(only) => Ok(None),
        [only @ ('#' | 'X' | 'x' | '*' | '●' | TRUE | ON)] => Ok(Some(only)),
        [off, lit] | [lit, off] if is_off_beside(off, lit) => Ok(Some(lit)),
        [a, b] => Err(Fault::UnclearSymbols { first: show(a), second: show(b) }),
        _ => Err(Fault::UnclearSymbol { symbol: show(symbols[0]) }),
    }
}
