//! A folder that a command writes to, in which it replaces only what it has written itself.
//!
//! A hidden ledger there has a line for each file as it was written, with its length and checksum.
//! So a file that someone has changed since is theirs too.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::{Failure, files};
use crate::basics::rng::Checksum;

const LEDGER: &str = ".wakka-written";

pub(super) struct OutFolder {
    pub path: PathBuf,
    /// The ledger's lines.
    entries: Mutex<HashSet<String>>,
}

fn entry(name: &str, bytes: &[u8]) -> String {
    format!("{name} {} {:08x}", bytes.len(), Checksum::new().bytes(bytes).0)
}

/// The refusal of a file that is in the way.
pub(super) fn not_ours(path: &Path) -> Failure {
    Failure::Refused(format!(
        "{}: error: it is not as this command wrote it, and is left alone. Move it, or choose another folder.",
        path.display()
    ))
}

/// `None` unless it is a plain file that can be read. Writing to a link would change another file.
pub(super) fn content_of(path: &Path) -> Option<Vec<u8>> {
    path.symlink_metadata().ok().filter(|found| found.is_file()).and_then(|_| fs::read(path).ok())
}

impl OutFolder {
    /// Makes sure, before any long work, that each of `names` can be written. A folder that has no
    /// ledger takes in the files that `is_known` by name and content.
    pub(super) fn claim(
        path: &Path,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        is_known: impl Fn(&str, &[u8]) -> bool,
    ) -> Result<OutFolder, Failure> {
        files::check_folder(path)?;
        let ledger = fs::read_to_string(path.join(LEDGER)).ok();
        let entries = ledger.iter().flat_map(|text| text.lines()).map(String::from).collect();
        let folder = OutFolder { path: path.into(), entries: Mutex::new(entries) };
        let mut taken_in = String::new();
        for name in names {
            let (name, file) = (name.as_ref(), path.join(name.as_ref()));
            if folder.check(name).is_err() {
                let known =
                    content_of(&file).filter(|bytes| ledger.is_none() && is_known(name, bytes));
                taken_in += &format!("{}\n", entry(name, &known.ok_or_else(|| not_ours(&file))?));
            }
        }
        files::make_folder(path)?;
        folder.record(&taken_in)?;
        Ok(folder)
    }

    fn check(&self, name: &str) -> Result<(), Failure> {
        let path = self.path.join(name);
        let is_ours = |bytes: Vec<u8>| {
            let entry = entry(name, &bytes);
            self.entries.lock().unwrap_or_else(PoisonError::into_inner).contains(&entry)
        };
        if !files::is_there(&path) || content_of(&path).is_some_and(is_ours) {
            return Ok(());
        }
        Err(not_ours(&path))
    }

    fn record(&self, lines: &str) -> Result<(), Failure> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        let new = lines.lines().filter(|&line| entries.insert(line.into()));
        let new: String = new.flat_map(|line| [line, "\n"]).collect();
        let path = self.path.join(LEDGER);
        let ledger = File::options().append(true).create(true).open(&path);
        ledger
            .and_then(|mut file| file.write_all(new.as_bytes()))
            .map_err(files::cannot_write(&path))
    }

    pub(super) fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        // Someone may have put a file there since the claim.
        self.check(name)?;
        self.record(&entry(name, bytes))?;
        let path = self.path.join(name);
        if files::is_there(&path) {
            fs::remove_file(&path).map_err(files::cannot_write(&path))?;
        }
        files::create(&path, bytes)
    }

    /// Moves a file into `folder`, if it is there.
    pub(super) fn move_to(&self, name: &str, folder: &Path) -> Result<(), Failure> {
        self.check(name)?;
        let (from, to) = (self.path.join(name), folder.join(name));
        if files::is_there(&from) {
            fs::rename(from, &to).map_err(files::cannot_write(&to))?;
        }
        Ok(())
    }
}
