//! How the scripts choose their tools and read their arguments, with stand-ins for the tools.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

/// What the scripts use of a Unix system.
const BASICS: &str =
    "sh sed sort head tr grep ln mkdir dirname cat chmod find mv cut sha256sum shasum";

/// A machine with Rust, and no other tool but those that a test puts on it.
struct Machine(PathBuf);

impl Machine {
    fn new(name: &str) -> Machine {
        let machine =
            Machine(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("machine {name}")));
        let _ = fs::remove_dir_all(&machine.0);
        for folder in ["bin", "stage", "lib/rustlib/wasm32-unknown-unknown"] {
            fs::create_dir_all(machine.0.join(folder)).unwrap();
        }
        let path = std::env::var_os("PATH").unwrap();
        for name in BASICS.split(' ') {
            let mut places = std::env::split_paths(&path).map(|folder| folder.join(name));
            if let Some(real) = places.find(|place| place.is_file()) {
                symlink(real, machine.0.join("bin").join(name)).unwrap();
            }
        }
        fs::write(machine.0.join("log"), "").unwrap();
        machine.tool("cc", "");
        machine.tool("rustc", "echo \"$HOME\"");
        // `cargo run` is the real command, and `cargo install` is only logged.
        let wakka = env!("CARGO_BIN_EXE_wakka");
        machine.tool("cargo", &format!("[ $1 != run ] || {{ shift 5; exec '{wakka}' \"$@\"; }}"));
        machine
    }

    /// Each call of it is logged.
    fn tool(&self, name: &str, body: &str) {
        let path = self.0.join("bin").join(name);
        let log = format!(
            "case $* in *--version | *--help) ;; *) echo \"{name} $*\" >>\"$HOME/log\" ;; esac"
        );
        // Written by another process: a file that this one had open could be busy when it is run.
        let script = format!("#!/bin/sh\n{log}\n{body}\n");
        Command::new("sh")
            .args(["-c", "printf %s \"$0\" >\"$1\"", &script])
            .arg(&path)
            .status()
            .unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn with_build_tools(self) -> Machine {
        let manifest = include_str!("../../Cargo.toml");
        let version =
            manifest.split("wasm-bindgen = \"=").nth(1).unwrap().split('"').next().unwrap();
        self.tool("wasm-bindgen", &format!("echo wasm-bindgen {version}"));
        let help = "  -p, --port <PORT>\\n  -a, --address <ADDRESS>\\n  -d, --dist <DIST>\\n      --open [<OPEN>]\\n";
        self.tool("trunk", &format!("case $* in --version) echo trunk 0.21.14 ;; *--help) printf '{help}' ;; *) sh scripts/seal ;; esac"));
        self
    }

    fn command(&self, folder: &Path, script: &str) -> Command {
        let mut command = Command::new(self.0.join("bin/sh"));
        command
            .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join(script))
            .current_dir(folder)
            .env_clear()
            .env("HOME", &self.0)
            .env("PATH", self.0.join("bin"))
            .env("TRUNK_STAGING_DIR", self.0.join("stage"))
            .env("TRUNK_PROFILE", "release");
        command
    }

    /// What it printed, and the calls that it made.
    fn run(&self, folder: &Path, script: &str, args: &[&str]) -> (String, String) {
        let output = self.command(folder, script).args(args).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (printed, fs::read_to_string(self.0.join("log")).unwrap())
    }

    fn play(&self, args: &[&str]) -> (String, String) {
        self.run(&self.0, "scripts/play", args)
    }
}

#[test]
fn playing_uses_what_is_installed_and_no_stale_optional_tool() {
    let machine = Machine::new("installed").with_build_tools();
    for stale in ["wasm-opt", "node", "npm", "esbuild"] {
        machine.tool(stale, "exit 1");
    }
    let (printed, calls) = machine.play(&[]);
    assert_eq!(calls, "rustc --print sysroot\ntrunk serve --port 8080\n");
    assert!(printed.starts_with("http://127.0.0.1:8080/\n"), "{printed}");
}

#[test]
fn a_stale_tool_is_replaced_by_a_ready_binary_before_anything_is_compiled() {
    let machine = Machine::new("stale").with_build_tools();
    machine.tool("trunk", "echo trunk 0.9.20");
    machine.tool("cargo-binstall", "");
    machine.tool("micromamba", "exit 1");
    let (printed, calls) = machine.play(&[]);
    let order = ["cargo binstall trunk@", "micromamba create", "cargo install trunk"];
    let places = order.map(|call| calls.find(call).unwrap_or_else(|| panic!("{calls}")));
    assert!(places.is_sorted() && !calls.contains("wasm-bindgen-cli"), "{calls}");
    assert!(printed.contains("Compiling trunk") && printed.contains("minutes"), "{printed}");
}

#[test]
fn a_tool_that_does_not_compile_names_other_ways_to_get_it() {
    let machine = Machine::new("broken");
    machine.tool("cargo", "exit 1");
    let (printed, calls) = machine.play(&[]);
    assert!(
        printed.contains("error: Trunk did not compile") && printed.contains("releases"),
        "{printed}"
    );
    assert_eq!((calls.matches("cargo install").count(), calls.matches("--locked").count()), (2, 1));
}

#[test]
fn files_come_in_any_order_among_trunks_arguments() {
    let machine = Machine::new("files").with_build_tools();
    fs::write(machine.0.join("my maze"), "11111\n19221\n11111\n").unwrap();
    fs::write(machine.0.join("rules"), "lives = 7").unwrap();
    let legend = "1=wall,9=player,2=dot";
    let (one, calls) = machine
        .play(&["rules", "--dist", "out", "--open", "my maze", "-p", "9000", "--legend", legend]);
    assert!(calls.ends_with("trunk serve --port 9000 --dist out --open\n"), "{calls}");
    let (other, _) =
        machine.play(&["my maze", "--port=9000", &format!("--legend={legend}"), "rules"]);
    assert!(one.starts_with("http://127.0.0.1:9000/#w=") && one == other, "{one}\n{other}");
    assert_ne!(machine.play(&["--port=9000", "rules"]).0, one);

    let (printed, calls) = machine.play(&["my maze"]);
    assert!(printed.contains("needs a legend") && calls.ends_with("my maze\n"), "{printed}{calls}");
}

#[test]
fn a_release_takes_only_a_wasm_opt_that_can_read_it() {
    for (version, is_used) in [(116, false), (117, true)] {
        let machine = Machine::new(&format!("wasm-opt {version}"));
        machine.tool("wasm-opt", &format!("echo wasm-opt version {version} '(version_{version})'"));
        machine.tool("esbuild", "");
        for file in ["index.html", "sw.js"] {
            fs::write(machine.0.join("stage").join(file), "<title>").unwrap();
        }
        // Away from the checkout, whose node_modules may hold an esbuild.
        symlink(Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts"), machine.0.join("scripts"))
            .unwrap();
        for file in ["Cargo.toml", "package.json"] {
            fs::write(machine.0.join(file), "").unwrap();
        }
        let (printed, calls) = machine.run(&machine.0, "scripts/seal", &[]);
        assert_eq!(calls.contains("wasm-opt wakka_bg.wasm"), is_used, "{calls}");
        assert_eq!(printed.contains("There is no wasm-opt 117 or later"), !is_used, "{printed}");
        let page = fs::read_to_string(machine.0.join("stage/index.html")).unwrap();
        assert!(page.contains("Content-Security-Policy"), "{printed}");
    }
}

#[test]
fn a_route_that_fails_shows_no_error_while_another_is_left() {
    let machine = Machine::new("unlocked").with_build_tools();
    let bin = machine.0.join("bin");
    fs::rename(bin.join("trunk"), bin.join("compiled")).unwrap();
    let install = "mv \"$HOME/bin/compiled\" \"$HOME/bin/trunk\"";
    machine.tool(
        "cargo",
        &format!("case $* in *--locked) echo error: gone >&2; exit 1 ;; esac; {install}"),
    );
    machine.tool("micromamba", "echo error: offline >&2; exit 1");
    let (printed, calls) = machine.play(&[]);
    assert!(calls.contains("--locked") && calls.ends_with("trunk serve --port 8080\n"), "{calls}");
    assert!(!printed.contains("error"), "{printed}");
}

#[test]
fn no_color_reaches_trunk_as_a_word_that_it_takes() {
    let machine = Machine::new("no colour").with_build_tools();
    machine.tool("trunk", "echo trunk 0.21.14 colour: \"${NO_COLOR-unset}\"");
    for (given, seen) in [("1", "true"), ("yes", "true"), ("", "unset")] {
        let mut play = machine.command(&machine.0, "scripts/play");
        let printed =
            String::from_utf8(play.env("NO_COLOR", given).output().unwrap().stdout).unwrap();
        assert!(printed.ends_with(&format!("colour: {seen}\n")), "{printed}");
    }
}
