//! `wakka link`: an address that opens the page with files loaded.

use std::io::Write;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::files::{self, LegendArg};
use super::idle::Played;
use super::{CommandResult, Failure};
use crate::Config;
use crate::basics::bundled;
use crate::format::{self, MAX_BYTES, MapFile};
use crate::game::replay::Replay;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A map or a pack, a config or both, in either order: paths, names of bundled ones, or - for stdin
    #[arg(value_name = "FILE", num_args = 0..=2, required_unless_present = "config")]
    files: Vec<PathBuf>,
    /// A config file, as the other commands take it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The address at which the game is served
    #[arg(long, visible_alias = "base", value_name = "URL", default_value = "http://127.0.0.1:8080/", value_parser = page_address)]
    host: String,
    #[command(flatten)]
    legend: LegendArg,
}

/// Without a query or fragment of its own, and with a scheme.
pub(super) fn page_address(text: &str) -> Result<String, String> {
    let address = text.split(['?', '#']).next().unwrap_or_default();
    if address.is_empty()
        || address.contains(|symbol: char| symbol.is_whitespace() || symbol.is_control())
    {
        return Err("write an address with no spaces, such as https://example.org/wakka/".into());
    }
    let is_local = matches!(address.split([':', '/']).next(), Some("localhost" | "127.0.0.1"));
    let scheme = match (address.contains("://"), is_local) {
        (true, _) => "",
        (_, true) => "http://",
        _ => "https://",
    };
    let slash = if address.ends_with('/') || address.ends_with(".html") { "" } else { "/" };
    Ok(format!("{scheme}{address}{slash}"))
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let (mut maps, mut configs) = (Vec::new(), Vec::new());
    if let Some(path) = &args.config {
        configs.push((path, files::read_or_bundled(path, bundled::CONFIGS)?));
    }
    for path in &args.files {
        let bytes = read_either(path)?;
        if format::is_config(&bytes) { &mut configs } else { &mut maps }.push((path, bytes));
    }
    let config = match at_most_one(&configs, "configs")? {
        Some((path, bytes)) => files::accept(path, Config::parse(bytes), Config::warnings)?,
        None => Config::default(),
    };
    let map = match at_most_one(&maps, "maps")? {
        Some((path, bytes)) => {
            files::accept(path, args.legend.read(bytes, &config), MapFile::warnings)?
        }
        None => files::map(Path::new("default"), &LegendArg::default(), &config)?,
    };
    let map_path = maps.first().map_or(Path::new("default"), |(path, _)| path);
    let setup = files::setup(map_path, map.clone(), config.clone())?;
    let played = Played::of([&setup], &|_, _| None);
    played.tell_of_config(configs.first().map(|(path, _)| path.as_path()), &config);
    played.tell_of_map(map_path, &map);
    let setup = Replay::of_setup(&setup);
    Ok(writeln!(out, "{}#w={}", args.host, URL_SAFE_NO_PAD.encode(setup.encode()))?)
}

/// `arcade` names both a bundled map and a config. It is the map, unless it ends in `.cfg`.
fn read_either(path: &Path) -> Result<Vec<u8>, Failure> {
    let name = path.to_string_lossy();
    let is_map = bundled::find(bundled::MAPS, &name).is_some() && !name.ends_with(".cfg");
    match path.is_file() {
        true => files::read(path, MAX_BYTES),
        false => {
            files::read_or_bundled(path, if is_map { bundled::MAPS } else { bundled::CONFIGS })
        }
    }
}

type File<'a> = (&'a PathBuf, Vec<u8>);

fn at_most_one<'a>(found: &'a [File], kind: &str) -> Result<Option<&'a File<'a>>, Failure> {
    match found {
        [(one, _), (other, _), ..] => Err(Failure::Refused(format!(
            "error: {} and {} are both {kind}. Give one map and one config.",
            one.display(),
            other.display()
        ))),
        _ => Ok(found.first()),
    }
}
