//! Lists `maps/` for `src/bundled.rs`, so that adding a file there is enough to bundle it.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=maps");
    // Tests on reference data beside the checkout are ignored without it. A missing path cannot be
    // watched, as that would rebuild everything each time.
    println!("cargo::rustc-check-cfg=cfg(has_reference_data)");
    if Path::new("../shared/data").is_dir() {
        println!("cargo::rustc-cfg=has_reference_data\ncargo::rerun-if-changed=../shared/data");
    }
    println!("cargo::rustc-check-cfg=cfg(is_first_build)");
    let has = |feature| env::var_os(format!("CARGO_FEATURE_{feature}")).is_some();
    if has("FIRST") && !has("LAB") && !has("CLI") {
        println!("cargo::rustc-cfg=is_first_build");
    }
    let mut files = Vec::new();
    for entry in fs::read_dir("maps")? {
        files.push(entry?.file_name().to_string_lossy().into_owned());
    }
    files.sort_by_key(|file| (!["default.txt", "normal.cfg"].contains(&&**file), file.clone()));
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    for (list, extension) in [("maps.rs", ".txt"), ("configs.rs", ".cfg")] {
        let entries = files.iter().filter_map(|file| {
            let name = file.strip_suffix(extension)?;
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/maps/\", {file:?})");
            Some(format!("({name:?}, include_str!({path})),"))
        });
        fs::write(Path::new(&out).join(list), format!("&[{}]", entries.collect::<String>()))?;
    }
    let mut index = String::new();
    for file in files.iter().filter(|file| file.ends_with(".txt") || file.ends_with(".cfg")) {
        let text = fs::read_to_string(Path::new("maps").join(file))?;
        let title = text.lines().find_map(|line| line.strip_prefix("title = "));
        index += &format!("({file:?}, {:?}),", title.unwrap_or_default());
    }
    fs::write(Path::new(&out).join("index.rs"), format!("&[{index}]"))
}
