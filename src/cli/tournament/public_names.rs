//! What the page calls the maps, and the bots that were given no name. Their paths and commands are private.

use std::collections::HashSet;
use std::path::{Component, Path};

use crate::cli::report::shown_name;

/// Each name as it was given, with the one for the page.
pub(super) struct PublicNames(pub Vec<(String, String)>);

/// The last `count` parts of a path.
fn tail(path: &Path, count: usize) -> String {
    let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let parts: Vec<String> = parts.map(shown_name).collect();
    parts[parts.len().saturating_sub(count)..].join("/")
}

impl PublicNames {
    /// One that comes with a path is called by its file's name. Where that is not enough to tell it
    /// from another, it gets its folder's name too, or a number.
    pub(super) fn of(all: &[(String, Option<&Path>)]) -> PublicNames {
        let as_given = all.iter().filter(|(_, path)| path.is_none());
        let mut taken: HashSet<String> = as_given.map(|(name, _)| name.clone()).collect();
        let mut names = PublicNames(Vec::new());
        for (given, path) in all {
            let Some(path) = path.filter(|_| names.0.iter().all(|(known, _)| known != given))
            else {
                continue;
            };
            let is_namesake =
                |other: &Path| tail(other, 1) == tail(path, 1) && tail(other, 2) != tail(path, 2);
            let has_namesake = all.iter().filter_map(|(_, other)| *other).any(is_namesake);
            let stem = tail(path, if has_namesake { 2 } else { 1 });
            let mut name = stem.clone();
            for number in 2.. {
                if taken.insert(name.clone()) {
                    break;
                }
                name = format!("{stem} ({number})");
            }
            names.0.push((given.clone(), name));
        }
        names
    }

    pub(super) fn get<'a>(&'a self, given: &'a str) -> &'a str {
        self.0.iter().find(|(known, _)| known == given).map_or(given, |(_, public)| public)
    }
}
