//! What a map's section says that does not change play: who made it, a tip, and how it looks.

use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::section::{BadValue, bad_value};
use super::text::{Assignment, label, quote, uncommented};
use crate::basics::diagnostic::suggest;

pub(super) const KEYS: [&str; 8] = [
    "author",
    "tip",
    "par_time",
    "theme",
    "wall_colour",
    "fill_colour",
    "floor_colour",
    "dot_colour",
];
pub(super) const LONGEST_NAME: usize = 80;
const LONGEST_TIP: usize = 200;
const LONGEST_PAR_TIME: u32 = 3600;

/// `www/js/board/themes.js` has how each is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ThemeName {
    Night,
    Garden,
    Castle,
    Glacier,
    Neon,
    Circuit,
    Candy,
    Ember,
}

/// A text that is not given is empty. A colour is `#rrggbb`, and takes the place of the theme's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct About {
    pub author: String,
    pub tip: String,
    /// In seconds of play.
    pub par_time: Option<u32>,
    pub theme: Option<ThemeName>,
    pub wall_colour: String,
    pub fill_colour: String,
    pub floor_colour: String,
    pub dot_colour: String,
}

impl About {
    pub(crate) fn knows(name: &str) -> bool {
        KEYS.contains(&name)
    }

    /// The entry has one of the `KEYS`.
    pub(crate) fn set(&mut self, entry: &Assignment) -> Result<(), BadValue> {
        let word = uncommented(&entry.value).to_ascii_lowercase();
        match entry.name.as_str() {
            "author" => self.author = label(&entry.value, LONGEST_NAME),
            "tip" => self.tip = label(&entry.value, LONGEST_TIP),
            "par_time" => self.par_time = Some(seconds(&word)?),
            "theme" => match word.parse() {
                Ok(theme) => self.theme = Some(theme),
                Err(_) => {
                    let hint = suggest(&word, ThemeName::VARIANTS);
                    return bad_value(format!("{} is unknown", quote(&word)), &hint);
                }
            },
            "wall_colour" => self.wall_colour = colour(&entry.value)?,
            "fill_colour" => self.fill_colour = colour(&entry.value)?,
            "floor_colour" => self.floor_colour = colour(&entry.value)?,
            _ => self.dot_colour = colour(&entry.value)?,
        }
        Ok(())
    }

    /// Writes the looks as the lines of a section.
    pub(super) fn spell(&self) -> String {
        let par_time = self.par_time.map(|seconds| seconds.to_string()).unwrap_or_default();
        let values: [&str; KEYS.len()] = [
            &self.author,
            &self.tip,
            &par_time,
            self.theme.map_or("", ThemeName::into),
            &self.wall_colour,
            &self.fill_colour,
            &self.floor_colour,
            &self.dot_colour,
        ];
        let given = KEYS.iter().zip(values).filter(|(_, value)| !value.is_empty());
        given.map(|(name, value)| format!("{name} = {value}\n")).collect()
    }
}

/// `90`, `90s` or `1:30`.
fn seconds(word: &str) -> Result<u32, BadValue> {
    let (minutes, seconds) = word.split_once(':').unwrap_or(("0", word));
    let number = |digits: &str| digits.trim_ascii().parse::<u32>().ok();
    let total = number(minutes).zip(number(seconds.trim_end_matches('s')));
    match total.map(|(minutes, seconds)| minutes.saturating_mul(60).saturating_add(seconds)) {
        Some(total @ 1..=LONGEST_PAR_TIME) => Ok(total),
        _ => bad_value(
            format!("{} is not a time of up to an hour", quote(word)),
            "Write seconds, as in 90, or minutes and seconds, as in 1:30.",
        ),
    }
}

/// Here a first `#` starts no comment.
fn colour(value: &str) -> Result<String, BadValue> {
    let digits = uncommented(value.strip_prefix('#').unwrap_or(value)).to_ascii_lowercase();
    let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    match digits.len() {
        6 if is_hex => Ok(format!("#{digits}")),
        3 if is_hex => {
            Ok(digits.chars().fold("#".into(), |all, digit| format!("{all}{digit}{digit}")))
        }
        _ => bad_value(
            format!("{} is not a colour", quote(value)),
            "Write it as on the web, with six hexadecimal digits: #33cc99.",
        ),
    }
}
