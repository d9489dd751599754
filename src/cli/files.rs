//! Reading the files that a command is given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Failure, tell};
use crate::format::MAX_BYTES;
use crate::{Config, Diagnostic, Map, bundled};

/// At most one byte past `limit`, which is enough to refuse the file. `-` is stdin.
pub(super) fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| {
        Failure::Refused(format!("{}: error: cannot read it: {error}", path.display()))
    })
}

/// A file, or else the bundled one of that name.
pub(super) fn read_or_bundled(path: &Path, shelf: bundled::Shelf) -> Result<Vec<u8>, Failure> {
    match path.to_str().and_then(|name| bundled::find(shelf, name)) {
        Some(text) if !path.is_file() => Ok(text.into()),
        _ => read(path, MAX_BYTES),
    }
}

pub(super) fn describe(path: &Path, diagnostics: &[Diagnostic]) -> String {
    let described = diagnostics.iter().map(|found| format!("{}: {found}", path.display()));
    described.collect::<Vec<_>>().join("\n")
}

fn warn(path: &Path, warnings: &[Diagnostic]) {
    if !warnings.is_empty() {
        tell(&describe(path, warnings));
    }
}

/// Warnings go to stderr.
pub(super) fn map(path: &Path) -> Result<Map, Failure> {
    let map = Map::parse(read_or_bundled(path, bundled::MAPS)?)
        .map_err(|found| Failure::Refused(describe(path, &found)))?;
    warn(path, map.warnings());
    Ok(map)
}

/// With no file, the default settings. Warnings go to stderr.
pub(super) fn config(path: Option<&Path>) -> Result<Config, Failure> {
    let Some(path) = path else { return Ok(Config::default()) };
    let config = Config::parse(read_or_bundled(path, bundled::CONFIGS)?)
        .map_err(|found| Failure::Refused(describe(path, &found)))?;
    warn(path, config.warnings());
    Ok(config)
}
