//! The files of `maps/`, compiled in under their names. The default of each kind comes first.

/// Names, each with its file's text.
pub(crate) type Files = &'static [(&'static str, &'static str)];

pub(crate) const MAPS: Files = include!(concat!(env!("OUT_DIR"), "/maps.rs"));
pub(crate) const CONFIGS: Files = include!(concat!(env!("OUT_DIR"), "/configs.rs"));

/// Each file's name and title, for the page, which fetches the files themselves only when they are chosen.
pub(crate) const INDEX: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/index.rs"));
pub(crate) const DEFAULT_MAP: &str = include_str!("../../maps/default.txt");

/// The file's extension may be given or left out.
pub(crate) fn find(files: Files, name: &str) -> Option<&'static str> {
    let stem = name.strip_suffix(".txt").or(name.strip_suffix(".cfg")).unwrap_or(name);
    files.iter().find(|(known, _)| *known == stem).map(|(_, text)| *text)
}
