//! Temporary folders for programs, which are removed even when a signal ends the command.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

static IN_USE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn in_use() -> MutexGuard<'static, Vec<PathBuf>> {
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(in crate::cli) struct Scratch {
    /// With links resolved, as a program's messages have it.
    pub path: PathBuf,
    folder: Option<TempDir>,
}

impl Scratch {
    /// A signal waits for `fill`, which would otherwise write into what is being removed.
    pub(in crate::cli) fn new(fill: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<Scratch> {
        #[cfg(unix)]
        super::reaper::prepare();
        let mut in_use = in_use();
        let folder = TempDir::with_prefix("wakka-")?;
        let path = folder.path().canonicalize()?;
        fill(&path)?;
        in_use.push(path.clone());
        Ok(Scratch { path, folder: Some(folder) })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        drop(self.folder.take());
        in_use().retain(|path| *path != self.path);
    }
}

/// No more can be made for as long as the result is held.
#[cfg(unix)]
pub(super) fn remove_all() -> impl Sized {
    let in_use = in_use();
    for path in in_use.iter() {
        std::fs::remove_dir_all(path).ok();
    }
    in_use
}
