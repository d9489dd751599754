//! The workshop's draft: a map that may have errors, edited as tiles or as text.

mod canvas;
mod entries;
mod history;
mod pars;
mod pieces;
mod pins;
mod problems;
mod sheet;
mod sketch;
mod stroke;
#[cfg(test)]
mod tests;

pub(crate) use entries::Details;
pub(crate) use pieces::{Pieces, maps_in, needs_legend};
pub(crate) use sketch::{Brush, Sketch};
pub(crate) use stroke::{Mirror, Tool};

use std::cell::OnceCell;

use crate::Config;
use crate::basics::diagnostic::Diagnostic;
use crate::basics::grid::Pos;
use crate::format::Format;
use canvas::Canvas;
use history::UndoStack;
use pars::KnownPars;
use sheet::{Document, Sheet};
use stroke::Stroke;

const PAR_DROPPED: &str = "par was dropped, as the maze has changed";

pub(crate) struct Draft {
    version: DraftVersion,
    history: UndoStack,
    /// The stroke under way, and the draft before it.
    stroke: Option<(Stroke, DraftVersion)>,
    /// Where the last keystroke was, while a run of them lasts.
    typing_on: Option<Field>,
    /// The sheet as text. It is written on demand, which keeps strokes cheap.
    written: OnceCell<Document>,
    pars: KnownPars,
}

#[derive(PartialEq, Eq)]
enum Field {
    Line(usize),
    Entry(String),
}

/// What undo brings back.
#[derive(Clone)]
struct DraftVersion {
    sheet: Sheet,
    /// The text, until a tile changes.
    typed: Option<Document>,
    /// The typed text holds no map, so the sheet is an earlier one.
    is_unreadable: bool,
}

impl Draft {
    /// A walled room with the player and a ghost in it.
    pub(crate) fn blank(width: i32, height: i32) -> Result<Draft, String> {
        canvas::check_size(width, height)?;
        Ok(Draft::room(width, height))
    }

    fn room(width: i32, height: i32) -> Draft {
        let sheet = Sheet::bare(Canvas::room(width, height));
        Draft {
            version: DraftVersion { sheet, typed: None, is_unreadable: false },
            history: UndoStack::default(),
            stroke: None,
            typing_on: None,
            written: OnceCell::new(),
            pars: KnownPars::default(),
        }
    }

    /// Any text. A map that loads in another format is converted; all else is kept as it is.
    pub(crate) fn open(text: &str) -> Draft {
        let mut draft = Draft::room(28, 31);
        draft.take_in(sheet::convert(text).unwrap_or_else(|| Document::from(text)));
        draft
    }

    pub(crate) fn width(&self) -> i32 {
        self.version.sheet.canvas.width
    }

    pub(crate) fn height(&self) -> i32 {
        self.version.sheet.canvas.height()
    }

    /// The tiles in the symbols of a fenced map, row after row.
    pub(crate) fn symbols(&self) -> &[u8] {
        &self.version.sheet.canvas.symbols
    }

    pub(crate) fn text(&self) -> &str {
        &self.file().text
    }

    /// A sentence for each thing that the text has lost to a conversion or an edit of the tiles.
    pub(crate) fn losses(&self) -> &[&'static str] {
        &self.file().losses
    }

    fn file(&self) -> &Document {
        let written = || self.written.get_or_init(|| self.version.sheet.write());
        self.version.typed.as_ref().unwrap_or_else(written)
    }

    /// Every error and warning that the loader has for the text, with the tiles to mark.
    pub(crate) fn problems(&self) -> Vec<Diagnostic> {
        self.problems_under(&Config::default())
    }

    pub(crate) fn problems_under(&self, config: &Config) -> Vec<Diagnostic> {
        problems::find(self.text(), config)
    }

    /// The text, converted if it is a map of another format.
    pub(crate) fn fenced_text(&self) -> String {
        let is_other =
            sheet::scan(self.text()).is_some_and(|(_, rows)| rows.format != Format::Fenced);
        if is_other && !self.version.is_unreadable {
            self.version.sheet.write().text
        } else {
            self.text().into()
        }
    }

    pub(crate) fn text_for_a_pack(&self) -> String {
        pieces::for_a_pack(&self.fenced_text())
    }

    pub(crate) fn details(&self) -> Details {
        Details::of(self.text())
    }

    /// Sets lines of the section, and takes out those whose value is empty. Changes to one name in a
    /// row are one undo step. A value that is refused changes nothing.
    pub(crate) fn set_entries(&mut self, changes: &[(String, String)]) -> Result<(), String> {
        self.end();
        entries::check(changes)?;
        let text = entries::with(&self.fenced_text(), changes).ok_or("the text holds no map")?;
        self.retype(
            Document::from(&*text),
            changes.first().map(|(name, _)| Field::Entry(name.clone())),
        );
        Ok(())
    }

    /// The text pane was edited. Keystrokes on one line are one undo step.
    pub(crate) fn set_text(&mut self, text: &str) {
        self.end();
        let field = history::keystroke_line(self.text(), text).map(Field::Line);
        let is_stale = self.pars.is_stale(text, field.is_some().then(|| self.text()));
        let file = match is_stale.then(|| entries::with(text, &[("par".into(), String::new())])) {
            Some(Some(text)) => Document { text, losses: vec![PAR_DROPPED] },
            _ => Document::from(text),
        };
        self.retype(file, field);
    }

    fn retype(&mut self, file: Document, field: Option<Field>) {
        if file.text == self.text() {
            return;
        }
        if field.is_none() || field != self.typing_on {
            self.history.record(self.version.clone());
        }
        self.typing_on = field;
        self.take_in(file);
    }

    fn take_in(&mut self, file: Document) {
        let sheet = Sheet::read(&file.text);
        self.pars.learn(&file.text);
        self.version.is_unreadable = sheet.is_none();
        self.version.typed = Some(file);
        if let Some(sheet) = sheet {
            self.version.sheet = sheet;
        }
    }

    /// Starts a stroke with a symbol of a fenced map, or `T` for the next teleport end.
    pub(crate) fn begin(
        &mut self,
        tool: Tool,
        symbol: u8,
        mirror: Mirror,
        pos: Pos,
    ) -> Result<(), String> {
        self.end();
        self.stroke = Some((Stroke::new(tool, symbol, mirror, pos)?, self.version.clone()));
        self.drag(pos);
        Ok(())
    }

    pub(crate) fn drag(&mut self, pos: Pos) {
        let Some((stroke, before)) = &mut self.stroke else { return };
        stroke.reach(pos, &before.sheet.canvas, &mut self.version.sheet.canvas);
        if self.version.sheet.canvas == before.sheet.canvas {
            self.version = before.clone();
        } else {
            self.version.follow_tiles();
        }
        self.written.take();
    }

    /// A stroke that changed nothing is no undo step.
    pub(crate) fn end(&mut self) {
        if let Some((_, before)) = self.stroke.take() {
            self.settle(before);
        }
    }

    /// Takes back the stroke under way, and leaves undo and redo as they were.
    pub(crate) fn cancel(&mut self) {
        if let Some((_, before)) = self.stroke.take() {
            self.version = before;
            self.written.take();
        }
    }

    /// The top left corner stays put, and a border on the right or below moves with its edge.
    pub(crate) fn resize(&mut self, width: i32, height: i32) -> Result<(), String> {
        canvas::check_size(width, height)?;
        self.end();
        let before = self.version.clone();
        self.version.sheet.resize(width, height);
        self.settle(before);
        Ok(())
    }

    /// Puts a dot on all the floor that the player can reach.
    pub(crate) fn dot_corridors(&mut self) -> Result<(), String> {
        self.end();
        let before = self.version.clone();
        self.version.sheet.dot_corridors()?;
        self.settle(before);
        Ok(())
    }

    fn settle(&mut self, before: DraftVersion) {
        if self.version.sheet.canvas != before.sheet.canvas {
            self.version.follow_tiles();
            self.history.record(before);
            self.forget_text();
        }
    }

    pub(crate) fn undo(&mut self) {
        self.end();
        self.history.undo(&mut self.version);
        self.forget_text();
    }

    pub(crate) fn redo(&mut self) {
        self.end();
        self.history.redo(&mut self.version);
        self.forget_text();
    }

    /// How many steps lead to this version. Undo may no longer reach the oldest.
    pub(crate) fn steps(&self) -> usize {
        self.history.steps()
    }

    /// Ends the stroke or the run of keystrokes, so that the next change is a step of its own.
    pub(crate) fn end_step(&mut self) {
        self.end();
        self.typing_on = None;
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn forget_text(&mut self) {
        self.written.take();
        self.typing_on = None;
    }
}

impl DraftVersion {
    /// From now on the text is written from the sheet.
    fn follow_tiles(&mut self) {
        self.typed = None;
        if std::mem::take(&mut self.is_unreadable) {
            self.sheet.losses.push("the text held no map and was replaced: undo brings it back");
        }
    }

    /// Roughly the bytes that it holds.
    fn weight(&self) -> usize {
        self.sheet.weight() + self.typed.as_ref().map_or(0, |file| file.text.len())
    }
}
