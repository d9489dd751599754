//! Fenced maps: a stream of fences and barred rows, with free text anywhere between.

use super::Format;
use super::rows::{Row, Rows, resembles};
use super::text::Text;
use crate::basics::diagnostic::{Place, Report, plural};
use crate::maze::Alphabet;

#[derive(Clone, Copy)]
struct Fence {
    place: Place,
    length: usize,
}

enum Token {
    Fence(Fence),
    Row(Row),
    /// A row that lacks a bar at this place.
    Unbarred(Row, Place),
}

/// The fence of the narrowest map. Shorter runs of dashes are more likely to be punctuation.
const LEAST_FENCE: usize = 5;

/// The first map of a file, as far as it has been read.
#[derive(Default)]
struct FirstMap {
    top: Option<Fence>,
    found: Vec<Row>,
    bottom: Option<Fence>,
    missing_bars: Vec<Place>,
    /// How many of the rows look like tiles, and how many of those fit the top fence.
    tiled: usize,
    fitting: usize,
}

impl FirstMap {
    fn read(text: &Text) -> FirstMap {
        let mut scanner = Scanner { lines: &text.lines, line: 0, column: 0, width: None };
        let mut map = FirstMap::default();
        while let Some(token) = scanner.next_token() {
            match token {
                Token::Fence(fence) if map.add_fence(fence) => break,
                Token::Fence(_) => scanner.width = map.top.map(|top| top.length - 2),
                Token::Row(row) => map.add_row(row),
                Token::Unbarred(row, place) => {
                    map.missing_bars.push(place);
                    map.add_row(row);
                }
            }
        }
        map
    }

    fn add_row(&mut self, row: Row) {
        let symbols: Vec<char> = row.symbols.iter().map(|(symbol, _)| *symbol).collect();
        if is_like_row(&symbols) {
            self.tiled += 1;
            self.fitting +=
                usize::from(self.top.is_some_and(|top| top.length == symbols.len() + 2));
        }
        // Dashes of another length with more rows after them were free text.
        self.bottom = None;
        self.found.push(row);
    }

    /// Whether the map has ended.
    fn add_fence(&mut self, fence: Fence) -> bool {
        let is_short = fence.length < LEAST_FENCE;
        let matches_top = self.top.is_some_and(|top| top.length == fence.length);
        if self.bottom.is_some() {
            self.bottom = if matches_top { Some(fence) } else { self.bottom };
            return !is_short;
        }
        if !self.is_title_before(fence) {
            self.bottom = Some(fence);
            return matches_top || self.top.is_none();
        }
        if !is_short || self.top.is_none_or(|top| top.length < LEAST_FENCE) {
            *self = FirstMap { top: Some(fence), ..FirstMap::default() };
        }
        false
    }

    /// Whether all so far was a title or a legend with bars and rules of its own.
    fn is_title_before(&self, fence: Fence) -> bool {
        let is_few = self.found.len() < 3;
        let fits_fence = self.found.last().is_some_and(|row| row.symbols.len() + 2 == fence.length);
        match self.top {
            Some(top) if top.length == fence.length => is_few && self.tiled == 0,
            Some(_) => self.tiled == 0 || (is_few && self.fitting == 0),
            None => self.tiled == 0 || is_few || !fits_fence,
        }
    }
}

/// `None` when the text has no barred row.
pub(super) fn rows(text: &Text, report: &mut Report) -> Option<Rows> {
    let FirstMap { top, found, bottom, missing_bars, tiled, .. } = FirstMap::read(text);
    // A title may have bars and a rule above it, but then it has no rule below.
    if (top.is_none() || bottom.is_none()) && tiled < 1 + usize::from(top.is_none()) {
        return None;
    }
    let (first, last) = (found.first()?, found.last()?);
    let width = top.map_or(first.symbols.len(), |fence| fence.length - 2);
    let hint = format!("The fence is {} dashes: two more than the map is wide.", width + 2);
    if top.is_none() {
        report.error(first.place(0), "the top fence is missing".into(), &hint);
    }
    match bottom {
        None => {
            report.error(last.place(usize::MAX), "the bottom fence is missing".into(), &hint);
        }
        Some(Fence { place, length }) if length != width + 2 => {
            report.warn(
                place,
                format!("the bottom fence is {length} long, unlike the top one"),
                &hint,
            );
        }
        Some(_) => {}
    }
    for place in missing_bars {
        report.error(place, "this row lacks a |".into(), "Put the row between two |.");
    }
    let end = bottom.map_or(last.line + 1, |fence| fence.place.line as usize);
    let mut rows = Rows { format: Format::Fenced, width, rows: found, filler: '#', end };
    if !drop_added_spaces(&mut rows, report) {
        check_widths(&mut rows, top, report);
    }
    Some(rows)
}

pub(super) fn is_like_row(symbols: &[char]) -> bool {
    resembles(symbols, Alphabet::Fenced.symbols())
        && symbols.iter().any(|&symbol| "#.@PG".contains(symbol))
}

/// Web pages and translators pad a map's symbols with spaces.
fn drop_added_spaces(rows: &mut Rows, report: &mut Report) -> bool {
    let is_padded = |row: &Row| {
        let marks = row.symbols.iter().filter(|(symbol, _)| *symbol != ' ').count();
        row.symbols.len() > rows.width && marks <= rows.width
    };
    if !rows.rows.iter().all(is_padded) {
        return false;
    }
    let message = "every row is wider than the fence, so its spaces were dropped and short rows filled with wall";
    let hint = "Web pages add such spaces. If they are meant, make the fences longer.";
    report.warn(rows.rows[0].place(0), message.into(), hint);
    for row in &mut rows.rows {
        row.symbols.retain(|(symbol, _)| *symbol != ' ');
    }
    true
}

fn check_widths(rows: &mut Rows, top: Option<Fence>, report: &mut Report) {
    let (width, first) = (rows.width, rows.rows[0].symbols.len());
    if let Some(fence) =
        top.filter(|_| first != width && rows.rows.iter().all(|row| row.symbols.len() == first))
    {
        let message = format!("the fence is for rows {width} wide, but every row is {first} wide");
        report.error(fence.place, message, &format!("Make both fences {} dashes long.", first + 2));
        rows.width = first;
        return;
    }
    for row in rows.rows.iter().filter(|row| row.symbols.len() != width) {
        let length = row.symbols.len();
        let verb = if length > width { "Remove" } else { "Add" };
        let hint = format!("{verb} {}.", plural(length.abs_diff(width), "tile"));
        report.error(
            row.place(width),
            format!("this row is {length} wide, but the fence is for {width}"),
            &hint,
        );
    }
}

struct Scanner<'a> {
    lines: &'a [Vec<char>],
    line: usize,
    column: usize,
    width: Option<usize>,
}

impl Scanner<'_> {
    fn next_token(&mut self) -> Option<Token> {
        loop {
            let line = self.lines.get(self.line)?;
            let at = self.column;
            self.column += 1;
            let token = match line.get(at) {
                Some('-') => self.fence(line, at),
                Some('|') => self.row(line, at),
                Some(_) => None,
                None => {
                    (self.line, self.column) = (self.line + 1, 0);
                    None
                }
            };
            if token.is_some() {
                return token;
            }
        }
    }

    fn fence(&mut self, line: &[char], at: usize) -> Option<Token> {
        let length = line[at..].iter().take_while(|&&symbol| symbol == '-').count();
        self.column = at + length;
        let is_letter = |index: usize| {
            line.get(index)
                .is_some_and(|symbol| symbol.is_ascii_alphanumeric() || !symbol.is_ascii())
        };
        let in_word =
            is_letter(at.wrapping_sub(1)) && is_letter(at + length) && length < LEAST_FENCE;
        (length >= 3 && !in_word)
            .then_some(Token::Fence(Fence { place: Place::at(self.line, at), length }))
    }

    fn row(&mut self, line: &[char], at: usize) -> Option<Token> {
        let next_bar = |from: usize| line[from + 1..].iter().position(|&symbol| symbol == '|');
        let Some(length) = next_bar(at) else {
            let width = self.width?;
            let after = &line[at + 1..line.len().min(at + 1 + width)];
            let before = &line[at.saturating_sub(width)..at];
            let is_whole = |symbols: &[char]| symbols.len() * 2 > width && is_like_row(symbols);
            return if is_whole(after) {
                Some(Token::Unbarred(
                    Row::new(self.line, at + 1, after),
                    Place::at(self.line, at + 1 + after.len()),
                ))
            } else if is_whole(before) && !line[..at].contains(&'|') {
                let start = at - before.len();
                Some(Token::Unbarred(
                    Row::new(self.line, start, before),
                    Place::at(self.line, start),
                ))
            } else {
                None
            };
        };
        let (symbols, end) = (&line[at + 1..at + 1 + length], at + 1 + length);
        let closer_opens_row = self.width.is_some() && next_bar(end) == self.width;
        let is_bare_floor =
            length > 0 && symbols.iter().all(|&symbol| symbol == ' ') && !closer_opens_row;
        let fits = Some(length) == self.width
            && (!closer_opens_row || resembles(symbols, Alphabet::Fenced.symbols()));
        // Alone on its line inside a fence it is a row, however badly typed.
        let is_alone = self.width.is_some()
            && line[..at].iter().rev().chain(&line[end + 1..]).all(char::is_ascii_whitespace);
        if !(fits || is_like_row(symbols) || is_bare_floor || is_alone) {
            return None;
        }
        self.column = end + 1;
        Some(Token::Row(Row::new(self.line, at + 1, symbols)))
    }
}
