//! The manual's links lead somewhere, and it lists the names that the interfaces promise.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { pages_in(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// As GitHub makes them of headings.
fn anchors_of(page: &Path) -> Vec<String> {
    let text = read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter_map(|line| line.strip_prefix('#'));
    let is_kept = |symbol: &char| symbol.is_alphanumeric() || " -_".contains(*symbol);
    headings
        .map(|line| line.chars().filter(is_kept).collect::<String>().trim().replace(' ', "-"))
        .collect()
}

#[test]
fn every_link_leads_somewhere_and_every_page_is_in_the_contents() {
    let (pages, contents) =
        (pages_in(Path::new("docs")), read_to_string("docs/README.md").unwrap());
    let mut broken = Vec::new();
    for page in pages.iter().chain([&"README.md".into()]) {
        let text = read_to_string(page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !target.is_file()
                || !anchor.is_empty() && !anchors_of(&target).contains(&anchor.into())
            {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
        let name = page.strip_prefix("docs").unwrap_or(page).to_str().unwrap();
        assert!(name == "README.md" || contents.contains(&format!("({name})")), "{name}");
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn each_event_and_sprite_is_listed() {
    let types = include_str!("../../src/wasm/types.d.ts");
    let manual = include_str!("../../docs/contributors/api.md");
    for (name, heading) in [("EventKind", "### Events"), ("SpriteKind", "### Sprites")] {
        let declaration = types.split(&format!("export type {name} =")).nth(1).unwrap();
        let words: Vec<&str> =
            declaration.split(';').next().unwrap().split('"').skip(1).step_by(2).collect();
        let section = manual.split(heading).nth(1).unwrap().split("\n#").next().unwrap();
        let missing: Vec<_> =
            words.iter().filter(|word| !section.contains(&format!("`{word}`"))).collect();
        assert!(words.len() > 10 && missing.is_empty(), "{missing:?}");
    }
}
