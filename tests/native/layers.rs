//! A module imports only from the rows above its own. `docs/contributors/architecture.md` has the rows.

use std::fs;
use std::path::{Path, PathBuf};

/// What `lib.rs` exports, with the modules that hold it.
const EXPORTS: [(&str, &str); 5] = [
    ("Config", "config"),
    ("Diagnostic", "diagnostic"),
    ("Map", "format"),
    ("Dir", "grid"),
    ("Simulation", "simulation"),
];

/// The modules in the first column of the table under "Layers".
fn rows() -> Vec<Vec<&'static str>> {
    let section = include_str!("../../docs/contributors/architecture.md")
        .split("\n## ")
        .find(|text| text.starts_with("Layers"));
    let cells =
        section.unwrap().lines().filter_map(|line| line.strip_prefix("| `")?.split('|').next());
    cells
        .map(|cell| cell.split(['`', ',', ' ']).filter(|name| !name.is_empty()).collect())
        .collect()
}

/// Tests may use any layer.
fn sources(path: &Path) -> Vec<PathBuf> {
    match path.file_stem().unwrap().to_str().unwrap() {
        "tests" | "typescript" | "bin" | "lib" => Vec::new(),
        _ if path.is_dir() => {
            path.read_dir().unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
        }
        _ => Vec::from_iter(
            path.extension().is_some_and(|extension| extension == "rs").then(|| path.into()),
        ),
    }
}

/// The modules that follow each `crate::`.
fn imports(code: &str) -> Vec<String> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut found = Vec::new();
    for path in code.split("crate::").skip(1) {
        let list = path
            .strip_prefix('{')
            .map_or(path.split(',').next().unwrap(), |list| list.split('}').next().unwrap());
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let name = item
                .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
                .next()
                .unwrap();
            found.push(
                EXPORTS
                    .iter()
                    .find(|(export, _)| *export == name)
                    .map_or(name, |(_, module)| module)
                    .into(),
            );
        }
    }
    found
}

fn breaches(module: &str, code: &str) -> Vec<String> {
    let rows = rows();
    let row = |name: &str| {
        let found = rows.iter().position(|row| row.contains(&name));
        found
            .unwrap_or_else(|| panic!("`{name}` is in no row of docs/contributors/architecture.md"))
    };
    let mut found = imports(code);
    found.retain(|import| import != module && row(import) >= row(module));
    found
}

#[test]
fn no_module_imports_from_its_own_row_or_below() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = sources(&root);
    assert!(files.len() > 100);
    let mut all = Vec::new();
    for file in files {
        let own = file.strip_prefix(&root).unwrap();
        let module = own.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let code = fs::read_to_string(&file).unwrap();
        all.extend(
            breaches(module, &code)
                .iter()
                .map(|import| format!("{} imports {import}", own.display())),
        );
        for (outside, allowed) in [("wasm_bindgen", "wasm"), ("std::fs", "cli"), ("std::io", "cli")]
        {
            if code.contains(outside) && module != allowed {
                all.push(format!("{} uses {outside}", own.display()));
            }
        }
    }
    assert_eq!(all, [""; 0]);
}

#[test]
fn a_breach_would_be_seen() {
    assert_eq!(
        breaches("realtime", "use crate::{Config, turns}; let _ = crate::session::Mode::Live;"),
        ["turns", "session"]
    );
    assert_eq!(breaches("maze", "use crate::Map; use crate::grid::{Dir, Pos};"), ["format"]);
}
