//! A legend, and its spelling on a command line: `1=wall,0=floor,other=dot,+player`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::basics::diagnostic::suggest;
use crate::format::printable;
use crate::format::text::quote;
use crate::maze::TileKind;

/// Stands for every symbol that the legend does not name.
const OTHER: &str = "other";
/// Symbols that cannot be seen, or would end a shell's quotes or the legend's item.
const NAMED: [(&str, &str); 4] = [(" ", "space"), ("\t", "tab"), (",", "comma"), ("'", "quote")];
/// Past this many symbols of one kind, they are written as `other`.
const MOST_LISTED: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Legend {
    /// Symbols as `spell_symbol` gives them.
    pub meanings: Vec<(String, TileKind)>,
    pub additions: Additions,
}

/// What to put into a maze that lacks it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Additions {
    pub player: bool,
    pub dots: bool,
    pub ghosts: bool,
}

/// Safe to print, and to paste between single quotes.
pub(super) fn spell_symbol(text: &str) -> String {
    if let Some((_, name)) = NAMED.iter().find(|(symbol, _)| *symbol == text) {
        return (*name).into();
    }
    let reserved = if text.trim_matches('=').contains('=') { " ,'=" } else { " ,'" };
    let spell = |symbol: char| match printable(symbol) == symbol && !reserved.contains(symbol) {
        true => symbol.to_string(),
        false => format!("U+{:04X}", u32::from(symbol)),
    };
    text.chars().map(spell).collect()
}

/// A whole number in plain digits, where it was saved as `1.0` or `1E+00` or typed as `１`.
pub(super) fn plain_number(text: &str) -> Option<String> {
    let narrow = |symbol: char| match symbol {
        '０'..='９' => char::from(b'0' + (symbol as u32 - '０' as u32) as u8),
        _ => symbol,
    };
    if text.is_ascii() && !text.contains(['.', '+']) {
        return None;
    }
    let text: String = text.chars().map(narrow).collect();
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let is_figure = text.trim_start_matches('-').starts_with(is_digit) && text.ends_with(is_digit);
    let number: f64 = text.parse().ok().filter(|_| is_figure)?;
    (number.fract() == 0.0).then(|| (number as i64).to_string())
}

/// The meaning of a symbol that says what it is, such as `ghost`.
pub(super) fn own_meaning(text: &str) -> Option<TileKind> {
    text.to_ascii_lowercase().parse().ok()
}

impl Legend {
    pub(super) fn meaning(&self, name: &str) -> Option<TileKind> {
        let named = |name: &str| self.meanings.iter().find(|(symbol, _)| symbol == name);
        let kind = |name| named(name).map(|(_, kind)| *kind);
        let as_number = || {
            let mut meanings = self.meanings.iter();
            Some(meanings.find(|(symbol, _)| plain_number(symbol).as_deref() == Some(name))?.1)
        };
        kind(name).or_else(as_number).or_else(|| own_meaning(name)).or_else(|| kind(OTHER))
    }

    fn add(&mut self, item: &str) -> Result<(), String> {
        match item.trim() {
            "+player" => self.additions.player = true,
            "+dots" => self.additions.dots = true,
            "+ghosts" => self.additions.ghosts = true,
            "" => {}
            _ => return self.add_meaning(item),
        }
        Ok(())
    }

    fn add_meaning(&mut self, item: &str) -> Result<(), String> {
        let Some((symbol, word)) = item.rsplit_once('=').filter(|(symbol, _)| !symbol.is_empty())
        else {
            return Err(format!(
                "{} is not of the form symbol=meaning, such as 1=wall, nor +player, +dots or +ghosts",
                quote(item)
            ));
        };
        let word = word.trim().to_ascii_lowercase();
        if symbol.trim().parse::<TileKind>().is_ok() && word.parse::<TileKind>().is_err() {
            return Err(format!("{} has its sides swapped: the symbol comes first", quote(item)));
        }
        if symbol.trim_matches('=').contains('=') {
            return Err(format!("{} is more than one item: put commas between them", quote(item)));
        }
        let kind = word.parse().map_err(|_| {
            let names: Vec<&str> = TileKind::VARIANTS.iter().map(|kind| kind.name()).collect();
            format!("{} is not a meaning. {}", quote(&word), suggest(&word, &names))
        })?;
        let name = spell_symbol(if symbol.trim().is_empty() { " " } else { symbol.trim() });
        if self.meanings.iter().any(|(known, other)| *known == name && *other != kind) {
            return Err(format!("{} is given two meanings", quote(&name)));
        }
        self.meanings.push((name, kind));
        Ok(())
    }
}

impl FromStr for Legend {
    type Err = String;

    fn from_str(text: &str) -> Result<Legend, String> {
        let mut legend = Legend::default();
        let mut rest = text;
        while !rest.is_empty() {
            // A comma that starts an item is its symbol.
            let start = usize::from(rest.starts_with(",=") && !rest.starts_with(",=="));
            let end = rest[start..].find(',').map_or(rest.len(), |at| start + at);
            legend.add(&rest[..end])?;
            rest = rest.get(end + 1..).unwrap_or_default();
        }
        if legend == Legend::default() {
            return Err("it is empty. Write symbol=meaning, such as 1=wall,0=floor".into());
        }
        Ok(legend)
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = |kind| self.meanings.iter().filter(|(_, other)| *other == kind).count();
        let kinds = self.meanings.iter().map(|(_, kind)| *kind);
        let other = kinds.max_by_key(|&kind| count(kind)).filter(|&kind| count(kind) > MOST_LISTED);
        let is_listed = |(name, kind): &&(String, TileKind)| {
            Some(*kind) != other || own_meaning(name).is_some()
        };
        let listed = self.meanings.iter().filter(is_listed);
        let mut items: Vec<String> =
            listed.map(|(symbol, kind)| format!("{symbol}={}", kind.name())).collect();
        items.extend(other.map(|kind| format!("{OTHER}={}", kind.name())));
        let Additions { player, dots, ghosts } = self.additions;
        for (is_added, item) in [(player, "+player"), (dots, "+dots"), (ghosts, "+ghosts")] {
            if is_added {
                items.push(item.into());
            }
        }
        f.write_str(&items.join(","))
    }
}
