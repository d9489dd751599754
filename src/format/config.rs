//! Config files: six values by position, then or instead `name = value` lines.

use super::rows::Rows;
use super::text::{Assignment, Text, indent, quote, trimmed, uncommented};
use crate::basics::diagnostic::{Diagnostic, Place, Report, nearest, plural, suggest};
use crate::config::{Config, OwnRules, POSITIONAL, SETTINGS, Setting, Spelling, Strategy, Value};
use crate::maze::MAX_GHOSTS;

/// What other games call some of the settings.
const OTHER_WORDS: [(&str, &str); 4] = [
    ("neutral", "scatter_seconds"),
    ("invulnerable", "frightened_seconds"),
    ("furious", "chase_seconds"),
    ("probability", "bonus_delay"),
];

impl Config {
    /// Reads a config file's content.
    ///
    /// # Errors
    /// Every problem found, warnings included, when at least one is an error.
    pub fn parse(source: impl AsRef<[u8]>) -> Result<Config, Vec<Diagnostic>> {
        read(source.as_ref())
    }
}

fn read(source: &[u8]) -> Result<Config, Vec<Diagnostic>> {
    let text = Text::decode(source)?;
    let mut reader = Reader::default();
    reader.read(&text);
    let map = super::find_map(&text, &mut Report::default()).filter(Rows::has_player);
    let grid = || reader.report.failed().then(|| super::grid_start(&text))?;
    if let Some(place) = map.map(|rows| rows.rows[0].place(0)).or_else(grid) {
        reader.report = Report::default();
        reader.report.error(
            place,
            "this is a map, not a config file".into(),
            "Load it as the map.",
        );
    }
    let (config, failed) = (Config::from_values(&reader.values), reader.report.failed());
    if !failed {
        reader.warn_of_idle_settings(&config);
    }
    let warnings = text.illustrate(reader.report);
    if failed {
        return Err(warnings);
    }
    Ok(Config { warnings, ..config })
}

pub(super) fn is_config(text: &Text) -> bool {
    let mut reader = Reader::default();
    reader.read(text);
    let has_values = reader.numbers >= POSITIONAL / 2 && reader.prose <= 2 * POSITIONAL;
    has_values || !reader.named.is_empty()
}

pub(super) fn is_faultless(text: &Text) -> bool {
    let mut reader = Reader::default();
    reader.read(text);
    !reader.report.failed()
}

#[derive(Default)]
pub(super) struct Reader {
    values: Vec<(&'static Setting, Value)>,
    report: Report,
    positional: usize,
    /// How many of the positional values were numbers, and how many lines of words came before.
    numbers: usize,
    prose: usize,
    /// Where each named setting was last set.
    named: Vec<(&'static str, Place)>,
    /// Where each of `values` stands.
    places: Vec<(&'static str, Place)>,
}

impl Reader {
    fn read(&mut self, text: &Text) {
        let mut last_value = Place::START;
        for (index, line) in text.lines.iter().enumerate() {
            let words = trimmed(line);
            let is_comment =
                words.starts_with(['/', '#', ';', '*', '%', '=', '[']) || words.starts_with("--");
            if words.is_empty() || is_comment || self.read_named(index, line) {
                continue;
            }
            let is_number = words
                .trim_start_matches(['-', '−', '+', '.', '"'])
                .starts_with(|first: char| first.is_ascii_digit());
            if self.positional == POSITIONAL {
                continue;
            }
            let bare = uncommented(&words);
            if is_number || (self.positional > 0 && is_mistyped_value(bare)) {
                last_value = Place::at(index, indent(line));
                self.set(&SETTINGS[self.positional], leading_value(bare), last_value);
                self.positional += 1;
                self.numbers += usize::from(is_number);
            } else {
                self.prose += 1;
            }
        }
        if (1..POSITIONAL).contains(&self.positional) {
            let next = &SETTINGS[self.positional];
            let (count, name) = (plural(self.positional, "value"), next.name);
            let message = format!("only {count} of six: `{name}`, {}, is missing", next.range());
            self.report.error(last_value, message, "Add it on the next line.");
        } else if self.positional == 0 && self.named.is_empty() && !self.report.failed() {
            let message = if text.is_blank() {
                "the file is empty"
            } else {
                "no setting was found in this file"
            };
            let hint = "Write six values, one on each line, or settings such as `difficulty = 4`.";
            self.report.error(Place::START, message.into(), hint);
        }
    }

    fn warn_of_idle_settings(&mut self, config: &Config) {
        for (name, circumstances) in config.idle_settings() {
            if let Some(&(_, place)) = self.places.iter().rfind(|(known, _)| *known == name) {
                let message = format!("`{name}` has no effect {circumstances}");
                self.report.warn(place, message, "The game is the same without it.");
            }
        }
    }

    /// What has been read, as the rules of a pack or a maze. Its problems join `report`.
    pub(super) fn into_rules(self, report: &mut Report) -> OwnRules {
        report.merge(self.report);
        OwnRules::of(&Config::from_values(&self.values))
    }

    /// Whether the line was meant as a named setting.
    pub(super) fn read_named(&mut self, index: usize, line: &[char]) -> bool {
        let with_colon = || {
            Assignment::read(index, line, ':').filter(|entry| Setting::named(&entry.name).is_some())
        };
        let Some(entry) = Assignment::read(index, line, '=') else {
            let Some(entry) = with_colon() else { return false };
            let hint = format!("To set it, write `{} = ...`.", entry.name);
            self.report.warn(
                entry.name_place,
                "this line has a colon, so it was ignored".into(),
                &hint,
            );
            return true;
        };
        let Some(setting) = Setting::named(&entry.name) else {
            let names: Vec<&str> = SETTINGS.iter().map(|setting| setting.name).collect();
            let is_prose =
                line[indent(line)..].iter().take(entry.name.len()).any(|&symbol| symbol == ' ')
                    && uncommented(&entry.value).contains(' ')
                    && !nearest(&entry.name, &names).1;
            if !is_prose {
                let message = format!("{} is not a setting", quote(&entry.name));
                let hint = match OTHER_WORDS.iter().find(|(word, _)| entry.name.contains(word)) {
                    Some((_, name)) => format!("Did you mean `{name}`?"),
                    None => suggest(&entry.name, &names),
                };
                self.report.error(entry.name_place, message, &hint);
            }
            return !is_prose;
        };
        if let Some(index) = self.named.iter().position(|(name, _)| *name == setting.name) {
            let (_, earlier) = self.named.swap_remove(index);
            self.report.warn(
                earlier,
                format!("`{}` is set again below", setting.name),
                "Keep one of them.",
            );
        }
        self.named.push((setting.name, entry.name_place));
        let mut value = uncommented(&entry.value);
        if !matches!(setting.spelling, Spelling::Strategies) {
            // A semicolon ends a statement in some files and starts a comment in others.
            value = value.split(';').next().unwrap_or(value).trim_ascii();
        }
        self.set(setting, value, entry.value_place);
        true
    }

    fn set(&mut self, setting: &'static Setting, spelled: &str, place: Place) {
        self.places.push((setting.name, place));
        let word = &spelled.trim_matches(['"', '\'']).to_ascii_lowercase();
        let find =
            |words: &[&str]| words.iter().position(|known| known == word).map(|index| index as u32);
        if word == "auto" && setting.allows_auto {
            return self.values.push((setting, Value::Auto));
        }
        let value = match setting.spelling {
            Spelling::Number { min, max, words } => find(words)
                .map(|index| min + index)
                .or(whole_number(word))
                .filter(|value| (min..=max).contains(value)),
            Spelling::Word(words) => find(words),
            Spelling::Switch => {
                find(&["false", "true", "no", "yes", "off", "on", "0", "1"]).map(|index| index % 2)
            }
            Spelling::Strategies => {
                let strategies = self.read_strategies(word, place);
                return self.values.push((setting, Value::Strategies(strategies)));
            }
        };
        match value {
            Some(value) => self.values.push((setting, Value::Number(value))),
            None => {
                let found = if spelled.is_empty() { "empty".into() } else { quote(spelled) };
                let message =
                    format!("`{}` must be {}, but is {found}", setting.name, setting.range());
                let hint = match setting.spelling {
                    Spelling::Word(words) => suggest(word, words),
                    Spelling::Switch => "Write true or false.".into(),
                    _ => "Write a number in that range, with no fraction or separator.".into(),
                };
                self.report.error(place, message, &hint);
            }
        }
    }

    fn read_strategies(&mut self, list: &str, place: Place) -> Vec<Strategy> {
        let mut strategies = Vec::new();
        if list.trim_end_matches(';') == "none" {
            return strategies;
        }
        let names = Strategy::names();
        // "shortest path" is one name, however its words are joined.
        let words = list.split([',', ';', ' ', '\t', '_', '-', '[', ']', '"']);
        let mut words = words.filter(|word| !["", "path"].contains(word)).peekable();
        if words.peek().is_none() {
            self.report.error(place, "`ghosts` lists no strategy".into(), &suggest("", &names));
        }
        for (index, word) in words.enumerate() {
            if index == MAX_GHOSTS {
                let message = "`ghosts` lists more strategies than the limit of 255".into();
                self.report.error(place, message, "A short list is dealt round again.");
                break;
            }
            match Strategy::named(word) {
                Some(strategy) => strategies.push(strategy),
                None if word == "none" => {
                    let message = "`none` cannot stand in a list of strategies".into();
                    self.report.error(place, message, "Write `ghosts = none` alone for no ghosts.");
                }
                None => {
                    self.report.error(
                        place,
                        format!("{} is not a strategy", quote(word)),
                        &suggest(word, &names),
                    );
                }
            }
        }
        strategies
    }
}

/// One word alone, or a first word with a digit in it. Other words among the six are a comment.
fn is_mistyped_value(words: &str) -> bool {
    let mut first = words.bytes().take_while(|&byte| byte != b' ');
    words.bytes().all(|byte| byte.is_ascii_alphabetic()) || first.any(|byte| byte.is_ascii_digit())
}

/// The value at the start of a line, with any fraction or unit, without the comment after it.
fn leading_value(words: &str) -> &str {
    let has_digit_first = words.starts_with(|first: char| first.is_ascii_digit());
    let belongs = |&(at, symbol): &(usize, char)| match symbol {
        '.' | ',' | '/' => words.as_bytes().get(at + 1).is_some_and(u8::is_ascii_digit),
        '-' | '+' | '"' => at == 0,
        '¼'..='¾' => true,
        _ => symbol.is_ascii_alphanumeric() || !(symbol.is_ascii() || has_digit_first),
    };
    let end = words.char_indices().find(|symbol| !belongs(symbol));
    end.filter(|(at, _)| *at > 0).and_then(|(at, _)| words.get(..at)).unwrap_or(words)
}

fn whole_number(word: &str) -> Option<u32> {
    let digits = word
        .bytes()
        .enumerate()
        .take_while(|&(at, byte)| byte.is_ascii_digit() || (at, byte) == (0, b'+'))
        .count();
    let (number, unit) = word.split_at_checked(digits)?;
    ["", "%", "s", "sec", "seconds"].contains(&unit.trim_ascii()).then(|| number.parse().ok())?
}
