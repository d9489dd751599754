//! What the integration tests share.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// A path under the reference data beside the checkout.
pub fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(path)
}

/// Writes a file that a test can hand to the command. Tests run at once, so names must differ.
pub fn temp_file(name: &str, content: impl AsRef<[u8]>) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, content).unwrap();
    path.to_str().unwrap().into()
}

/// A folder that holds only these files. Tests run at once, so names must differ.
pub fn folder(name: &str, files: &[(&str, &str)]) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_dir_all(&path).ok();
    std::fs::create_dir_all(&path).unwrap();
    for (name, text) in files {
        std::fs::create_dir_all(path.join(name).parent().unwrap()).unwrap();
        std::fs::write(path.join(name), text).unwrap();
    }
    path.to_str().unwrap().into()
}

/// Every file in and below a folder, with its content.
pub fn contents(folder: impl AsRef<Path>) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut all = BTreeMap::new();
    for path in folder.as_ref().read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        match std::fs::read(&path) {
            Err(_) if path.is_dir() => all.extend(contents(path)),
            bytes => all.extend([(path, bytes.unwrap_or_default())]),
        }
    }
    all
}

/// For what another process is about to do.
pub fn wait_until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Whether there was such a process.
pub fn signal(name: &str, process: &str) -> bool {
    let kill = Command::new("sh").args(["-c", "kill -s $0 $1", name, process]).output();
    kill.unwrap().status.success()
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        assert_eq!(self.status, 0, "{}", self.stderr);
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// The report of a command that has failed.
    pub fn json_of_failure(&self) -> serde_json::Value {
        assert_eq!(self.status, 1, "{self:?}");
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// Runs the command in the root of the checkout.
pub fn wakka(args: &[&str], stdin: &str) -> Run {
    run(
        Command::new(env!("CARGO_BIN_EXE_wakka"))
            .args(args)
            .current_dir(env!("CARGO_MANIFEST_DIR")),
        stdin,
    )
}

/// Runs a line of `sh` in `folder`, with the command on its path.
pub fn shell(folder: &str, line: &str) -> Run {
    let binaries = Path::new(env!("CARGO_BIN_EXE_wakka")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    run(Command::new("sh").args(["-c", line]).env("PATH", path).current_dir(folder), "")
}

fn run(command: &mut Command, stdin: &str) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The command may end without reading all of it.
        scope.spawn(move || pipe.write_all(stdin.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().expect("the command was killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
