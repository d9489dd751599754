//! `wakka check`: what a map and a config were understood to hold.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{CommandResult, Failure, files, tell};
use crate::config::{SETTINGS, Setting, Spelling};
use crate::maze::Tile;
use crate::{Config, Diagnostic, Map, bundled};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A map file, the name of a bundled map, or - for stdin
    #[arg(required_unless_present = "config")]
    map: Option<PathBuf>,
    #[command(flatten)]
    legend: files::LegendArg,
    /// A config file, the name of a bundled config, or - for stdin
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let mut findings = Findings::default();
    let config = args.config.as_deref().and_then(|path| {
        findings.load(path, "config", bundled::CONFIGS, Config::parse, Config::warnings)
    });
    let of_config = std::mem::take(&mut findings);
    let rules = config.clone().unwrap_or_default();
    let map = args.map.as_deref().and_then(|path| {
        findings.load(
            path,
            "map",
            bundled::MAPS,
            |bytes| args.legend.read(&bytes, &rules),
            Map::warnings,
        )
    });
    findings.described.extend(of_config.described);
    findings.diagnostics.extend(of_config.diagnostics);
    let described = findings.described.join("\n");
    if args.map.is_some() != map.is_some() || args.config.is_some() != config.is_some() {
        if args.json {
            // A closed stdout must not turn the refusal into a success.
            let _ = writeln!(out, "{:#}", json!({ "diagnostics": findings.diagnostics }));
        }
        return Err(Failure::Refused(described));
    }
    if !described.is_empty() {
        tell(&described);
    }
    let config = rules;
    let facts = map.as_ref().map_or_else(Vec::new, |map| facts(map, &config));
    if args.json {
        let settings = SETTINGS.iter().map(|setting| (setting.name, in_json(&config, setting)));
        let all = facts.into_iter().chain([("config", settings.collect())]);
        return Ok(writeln!(out, "{:#}", all.collect::<Value>())?);
    }
    Ok(write_text(out, &facts, &config)?)
}

/// The problems of both files, so that one bad file does not hide the other.
#[derive(Default)]
struct Findings {
    described: Vec<String>,
    diagnostics: Vec<Value>,
}

impl Findings {
    fn load<T>(
        &mut self,
        path: &Path,
        role: &str,
        shelf: bundled::Shelf,
        parse: impl Fn(Vec<u8>) -> Result<T, Vec<Diagnostic>>,
        warnings: fn(&T) -> &[Diagnostic],
    ) -> Option<T> {
        let parsed = match files::read_or_bundled(path, shelf) {
            Ok(bytes) => parse(bytes),
            Err(failure) => {
                self.described.push(match failure {
                    Failure::Refused(text) => text,
                    Failure::Io(error) => error.to_string(),
                });
                let message = "the file cannot be read";
                self.diagnostics
                    .push(json!({ "file": role, "severity": "error", "message": message }));
                return None;
            }
        };
        let found = parsed.as_ref().map_or_else(Vec::as_slice, warnings);
        if !found.is_empty() {
            self.described.push(files::describe(path, found));
        }
        for problem @ Diagnostic { severity, line, column, message, legend, .. } in found {
            let mut fields = json!({
                "file": role, "severity": severity, "line": line, "column": column,
                "message": message, "hint": problem.terminal_hint(),
            });
            if let Some(legend) = legend {
                fields["legend"] = json!(legend);
            }
            self.diagnostics.push(fields);
        }
        parsed.ok()
    }
}

fn facts(map: &Map, config: &Config) -> Vec<(&'static str, Value)> {
    let maze = &map.maze;
    let game: &str = config.game.unwrap_or(map.usual_game()).into();
    let title = Some(&maze.extras.title).filter(|title| !title.is_empty());
    vec![
        ("format", map.format.name().into()),
        ("title", json!(title)),
        ("width", maze.width.into()),
        ("height", maze.height.into()),
        ("dots", maze.count(Tile::Dot).into()),
        ("energizers", maze.count(Tile::Energizer).into()),
        ("ghosts", maze.ghosts.len().into()),
        ("game", game.into()),
    ]
}

fn in_json(config: &Config, setting: &Setting) -> Value {
    match (&setting.spelling, (setting.get)(config).number()) {
        (Spelling::Strategies, _) => {
            let names =
                config.ghosts.as_ref().map(|list| list.iter().map(|strategy| strategy.name()));
            names.map_or(Value::Null, Value::from_iter)
        }
        (_, None) => Value::Null,
        (Spelling::Number { .. }, Some(number)) => number.into(),
        (Spelling::Switch, Some(number)) => (number == 1).into(),
        (Spelling::Word(_), Some(_)) => config.spell(setting).into(),
    }
}

fn write_text(out: &mut dyn Write, facts: &[(&str, Value)], config: &Config) -> io::Result<()> {
    for (name, value) in facts {
        match value {
            Value::Null => {}
            Value::String(text) => writeln!(out, "{name}: {text}")?,
            number => writeln!(out, "{name}: {number}")?,
        }
    }
    writeln!(out, "config:")?;
    config.spell_out().lines().try_for_each(|line| writeln!(out, "  {line}"))
}
