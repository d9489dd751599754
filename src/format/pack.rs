//! Packs: a header with a title and settings, and then fenced maps that are played in order.
//!
//! The file is cut into its header and its maps by lines alone, so a map with errors still counts as
//! one. `pack_reader` takes it from there.

use super::about::{About, LONGEST_NAME};
use super::config::Reader;
use super::section::{holds_row, is_rule};
use super::text::{Assignment, Text, indent, label, trimmed, uncommented};
use super::{Map, SearchProblem, pack_reader};
use crate::basics::diagnostic::{Diagnostic, Place, Report};
use crate::config::{Config, GameKind, OwnRules};

const MARK: &str = "[wakka pack]";
pub(crate) const MAX_MAZES: usize = 100;

/// What stands above a pack's first maze.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PackHeader {
    pub title: String,
    pub author: String,
    pub rules: OwnRules,
}

/// All that a map file holds: one maze, or a pack of them.
#[derive(Clone, Debug)]
pub(crate) struct MapFile {
    /// Only a pack has one. It ends after its last maze, where a lone maze comes round again.
    pub header: Option<PackHeader>,
    /// At least one.
    pub mazes: Vec<Map>,
    pub warnings: Vec<Diagnostic>,
}

impl From<Map> for MapFile {
    fn from(map: Map) -> MapFile {
        MapFile { header: None, warnings: map.warnings().to_vec(), mazes: vec![map] }
    }
}

impl MapFile {
    /// Under `ghosts = none`, a fenced map needs no ghost.
    pub(crate) fn parse(source: &[u8], config: &Config) -> Result<MapFile, Vec<Diagnostic>> {
        let text = Text::decode(source)?;
        match is_pack(&text) {
            true => pack_reader::read(&text, config),
            false => Map::of_text(&text, config).map(MapFile::from),
        }
    }

    pub(crate) fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub(crate) fn title(&self) -> &str {
        self.header.as_ref().map_or(&self.mazes[0].maze.extras.title, |header| &header.title)
    }

    /// The config, with a pack's rules on top.
    pub(crate) fn settings(&self, config: Config) -> Config {
        match &self.header {
            Some(header) => header.rules.laid_over(config),
            None => config,
        }
    }

    /// The game that it opens in, unless a config names one.
    pub(crate) fn usual_game(&self) -> GameKind {
        self.settings(Config::default()).game.unwrap_or(self.mazes[0].usual_game())
    }

    /// The pack's rules, and then each maze's.
    pub(crate) fn all_rules(&self) -> impl Iterator<Item = &OwnRules> {
        let of_header = self.header.iter().map(|header| &header.rules);
        of_header.chain(self.mazes.iter().map(|map| &map.rules))
    }

    /// Takes out the rules that `config` overrules, and gives their names.
    pub(crate) fn give_way_to(&mut self, config: &Config) -> Vec<&'static str> {
        let mut overruled = Vec::new();
        if let Some(header) = &mut self.header {
            // The choice of game is laid on top later, and the pack remembers what it was made for.
            overruled = header.rules.give_way_to(&Config { game: None, ..config.clone() });
        }
        for map in &mut self.mazes {
            for name in map.rules.give_way_to(config) {
                // A par is for the maze's own search.
                map.maze.extras.par.take_if(|_| name == "search");
                if !overruled.contains(&name) {
                    overruled.push(name);
                }
            }
        }
        overruled
    }

    /// All of it, the same for every spelling of one file.
    pub(crate) fn canonical_text(&self) -> String {
        let mazes = self.mazes.iter().map(Map::canonical_text);
        self.header.iter().map(PackHeader::spell).chain(mazes).collect::<Vec<_>>().join("\n")
    }
}

impl PackHeader {
    pub(crate) fn parse(source: &str) -> Result<(PackHeader, Vec<Diagnostic>), Vec<Diagnostic>> {
        let text = Text::decode(source.as_bytes())?;
        let mut report = Report::default();
        let header = PackHeader::read(&text, text.lines.len(), &mut report);
        if report.failed() {
            Err(text.illustrate(report))
        } else {
            Ok((header, text.illustrate(report)))
        }
    }

    /// From the lines between the mark and `end`.
    pub(super) fn read(text: &Text, end: usize, report: &mut Report) -> PackHeader {
        let (mut header, mut settings) = (PackHeader::default(), Reader::default());
        let first = text.lines.iter().position(|line| is_mark(line)).map_or(0, |mark| mark + 1);
        for (index, line) in text.lines.iter().enumerate().take(end).skip(first) {
            match Assignment::read(index, line, '=') {
                Some(entry) if entry.name == "title" => {
                    header.title = label(&entry.value, LONGEST_NAME)
                }
                Some(entry) if entry.name == "author" => {
                    header.author = label(&entry.value, LONGEST_NAME)
                }
                Some(entry) if About::knows(&entry.name) || SearchProblem::knows(&entry.name) => {
                    let message = format!("`{}` is for one maze, not for the pack", entry.name);
                    report.error(
                        entry.name_place,
                        message,
                        "Put it in each maze's [wakka] section.",
                    );
                }
                _ if settings.read_named(index, line) => {}
                _ if is_rule(line) || uncommented(&trimmed(line)).is_empty() => {}
                _ => {
                    let hint = "Write `name = value`, or put // before a comment.";
                    report.warn(
                        Place::at(index, indent(line)),
                        "this line was ignored".into(),
                        hint,
                    );
                }
            }
        }
        header.rules = settings.into_rules(report);
        header
    }

    pub(crate) fn spell(&self) -> String {
        let line = |name, value: &str| match value {
            "" => String::new(),
            _ => format!("{name} = {value}\n"),
        };
        let (title, author) = (line("title", &self.title), line("author", &self.author));
        format!("{MARK}\n{title}{author}{}", self.rules.spell())
    }
}

fn is_mark(line: &[char]) -> bool {
    line.contains(&'[') && trimmed(line).eq_ignore_ascii_case(MARK)
}

/// Free text may stand above the pack's mark, as it may above any file's content.
pub(super) fn is_pack(text: &Text) -> bool {
    text.lines.iter().take_while(|line| !holds_row(line)).any(|line| is_mark(line))
}

/// The first line of each map: its top fence, or the comments straight above that.
pub(super) fn starts(text: &Text) -> Vec<usize> {
    let is_comment = |line: &[char]| line[indent(line)..].starts_with(&['/', '/']);
    let (mut starts, mut top_fence, mut is_in_grid) = (Vec::new(), None, false);
    for (index, line) in text.lines.iter().enumerate().filter(|(_, line)| !is_comment(line)) {
        if Assignment::read(index, line, '=').is_some() || line.get(indent(line)) == Some(&'[') {
            (top_fence, is_in_grid) = (None, is_in_grid && !line.contains(&'['));
        } else if line.get(indent(line)) == Some(&'|') || holds_row(line) {
            if !std::mem::replace(&mut is_in_grid, true) {
                let first = top_fence.take().unwrap_or(index);
                let above = text.lines[..first].iter().rev();
                starts.push(first - above.take_while(|line| is_comment(line)).count());
            }
        } else if is_rule(line) && !std::mem::take(&mut is_in_grid) {
            top_fence = Some(index);
        }
    }
    starts
}

/// A pack's header and its maps, whatever their errors. `None` for a file that is no pack.
pub(crate) fn cut_up(source: &str) -> Option<(String, Vec<String>)> {
    let text = Text::decode(source.as_bytes()).ok().filter(is_pack)?;
    let mut pieces = cut(&text, starts(&text));
    Some((pieces.remove(0), pieces))
}

/// A file cut where a pack that held it would be. What stands above its first map stays with that.
pub(crate) fn cut_at_maps(source: &str) -> Vec<String> {
    let Ok(text) = Text::decode(source.as_bytes()) else { return Vec::new() };
    cut(&text, starts(&text).into_iter().skip(1))
}

fn cut(text: &Text, before_lines: impl IntoIterator<Item = usize>) -> Vec<String> {
    let bounds: Vec<usize> =
        [0].into_iter().chain(before_lines).chain([text.lines.len()]).collect();
    let piece = |bounds: &[usize]| {
        let lines: Vec<String> =
            text.lines[bounds[0]..bounds[1]].iter().map(String::from_iter).collect();
        format!("{}\n", lines.join("\n").trim_ascii_end())
    };
    bounds.windows(2).map(piece).collect()
}
