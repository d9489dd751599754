//! `wakka tournament`: every pilot against every ghost team, on the same maps and seeds.

mod journal;
mod page;
mod standings;

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::value_parser;
use rayon::prelude::*;

use super::bot::{self, AnyPilot, BotArgs};
use super::link::page_address;
use super::program::CommandLine;
use super::report::{progress_bar, shown_name};
use super::{CommandResult, Failure, files, tell};
use crate::arena::Pilot;
use crate::config::{Config, Difficulty, GameKind};
use crate::format::MAX_BYTES;
use crate::game::Setup;
use crate::rng::Checksum;
use journal::{Journal, Played};
use standings::Standings;

const MOST_GAMES: usize = 100_000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Maps or packs, or the names of bundled ones
    #[arg(value_name = "MAP", default_value = "default")]
    maps: Vec<PathBuf>,
    /// The folder for the results. With the same folder again, only what is missing is played
    #[arg(long, value_name = "DIR", default_value = "tournament")]
    out: PathBuf,
    /// A bot for the player, as in 'ada=python3 ada.py'. Give it once for each
    #[arg(long, value_name = "[NAME=]CMD")]
    pilot_command: Vec<Entrant>,
    /// A bot for the ghosts. Give it once for each
    #[arg(long, value_name = "[NAME=]CMD")]
    ghost_command: Vec<Entrant>,
    /// The built-in pilots that take part. With no value, none do
    #[arg(long, value_name = "LIST", value_delimiter = ',', num_args = 0..=1, default_value = "blind,planner")]
    pilots: Vec<Pilot>,
    /// The built-in ghost teams that take part. With no value, none do
    #[arg(long, value_name = "LIST", value_delimiter = ',', num_args = 0..=1, default_value = "1,2,3,4,5", value_parser = value_parser!(u32).range(1..=5))]
    difficulties: Vec<u32>,
    /// A config file, or the name of a bundled one
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// How many seeds each pair plays on each map
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=MOST_GAMES as i64))]
    games: u32,
    /// The first of them
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// End a game when it has cleared this many levels
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..=999))]
    levels: u32,
    /// The address at which the game is served, for the page's links to replays
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/", value_parser = page_address)]
    host: String,
    #[command(flatten)]
    bots: BotArgs,
    /// Print the standings as JSON
    #[arg(long)]
    json: bool,
    /// Print them as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Clone)]
struct Entrant {
    name: String,
    command: CommandLine,
}

impl FromStr for Entrant {
    type Err = String;

    /// A name is one word, so `=` later in the command is the command's own.
    fn from_str(text: &str) -> Result<Entrant, String> {
        let named =
            text.split_once('=').filter(|(name, _)| !name.is_empty() && !name.contains([' ', '/']));
        let (name, command) = named.unwrap_or((text, text));
        Ok(Entrant { name: shown_name(name), command: command.parse()? })
    }
}

impl Entrant {
    /// It changes with the command, and with any file that the command names.
    fn fingerprint(&self) -> u32 {
        let paths = self.command.words.iter().map(Path::new).filter(|path| path.is_file());
        let contents = paths.filter_map(|path| files::read(path, 64 * MAX_BYTES).ok());
        contents
            .fold(Checksum::new().bytes(self.command.text.as_bytes()), |sum, bytes| {
                sum.bytes(&bytes)
            })
            .0
    }
}

/// One of a pairing.
struct Contender<Steering> {
    name: String,
    fingerprint: u32,
    steering: Steering,
}

enum Ghosts {
    BuiltIn(Difficulty),
    Bot(CommandLine),
}

fn contenders<Steering>(
    built_in: impl Iterator<Item = (&'static str, Steering)>,
    bots: &[Entrant],
    by_bot: fn(CommandLine) -> Steering,
    kind: &str,
) -> Result<Vec<Contender<Steering>>, Failure> {
    let mut all: Vec<_> = built_in
        .map(|(name, steering)| Contender { name: name.into(), fingerprint: 0, steering })
        .collect();
    all.extend(bots.iter().map(|bot| Contender {
        name: bot.name.clone(),
        fingerprint: bot.fingerprint(),
        steering: by_bot(bot.command.clone()),
    }));
    let is_taken = |&(index, one): &(usize, &Contender<Steering>)| {
        all[..index].iter().any(|other| other.name == one.name)
    };
    match all.iter().enumerate().find(is_taken) {
        Some((_, twin)) => Err(Failure::Refused(format!(
            "error: two {kind}s are called `{}`. Name each, as in NAME=CMD.",
            twin.name
        ))),
        None if all.is_empty() => Err(Failure::Refused(format!("error: no {kind} takes part"))),
        None => Ok(all),
    }
}

/// A map, as it is set up against one team.
struct Venue<'a> {
    map: String,
    team: &'a Contender<Ghosts>,
    setup: Setup,
    table: u32,
}

fn venues<'a>(args: &Args, teams: &'a [Contender<Ghosts>]) -> Result<Vec<Venue<'a>>, Failure> {
    let config =
        Config { game: Some(GameKind::Realtime), ..files::config(args.config.as_deref())? };
    let mut venues = Vec::new();
    for path in &args.maps {
        let file = files::map(path, &files::LegendArg::default(), &config)?;
        for team in teams {
            let setup = match team.steering {
                Ghosts::BuiltIn(difficulty) => files::setup_for_programs(
                    path,
                    file.clone(),
                    config.clone().with_difficulty(difficulty),
                    false,
                ),
                Ghosts::Bot(_) => {
                    files::setup_for_programs(path, file.clone(), config.clone(), true)
                }
            }?;
            venues.push(Venue { map: shown_name(path), team, table: setup.table(), setup });
        }
    }
    Ok(venues)
}

struct Fixture<'a> {
    pilot: &'a Contender<AnyPilot>,
    venue: &'a Venue<'a>,
    seed: u32,
}

impl Fixture<'_> {
    /// All that the game's result depends on.
    fn key(&self, args: &Args) -> String {
        let Fixture { pilot, venue: Venue { map, team, table, .. }, seed } = self;
        let names = serde_json::json!([pilot.name, team.name, map]);
        let numbers =
            [pilot.fingerprint, team.fingerprint, *table, args.levels, args.bots.time_limit as u32];
        format!("{names} {:08x} {seed}", Checksum::new().words(&numbers).0)
    }

    fn play(&self, args: &Args) -> Played {
        let Fixture { pilot, venue, seed } = *self;
        let ghosts = match &venue.team.steering {
            Ghosts::Bot(command) => Some(command),
            Ghosts::BuiltIn(_) => None,
        };
        let setup = Setup { seed, ..venue.setup.clone() };
        let game = bot::play(setup, (&pilot.steering, ghosts), args.levels, &args.bots, true);
        Played::new(self.key(args), [&pilot.name, &venue.team.name, &venue.map], seed, game)
    }
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let built_in = args.pilots.iter().map(|&pilot| (pilot.name(), AnyPilot::BuiltIn(pilot)));
    let pilots = contenders(built_in, &args.pilot_command, AnyPilot::Bot, "pilot")?;
    let difficulties = args.difficulties.iter().map(|&number| Difficulty::numbered(number));
    let built_in = difficulties.map(|difficulty| (difficulty.into(), Ghosts::BuiltIn(difficulty)));
    let teams = contenders(built_in, &args.ghost_command, Ghosts::Bot, "ghost team")?;
    let venues = venues(args, &teams)?;
    let count = pilots.len() * venues.len() * args.games as usize;
    if count > MOST_GAMES {
        return Err(Failure::Refused(format!(
            "error: that is {count} games, and the limit is {MOST_GAMES}"
        )));
    }
    let mut fixtures = Vec::new();
    for seed in (0..args.games).map(|game| args.seed.wrapping_add(game)) {
        fixtures.extend(
            venues
                .iter()
                .flat_map(|venue| pilots.iter().map(move |pilot| Fixture { pilot, venue, seed })),
        );
    }
    let games = play_all(&fixtures, args)?;

    let standings = Standings::of(&games);
    let (mut csv, json) = (Vec::new(), format!("{:#}\n", standings.json(&games)));
    standings.write_csv(&mut csv)?;
    files::write(&args.out.join("standings.csv"), &csv)?;
    files::write(&args.out.join("standings.json"), &json)?;
    files::write(&args.out.join("index.html"), page::of(&standings, &games, &args.host))?;
    standings.tell_of_forfeits();
    tell(&format!("The standings and every game are in {}", args.out.join("index.html").display()));
    Ok(match (args.json, args.csv) {
        (true, _) => out.write_all(json.as_bytes()),
        (_, true) => out.write_all(&csv),
        _ => standings.write_table(out),
    }?)
}

/// In the fixtures' order.
fn play_all(fixtures: &[Fixture], args: &Args) -> Result<Vec<Played>, Failure> {
    let journal = Journal::open(&args.out)?;
    let known =
        fixtures.iter().filter(|fixture| journal.find(&fixture.key(args)).is_some()).count();
    let (all, missing) = (fixtures.len(), fixtures.len() - known);
    tell(&format!("Games: {all}, of which {known} were played before."));
    let (bar, has_bar) = (progress_bar(missing), std::io::stderr().is_terminal());
    let result_of = |fixture: &Fixture| {
        if let Some(played) = journal.find(&fixture.key(args)) {
            return Ok(played.clone());
        }
        let played = fixture.play(args);
        let done = journal.add(&played)?;
        bar.inc(1);
        if !has_bar && done * 10 / missing > (done - 1) * 10 / missing {
            tell(&format!("Played {} of {all}.", known + done));
        }
        Ok(played)
    };
    fixtures.par_iter().with_max_len(1).map(result_of).collect()
}
