//! Each game as it ends, a line of JSON in `games.jsonl`. A tournament that was stopped goes on from it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::cli::Failure;
use crate::cli::bot::{BotGame, Conduct};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Played {
    key: String,
    pub pilot: String,
    pub ghosts: String,
    pub map: String,
    pub seed: u32,
    pub score: u32,
    pub levels: u32,
    pub catches: u32,
    /// Of the pilot and of the ghosts, where they are bots.
    pub conducts: [Option<Conduct>; 2],
    /// As a link has it.
    pub replay: String,
}

impl Played {
    pub(super) fn new(key: String, names: [&String; 3], seed: u32, game: BotGame) -> Played {
        let [pilot, ghosts, map] = names.map(String::clone);
        Played {
            key,
            pilot,
            ghosts,
            map,
            seed,
            score: game.record.score,
            levels: game.record.levels_cleared,
            catches: game.record.deaths.len() as u32,
            conducts: game.conducts,
            replay: URL_SAFE_NO_PAD.encode(game.replay.unwrap_or_default()),
        }
    }

    /// Why the pilot, which is side 0, or the ghosts forfeited.
    pub(super) fn forfeit_of(&self, side: usize) -> Option<&str> {
        self.conducts[side].as_ref()?.forfeit.as_deref()
    }
}

pub(super) struct Journal {
    path: PathBuf,
    earlier: HashMap<String, Played>,
    /// With the number of games that have been added.
    file: Mutex<(File, usize)>,
}

fn failure(path: &Path, error: io::Error) -> Failure {
    Failure::Refused(format!("{}: error: cannot write it: {error}", path.display()))
}

impl Journal {
    /// A line that was cut off or spoilt is passed over, and its game played again.
    pub(super) fn open(folder: &Path) -> Result<Journal, Failure> {
        let (path, mut bytes) = (folder.join("games.jsonl"), Vec::new());
        let mut open = || {
            fs::create_dir_all(folder)?;
            let mut file = File::options().read(true).append(true).create(true).open(&path)?;
            file.read_to_end(&mut bytes)?;
            if bytes.last().is_some_and(|&last| last != b'\n') {
                file.write_all(b"\n")?;
            }
            Ok(file)
        };
        let file = Mutex::new((open().map_err(|error| failure(&path, error))?, 0));
        let games = bytes
            .split(|&byte| byte == b'\n')
            .filter_map(|line| serde_json::from_slice::<Played>(line).ok());
        Ok(Journal { path, earlier: games.map(|game| (game.key.clone(), game)).collect(), file })
    }

    pub(super) fn find(&self, key: &str) -> Option<&Played> {
        self.earlier.get(key)
    }

    /// Tells how many have been added.
    pub(super) fn add(&self, game: &Played) -> Result<usize, Failure> {
        let line = format!("{}\n", serde_json::json!(game));
        let (file, count) = &mut *self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.write_all(line.as_bytes()).map_err(|error| failure(&self.path, error))?;
        *count += 1;
        Ok(*count)
    }
}
