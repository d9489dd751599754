//! `wakka arena`.

use crate::format::printable;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::{CommandResult, Failure, files};
use crate::arena::summary::{Estimate, count, mean};
use crate::arena::{GameRecord, Pilot, PilotedGame, setup_for_pilots};
use crate::config::{Difficulty, Play};
use crate::game::Setup;
use crate::seat::MAX_PLAYERS;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A map or a pack, the name of a bundled one, or - for stdin
    map: PathBuf,
    #[command(flatten)]
    legend: files::LegendArg,
    /// A config file, or the name of a bundled one
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// How well the ghosts hunt, 1 to 5, in place of the config's difficulty and ghosts
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=5))]
    difficulty: Option<u32>,
    /// Who plays: blind measures the ghosts, planner shows whether the map can be won
    #[arg(long, default_value = "blind")]
    pilot: Pilot,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed; each later game takes the next [default: the config's, or 1]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// End a game when it has cleared this many levels [default: 10, or all of a pack]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=999))]
    levels: Option<u32>,
    /// The maze of a pack to start at, counted from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    maze: Option<u32>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print a header and one row of CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl clap::ValueEnum for Pilot {
    fn value_variants<'a>() -> &'a [Pilot] {
        &Pilot::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

struct Measure {
    key: &'static str,
    label: &'static str,
    estimate: Estimate,
    is_count: bool,
}

impl Measure {
    fn value(&self) -> Value {
        let value = self.estimate.value;
        if self.is_count { json!(value as u32) } else { json!(rounded(value)) }
    }

    fn interval(&self) -> Value {
        json!(self.estimate.interval.map(|bounds| bounds.map(rounded)))
    }
}

const WINS: [(&str, &str); MAX_PLAYERS] = [
    ("won_by_1", "won by seat 1"),
    ("won_by_2", "won by seat 2"),
    ("won_by_3", "won by seat 3"),
    ("won_by_4", "won by seat 4"),
];

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let mut config = files::config(args.config.as_deref())?;
    if let Some(number) = args.difficulty {
        config = config.with_difficulty(Difficulty::numbered(number));
    }
    let file = files::map(&args.map, &args.legend, &config)?;
    if let Some(number) = args.maze {
        files::check_maze_number(&args.map, &file, number)?;
        config.start_maze = number;
    }
    let played = setup_for_pilots(file, config);
    if args.pilot == Pilot::Planner && played.seats.count() > 1 {
        return Err(Failure::Refused(
            "error: the planner plays only alone. Leave out --pilot, or set players = 1.".into(),
        ));
    }
    let config = played.config_for(played.first_maze());
    let seed = args.seed.or(config.seed).unwrap_or(1);
    let levels = args.levels.unwrap_or(if played.is_pack() { u32::MAX } else { 10 });
    // The bar hides itself when stderr is not a terminal.
    let bar = ProgressBar::new(args.games.into()).with_finish(ProgressFinish::AndClear);
    let play = |game| PilotedGame::new(&played, args.pilot, seed.wrapping_add(game), levels);
    // Collected in order, so that the sums do not depend on the threads.
    let games = (0..args.games).into_par_iter().with_max_len(1);
    let records: Vec<GameRecord> =
        games.map(|game| play(game).finish()).inspect(|_| bar.inc(1)).collect();
    drop(bar);
    let setup = [
        ("map", json!(shown_name(&args.map))),
        ("pilot", json!(args.pilot.name())),
        ("difficulty", json!(config.ghosts.is_none().then_some(config.difficulty as u32))),
        ("ghosts", json!(config.spell_strategies().replace(',', ""))),
        ("seed", json!(seed)),
        ("games", json!(args.games)),
    ];
    let write = match (args.json, args.csv) {
        (true, _) => write_json,
        (_, true) => write_csv,
        _ => write_table,
    };
    Ok(write(&setup, &measures(&records, &played), out)?)
}

fn measures(records: &[GameRecord], setup: &Setup) -> Vec<Measure> {
    let mean =
        |key, label, of| Measure { key, label, estimate: mean(records, of), is_count: false };
    let count = |key, label, of: &dyn Fn(&GameRecord) -> bool| Measure {
        key,
        label,
        estimate: count(records, of),
        is_count: true,
    };
    let mut measures = vec![
        mean("dots_per_life", "dots a life", |game| f64::from(game.dots) / f64::from(game.lives)),
        mean("score", "score", |game| game.score.into()),
        mean("levels", "levels cleared", |game| game.levels_cleared.into()),
        count("cleared", "first level cleared", &|game| game.levels_cleared > 0),
        count("timeouts", "timeouts", &|game| game.timed_out),
        mean("lives_lost", "lives lost", |game| game.deaths.len() as f64),
    ];
    measures.extend(setup.is_pack().then(|| count("won", "pack finished", &|game| game.is_won)));
    if setup.config.play == Play::Hunt {
        let seats = WINS.into_iter().enumerate().take(setup.seats.count());
        measures.extend(
            seats.map(|(seat, (key, label))| count(key, label, &|game| game.winner == Some(seat))),
        );
    }
    measures
}

/// Each format has its own way with the control characters of ASCII, so those are left in.
fn shown_name(path: &Path) -> String {
    let shown = |symbol| if symbol < ' ' { symbol } else { printable(symbol) };
    path.to_string_lossy().chars().map(shown).collect()
}

type Conditions = [(&'static str, Value)];

fn write_json(setup: &Conditions, measures: &[Measure], out: &mut dyn Write) -> io::Result<()> {
    let mut all: Map<_, _> =
        setup.iter().map(|(key, value)| ((*key).into(), value.clone())).collect();
    all.extend(measures.iter().map(|measure| (measure.key.into(), measure.value())));
    let intervals = measures.iter().map(|measure| (measure.key, measure.interval()));
    all.insert("intervals".into(), intervals.collect());
    writeln!(out, "{:#}", Value::Object(all))
}

fn write_csv(setup: &Conditions, measures: &[Measure], out: &mut dyn Write) -> io::Result<()> {
    let mut columns: Vec<_> =
        setup.iter().map(|(key, value)| ((*key).into(), csv_field(value))).collect();
    for measure in measures {
        let interval = measure.interval();
        for (suffix, value) in
            [("", &measure.value()), ("_low", &interval[0]), ("_high", &interval[1])]
        {
            columns.push((format!("{}{suffix}", measure.key), csv_field(value)));
        }
    }
    let (header, row): (Vec<String>, Vec<String>) = columns.into_iter().unzip();
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(header)?;
    writer.write_record(row)?;
    writer.flush()
}

fn csv_field(value: &Value) -> String {
    let text = plain(value);
    // A spreadsheet would run it as a formula.
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{text}")
}

fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.replace(char::is_control, " "),
        number => number.to_string(),
    }
}

fn write_table(setup: &Conditions, measures: &[Measure], out: &mut dyn Write) -> io::Result<()> {
    for (key, value) in setup.iter().filter(|(_, value)| !value.is_null()) {
        writeln!(out, "{key:<12}{}", plain(value))?;
    }
    writeln!(out, "\n{:30}   95% interval", "")?;
    for Measure { label, estimate: Estimate { value, interval }, is_count, .. } in measures {
        let interval = interval.map_or("-".into(), |[low, high]| format!("{low:.1} to {high:.1}"));
        writeln!(out, "{label:<20}{value:>10.0$}   {interval}", usize::from(!is_count))?;
    }
    Ok(())
}
