//! A file on its way into the workshop: whether it is a maze at all, and the mazes that it holds.

use serde::Serialize;

use super::Draft;
use super::sheet::{Sheet, scan};
use crate::Map;
use crate::basics::diagnostic::Diagnostic;
use crate::format::{Format, is_config, pack};

/// A map file as the workshop edits it, with a draft for each maze.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Pieces {
    /// What stands above the first maze, if it is a pack.
    pub header: Option<String>,
    pub mazes: Vec<String>,
    pub most_mazes: u32,
}

impl Pieces {
    pub(crate) fn of(text: &str) -> Pieces {
        let (header, mazes) = pack::cut_up(text)
            .map_or((None, vec![text.into()]), |(header, mazes)| (Some(header), mazes));
        Pieces { header, mazes, most_mazes: pack::MAX_MAZES as u32 }
    }
}

/// Whether it is another game's maze, which the importer must read first.
///
/// # Errors
/// The loader's, if it holds no tiles to edit. A map that merely has errors can be mended.
pub(crate) fn needs_legend(text: &str) -> Result<bool, Vec<Diagnostic>> {
    let rows = scan(text).map(|(_, rows)| rows);
    if rows.as_ref().is_some_and(|rows| rows.format == Format::Fenced)
        || pack::cut_up(text).is_some()
    {
        return Ok(false);
    }
    let Err(found) = Map::parse(text) else { return Ok(false) };
    let has_tiles = rows.is_some() && !is_config(text.as_bytes());
    let only_lacks = found.iter().all(|problem| problem.is_general || !problem.is_error());
    let is_foreign = found.iter().any(|problem| problem.legend.is_some());
    if has_tiles || is_foreign { Ok(is_foreign && !(has_tiles && only_lacks)) } else { Err(found) }
}

/// Each map of a file that is no pack, as a pack can hold it.
pub(crate) fn maps_in(text: &str) -> Vec<String> {
    let text = for_a_pack(&Draft::open(text).fenced_text());
    let mut pieces = pack::cut_at_maps(&text).into_iter();
    let mut maps: Vec<String> = pieces.next().into_iter().collect();
    for piece in pieces {
        // Remarks with bars in them are no map, and stay where they stood.
        let is_map = Sheet::read(&piece).is_some();
        match maps.last_mut() {
            Some(last) if !is_map => *last += &piece,
            _ => maps.push(piece),
        }
    }
    maps
}

/// A fenced map with the text above it as comments. In a pack, any other text there would belong to
/// the maze before.
pub(super) fn for_a_pack(source: &str) -> String {
    let Some((text, rows)) = scan(source) else { return as_comments(source) };
    let lines: Vec<String> = text.lines.iter().map(String::from_iter).collect();
    let first_row = rows.rows[0].line;
    // A pack is cut up by lines.
    let is_crowded = lines[first_row].contains("---")
        || rows.rows.windows(2).any(|pair| pair[0].line == pair[1].line);
    let (lines, first_row) = match Sheet::read(source).filter(|_| is_crowded) {
        Some(sheet) => {
            let lines: Vec<String> = sheet.write().text.split('\n').map(String::from).collect();
            let first_row = scan(&lines.join("\n")).map_or(0, |(_, rows)| rows.rows[0].line);
            (lines, first_row)
        }
        None => (lines, first_row),
    };
    let fence = lines[..first_row].iter().rposition(|line| line.contains("---"));
    let (above, rest) = lines.split_at(fence.unwrap_or(first_row));
    let rest = rest.join("\n");
    let (beside, rest) = rest.split_at(fence.and_then(|_| rest.find("---")).unwrap_or(0));
    let indent = if beside.trim_ascii().is_empty() { beside } else { "" };
    as_comments(&format!("{}\n{beside}", above.join("\n"))) + indent + rest
}

fn as_comments(text: &str) -> String {
    let lines = text.lines().map(str::trim_ascii).filter(|line| !line.is_empty());
    lines
        .map(|line| format!("{}{line}\n", if line.starts_with("//") { "" } else { "// " }))
        .collect()
}
