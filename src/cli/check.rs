//! `wakka check`: what a map and a config were understood to hold.

use crate::config::{GameKind, OwnRules};
use crate::format::MapFile;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::idle::Played;
use super::{CommandResult, Failure, files, tell};
use crate::basics::bundled;
use crate::config::{SETTINGS, Setting, Spelling};
use crate::game::Setup;
use crate::maze::Tile;
use crate::{Config, Diagnostic, Map};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A map or a pack, the name of a bundled one, or - for stdin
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
            MapFile::warnings,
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
    let (mut config, mut facts) = (rules, Vec::new());
    if let Some(mut file) = map {
        if let Ok(setup) = Setup::solo(file.clone(), config.clone()) {
            Played::of([&setup], &|_, _| None).tell_of_config(args.config.as_deref(), &config);
        }
        let overruled = file.give_way_to(&config);
        if !overruled.is_empty() {
            tell(&format!("note: the config overrules the map's own {}", overruled.join(", ")));
        }
        let game = config.game.unwrap_or(file.usual_game());
        facts = facts_of_file(&file, game);
        config = match &file.header {
            Some(_) => Config {
                game: config.game.or(file.settings(Config::default()).game),
                ..file.settings(config)
            },
            None => file.mazes[0].rules.laid_over(config),
        };
    }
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
        shelf: bundled::Files,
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
            if let Some(maze) = problem.maze {
                fields["maze"] = json!(maze);
            }
            if let Some(legend) = legend {
                fields["legend"] = json!(legend);
            }
            self.diagnostics.push(fields);
        }
        parsed.ok()
    }
}

type Facts = Vec<(&'static str, Value)>;

fn text_or_null(text: &str) -> Value {
    json!(Some(text).filter(|text| !text.is_empty()))
}

fn facts_of_file(file: &MapFile, game: GameKind) -> Facts {
    let Some(header) = &file.header else { return facts_of_maze(&file.mazes[0], game) };
    let mazes = file.mazes.iter().map(|map| Value::from_iter(facts_of_maze(map, game)));
    vec![
        ("format", "pack".into()),
        ("title", text_or_null(&header.title)),
        ("author", text_or_null(&header.author)),
        ("game", <&str>::from(game).into()),
        ("mazes", mazes.collect()),
    ]
}

fn facts_of_maze(Map { maze, format, about, rules, layer, .. }: &Map, game: GameKind) -> Facts {
    let mut facts = vec![
        ("format", format.name().into()),
        ("title", text_or_null(&maze.extras.title)),
        ("width", maze.width.into()),
        ("height", maze.height.into()),
        ("dots", maze.count(Tile::Dot).into()),
        ("energizers", maze.count(Tile::Energizer).into()),
        ("ghosts", maze.ghosts.len().into()),
        ("game", <&str>::from(game).into()),
    ];
    let optional = [
        ("layer", json!(layer)),
        ("author", text_or_null(&about.author)),
        ("tip", text_or_null(&about.tip)),
        ("theme", json!(about.theme)),
        ("par_time", json!(about.par_time)),
        ("rules", rules_in_json(rules)),
    ];
    facts.extend(optional.into_iter().filter(|(_, value)| !value.is_null()));
    facts
}

fn rules_in_json(rules: &OwnRules) -> Value {
    let config = rules.laid_over(Config::default());
    let own = SETTINGS.iter().filter(|setting| rules.has(setting.name));
    let values = own.map(|setting| (setting.name, in_json(&config, setting)));
    if rules.is_empty() { Value::Null } else { values.collect() }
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

fn write_fact(out: &mut dyn Write, indent: &str, name: &str, value: &Value) -> io::Result<()> {
    match value {
        Value::Null => Ok(()),
        Value::String(text) => writeln!(out, "{indent}{name}: {text}"),
        Value::Array(mazes) if name == "mazes" => {
            (1..).zip(mazes).try_for_each(|(number, maze)| {
                write_fact(out, indent, &format!("maze {number}"), maze)
            })
        }
        Value::Object(facts) => {
            writeln!(out, "{indent}{name}:")?;
            let deeper = format!("{indent}  ");
            facts.iter().try_for_each(|(name, value)| write_fact(out, &deeper, name, value))
        }
        other => writeln!(out, "{indent}{name}: {other}"),
    }
}

fn write_text(out: &mut dyn Write, facts: &Facts, config: &Config) -> io::Result<()> {
    for (name, value) in facts {
        write_fact(out, "", name, value)?;
    }
    writeln!(out, "config:")?;
    config.spell_out().lines().try_for_each(|line| writeln!(out, "  {line}"))
}
