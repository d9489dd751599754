//! A map file cut into its tiles and all the text around them, and put together again.

use super::canvas::{self, Canvas};
use super::pins;
use crate::basics::diagnostic::Place;
use crate::format::rows::{Row, Rows};
use crate::format::text::Text;
use crate::format::{Format, Map, rows_to_edit, section, write};

#[derive(Clone)]
pub(super) struct Document {
    pub text: String,
    pub losses: Vec<&'static str>,
}

impl From<&str> for Document {
    fn from(text: &str) -> Document {
        Document { text: text.into(), losses: Vec::new() }
    }
}

#[derive(Clone)]
pub(super) struct Sheet {
    pub canvas: Canvas,
    /// What reading the file has cost.
    pub losses: Vec<&'static str>,
    /// The text before the top fence, then after it and after each row. Missing ones are line ends.
    margins: Vec<String>,
    /// From the bottom fence to the section's first line.
    below: String,
    /// The section as it was typed. It is fitted to the tiles only when written, so an edit that is painted
    /// back costs nothing.
    section: String,
    tail: String,
}

/// The loader's view of a text that has a grid of a size that can be drawn on.
pub(super) fn scan(source: &str) -> Option<(Text, Rows)> {
    let text = Text::decode(source.as_bytes()).ok()?;
    let rows = rows_to_edit(&text)?;
    rows.is_within_limits().then_some((text, rows))
}

/// A map that loads and is not fenced, as a fenced one with the words around it on top.
pub(super) fn convert(source: &str) -> Option<Document> {
    let (text, rows) = scan(source).filter(|(_, rows)| rows.format != Format::Fenced)?;
    let write::Converted { text: fenced, losses } =
        write::convert(&Map::parse(source).ok()?, Format::Fenced);
    Some(Document { text: remarks(&text, &rows) + &fenced, losses })
}

/// The lines of words around a grid with no fence, made safe to stand above one.
fn remarks(text: &Text, rows: &Rows) -> String {
    let last = rows.rows.last().map_or(0, |row| row.line);
    let outside = text.lines[..rows.rows[0].line].iter().chain(&text.lines[last + 1..]);
    let worded = outside.filter(|line| line.iter().any(|&symbol| symbol > '@' && symbol != '|'));
    worded.flat_map(|line| line.iter().filter(|&&symbol| symbol != '|').chain(&['\n'])).collect()
}

impl Sheet {
    pub(super) fn bare(canvas: Canvas) -> Sheet {
        Sheet {
            canvas,
            losses: Vec::new(),
            margins: vec![String::new()],
            below: "\n".into(),
            section: String::new(),
            tail: String::new(),
        }
    }

    /// A map in any format, whatever its errors. Unknown tiles become floor.
    pub(super) fn read(source: &str) -> Option<Sheet> {
        let (text, rows) = scan(source)?;
        if rows.format != Format::Fenced
            && let Some(Document { text, losses }) = convert(source)
        {
            return Some(Sheet { losses, ..Sheet::read(&text)? });
        }
        let (width, height) = (rows.width as i32, rows.rows.len() as i32);
        canvas::check_size(width, height).ok()?;
        let symbol = |pos| rows.fenced_symbol(pos);
        let mut sheet = Sheet::bare(Canvas::from_fn(width, height, symbol));
        if rows.format == Format::Fenced {
            sheet.keep_surroundings(&text, &rows);
        } else {
            sheet.margins[0] = remarks(&text, &rows);
        }
        Some(sheet)
    }

    fn keep_surroundings(&mut self, text: &Text, rows: &Rows) {
        let line = |index| Place::at(index, 0);
        let end = |row: &Row| row.place(usize::MAX);
        let above = between(text, Place::START, rows.rows[0].place(0));
        let (title, after_fence) = above.rsplit_once("---").unwrap_or((&above, ""));
        let title = title.trim_end_matches(['-', '|']);
        self.margins = vec![title.into(), margin(after_fence)];
        for pair in rows.rows.windows(2) {
            self.margins.push(margin(&between(text, end(&pair[0]), pair[1].place(0))));
        }

        let under = between(text, end(&rows.rows[rows.rows.len() - 1]), line(rows.end));
        let under = under.strip_suffix('\n').unwrap_or(&under);
        let last_line = under.rfind('\n').unwrap_or(0);
        let fence = under[last_line..].find("---").map_or(under.len(), |at| last_line + at);
        self.margins.push(margin(&under[..fence]));

        let section = section::lines(text, rows);
        let (first, last) = (section.start.max(rows.end), section.end.max(rows.end));
        self.below = format!("{}\n", under[fence..].trim_start_matches('-'));
        self.below += &between(text, line(rows.end), line(first));
        self.section = between(text, line(first), line(last));
        self.tail = between(text, line(last), line(text.lines.len()));
    }

    pub(super) fn write(&self) -> Document {
        let grid = write::fence(self.canvas.width as usize, &self.canvas.symbols, "");
        let mut head = String::new();
        for (index, line) in grid.lines().enumerate() {
            head += self.margins.get(index).map_or("\n", String::as_str);
            head += line;
        }
        head += &self.below;
        let mut losses = self.losses.clone();
        let section = pins::fit(&self.section, &self.canvas, &head, &mut losses);
        Document { text: head + &section + &self.tail, losses }
    }

    pub(super) fn resize(&mut self, width: i32, height: i32) {
        let stretches = self.canvas.stretches(width, height);
        // The text under the last row stays there, and new rows line up with the bottom fence.
        let last = self.margins.split_off(self.margins.len().min(stretches[1].old as usize + 1));
        let indent =
            last.first().and_then(|margin| margin.rsplit_once('\n')).map_or("", |cut| cut.1);
        self.margins.resize(height as usize + 1, format!("\n{indent}"));
        self.margins.extend(last);
        self.section = pins::stretch(&self.section, stretches);
        self.canvas = self.canvas.stretched(stretches);
    }

    pub(super) fn dot_corridors(&mut self) -> Result<(), String> {
        self.canvas.dot_corridors(pins::has_solid_edges(&self.section))
    }

    pub(super) fn weight(&self) -> usize {
        let texts = self.margins.iter().chain([&self.below, &self.section, &self.tail]);
        self.canvas.symbols.len()
            + texts.map(|text| text.len() + size_of::<String>()).sum::<usize>()
    }
}

/// The text from one place up to another.
fn between(text: &Text, from: Place, to: Place) -> String {
    let mut found = String::new();
    let lines = (1..).zip(&text.lines).take(to.line as usize).skip(from.line as usize - 1);
    for (number, line) in lines {
        let start = if number == from.line { from.column as usize - 1 } else { 0 };
        let end = if number == to.line { to.column as usize - 1 } else { line.len() };
        found.extend(line.get(start..end).unwrap_or_default());
        if number < to.line && (number as usize) < text.lines.len() {
            found.push('\n');
        }
    }
    found
}

/// The text between two rows, without their bars. Each row gets a line of its own.
fn margin(text: &str) -> String {
    let text = text.replace('|', "");
    if text.contains('\n') { text } else { format!("{}\n", text.trim_ascii_end()) }
}
