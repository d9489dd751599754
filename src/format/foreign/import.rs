//! What the page's import view shows of a grid, as someone tries legends on it.

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::legend::{Additions, Legend};
use super::{guess, read, require_grid, translate};
use crate::basics::diagnostic::{Diagnostic, Report};
use crate::format::text::Text;
use crate::format::{no_map, write};
use crate::maze::TileKind;

pub(crate) struct Import {
    text: Text,
    grid: Grid,
}

/// A legend in the form in which the view edits it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ImportChoices {
    pub symbols: Vec<SymbolChoice>,
    pub additions: Additions,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SymbolChoice {
    pub name: String,
    pub count: usize,
    pub kind: TileKind,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ImportPreview {
    pub width: usize,
    pub height: usize,
    /// In the symbols of a fenced map, row after row.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    pub tiles: Vec<u8>,
    /// A fenced map, which may have errors to mend in the workshop.
    pub text: String,
    pub problems: Vec<Diagnostic>,
    /// The choices, as `--legend` takes them.
    pub legend: String,
    /// The layer of a Tiled map that was taken for the maze.
    pub layer: Option<String>,
}

impl Import {
    pub(crate) fn new(source: &[u8]) -> Result<Import, Vec<Diagnostic>> {
        let text = Text::decode(source)?;
        let grid = Some(require_grid(&text)?).filter(|grid| grid.rows.is_within_limits());
        Ok(Import { grid: grid.ok_or_else(|| no_map(&text))?, text })
    }

    pub(crate) fn guess(&self) -> ImportChoices {
        let Legend { meanings, additions } = guess(&self.grid);
        let count = |name: &str| {
            self.grid
                .symbols
                .iter()
                .find(|symbol| symbol.name() == name)
                .map_or(0, |symbol| symbol.count())
        };
        let choice =
            |(name, kind): (String, TileKind)| SymbolChoice { count: count(&name), name, kind };
        ImportChoices { symbols: meanings.into_iter().map(choice).collect(), additions }
    }

    pub(crate) fn preview(&self, choices: ImportChoices) -> ImportPreview {
        let meanings =
            choices.symbols.into_iter().map(|symbol| (symbol.name, symbol.kind)).collect();
        let legend = Legend { meanings, additions: choices.additions };
        let rows = translate::rows(&self.grid, &legend, &mut Report::default());
        let tiles: Vec<u8> = self.grid.positions().map(|pos| rows.fenced_symbol(pos)).collect();
        let (text, problems) = match read(&self.text, &self.grid, &legend) {
            Ok(map) => (map.canonical_text(), map.warnings),
            Err(problems) => (write::fence(rows.width, &tiles, ""), problems),
        };
        let (width, height) = (self.grid.width(), self.grid.height());
        let (legend, layer) = (legend.to_string(), self.grid.layer.clone());
        ImportPreview { width, height, tiles, text, problems, legend, layer }
    }
}
