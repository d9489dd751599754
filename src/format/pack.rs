//! Packs: a cover with a title and settings, and then fenced maps that are played in order.
//!
//! The file is cut into its cover and its maps by lines alone, so a map with errors still counts as
//! one. Each map is then read as if it were a file, and its problems are moved to their lines here.

use super::about::{About, LONGEST_NAME};
use super::config::Reader;
use super::section::{holds_row, is_rule};
use super::text::{Assignment, Text, indent, label, trimmed, uncommented};
use super::{Course, Format, Map};
use crate::config::{Config, GameKind, OwnRules};
use crate::diagnostic::{Diagnostic, Place, Report, Severity};
use crate::edition::IS_FULL;

const MARK: &str = "[wakka pack]";
pub(crate) const MAX_MAZES: usize = 100;

/// What stands above a pack's first maze.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cover {
    pub title: String,
    pub author: String,
    pub rules: OwnRules,
}

/// All that a map file holds: one maze, or a pack of them.
#[derive(Clone, Debug)]
pub(crate) struct MapFile {
    /// Only a pack has one. It ends after its last maze, where a lone maze comes round again.
    pub cover: Option<Cover>,
    /// At least one.
    pub mazes: Vec<Map>,
    pub warnings: Vec<Diagnostic>,
}

impl From<Map> for MapFile {
    fn from(map: Map) -> MapFile {
        MapFile { cover: None, warnings: map.warnings().to_vec(), mazes: vec![map] }
    }
}

impl MapFile {
    /// Under `ghosts = none`, a fenced map needs no ghost.
    pub(crate) fn parse(source: &[u8], config: &Config) -> Result<MapFile, Vec<Diagnostic>> {
        let text = Text::decode(source)?;
        if IS_FULL && is_pack(&text) {
            read(&text, config)
        } else {
            Map::of_text(&text, config).map(MapFile::from)
        }
    }

    pub(crate) fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub(crate) fn title(&self) -> &str {
        self.cover.as_ref().map_or(&self.mazes[0].maze.extras.title, |cover| &cover.title)
    }

    /// The config, with a pack's rules on top.
    pub(crate) fn settings(&self, config: Config) -> Config {
        match &self.cover {
            Some(cover) => cover.rules.laid_over(config),
            None => config,
        }
    }

    /// The game that it opens in, unless a config names one.
    pub(crate) fn usual_game(&self) -> GameKind {
        self.settings(Config::default()).game.unwrap_or(self.mazes[0].usual_game())
    }

    /// The pack's rules, and then each maze's.
    pub(crate) fn all_rules(&self) -> impl Iterator<Item = &OwnRules> {
        let of_cover = self.cover.iter().map(|cover| &cover.rules);
        of_cover.chain(self.mazes.iter().map(|map| &map.rules))
    }

    /// Takes out the rules that `config` overrules, and gives their names.
    pub(crate) fn give_way_to(&mut self, config: &Config) -> Vec<&'static str> {
        let mut overruled = Vec::new();
        if let Some(cover) = &mut self.cover {
            // The choice of game is laid on top later, and the pack remembers what it was made for.
            overruled = cover.rules.give_way_to(&Config { game: None, ..config.clone() });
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
        self.cover.iter().map(Cover::spell).chain(mazes).collect::<Vec<_>>().join("\n")
    }
}

impl Cover {
    pub(crate) fn parse(source: &str) -> Result<(Cover, Vec<Diagnostic>), Vec<Diagnostic>> {
        let text = Text::decode(source.as_bytes())?;
        let mut report = Report::default();
        let cover = Cover::read(&text, text.lines.len(), &mut report);
        if report.failed() {
            Err(text.illustrate(report))
        } else {
            Ok((cover, text.illustrate(report)))
        }
    }

    /// From the lines between the mark and `end`.
    fn read(text: &Text, end: usize, report: &mut Report) -> Cover {
        let (mut cover, mut settings) = (Cover::default(), Reader::default());
        let first = text.lines.iter().position(|line| is_mark(line)).map_or(0, |mark| mark + 1);
        for (index, line) in text.lines.iter().enumerate().take(end).skip(first) {
            match Assignment::read(index, line, '=') {
                Some(entry) if entry.name == "title" => {
                    cover.title = label(&entry.value, LONGEST_NAME)
                }
                Some(entry) if entry.name == "author" => {
                    cover.author = label(&entry.value, LONGEST_NAME)
                }
                Some(entry) if About::knows(&entry.name) || Course::knows(&entry.name) => {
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
        cover.rules = settings.into_rules(report);
        cover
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

/// As above any file's content, free text may stand above the mark.
pub(super) fn is_pack(text: &Text) -> bool {
    text.lines.iter().take_while(|line| !holds_row(line)).any(|line| is_mark(line))
}

/// The first line of each map: its top fence, or the comments straight above that.
fn starts(text: &Text) -> Vec<usize> {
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

/// A pack's cover and its maps, whatever their errors. `None` for a file that is no pack.
pub(crate) fn cut_up(source: &str) -> Option<(String, Vec<String>)> {
    let text = Text::decode(source.as_bytes()).ok().filter(is_pack)?;
    let bounds: Vec<usize> =
        [0].into_iter().chain(starts(&text)).chain([text.lines.len()]).collect();
    let mut pieces = bounds.windows(2).map(|bounds| {
        let lines: Vec<String> =
            text.lines[bounds[0]..bounds[1]].iter().map(String::from_iter).collect();
        format!("{}\n", lines.join("\n").trim_ascii_end())
    });
    Some((pieces.next()?, pieces.collect()))
}

fn read(text: &Text, config: &Config) -> Result<MapFile, Vec<Diagnostic>> {
    let (starts, mut report) = (starts(text), Report::default());
    let cover = Cover::read(text, starts.first().copied().unwrap_or(text.lines.len()), &mut report);
    if starts.is_empty() {
        let hint =
            "Put fenced maps under its settings. `wakka convert --to fenced` makes one of any map.";
        report.error(Place::START, "the pack has no maze".into(), hint);
    } else if let Some(&extra) = starts.get(MAX_MAZES) {
        let message = format!("the pack has {} mazes; the limit is {MAX_MAZES}", starts.len());
        report.error(Place::at(extra, 0), message, "Split it into several packs.");
        return Err(text.illustrate(report));
    }
    let wants_ghosts =
        !config.has_no_ghosts() && !cover.rules.laid_over(Config::default()).has_no_ghosts();
    let (mut mazes, mut problems) = (Vec::new(), text.illustrate(report));
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).copied().unwrap_or(text.lines.len());
        let relocate = |problem: Diagnostic| Diagnostic {
            maze: Some(index as u32 + 1),
            line: problem.line + start as u32,
            ..problem
        };
        let found = match read_maze(&text.part(start..end), wants_ghosts) {
            Ok(mut map) => {
                map.walled_in = map.walled_in.map(relocate);
                let warnings = std::mem::take(&mut map.warnings);
                mazes.push(map);
                warnings
            }
            Err(found) => found,
        };
        // Past the limit of a report, each maze still shows its first error.
        let has_room = problems.len() < Report::LISTED;
        let listed = found.into_iter().filter(|problem| has_room || problem.is_error());
        problems.extend(listed.take(if has_room { usize::MAX } else { 1 }).map(relocate));
    }
    if problems.iter().any(Diagnostic::is_error) {
        return Err(problems);
    }
    let mut file = MapFile { cover: Some(cover), mazes, warnings: problems };
    warn_of_misfit_puzzles(&mut file, &starts);
    Ok(file)
}

/// A pack is one game under one cover, which may not be what a maze was made for.
fn warn_of_misfit_puzzles(file: &mut MapFile, starts: &[usize]) {
    let (game, of_pack) = (file.usual_game(), file.settings(Config::default()));
    for (index, (map, &start)) in file.mazes.iter().zip(starts).enumerate() {
        let search_under = |config: &Config| map.rules.laid_over(config.clone()).search;
        let (message, hint) = if map.usual_game() == GameKind::Turns && game != GameKind::Turns {
            (
                "this maze is for turns, but the pack is in real time",
                "Put `game = turns` at the pack's top.",
            )
        } else if map.maze.extras.par.is_some()
            && search_under(&of_pack) != search_under(&Config::default())
        {
            (
                "its par is not shown, as the pack has another search",
                "Solve it again, or give it `search = bfs`.",
            )
        } else {
            continue;
        };
        file.warnings.push(Diagnostic {
            severity: Severity::Warning,
            maze: Some(index as u32 + 1),
            is_general: true,
            ..Diagnostic::error(Place::at(start, 0), message.into(), hint)
        });
    }
}

fn read_maze(text: &Text, wants_ghosts: bool) -> Result<Map, Vec<Diagnostic>> {
    let (map, end) = super::read_first(text, wants_ghosts)?;
    let unfenced = (map.format != Format::Fenced).then_some(Place::START);
    let Some(place) = unfenced.or_else(|| super::next_map(text, end)) else { return Ok(map) };
    let mut report = Report::default();
    let hint = "Give it fences and bars, as `wakka convert --to fenced` does.";
    report.error(place, "this map is not fenced, as each in a pack must be".into(), hint);
    Err(text.illustrate(report))
}
