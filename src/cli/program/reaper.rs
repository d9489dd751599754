//! Sees to it that no program outlives its run, nor any that it has started, and ends nothing else.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process_group, waitid, waitpgid,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::scratch;
#[cfg(target_os = "linux")]
use super::strays;

/// The variable that tells whose a process is, once it has left its group.
pub(super) const MARK: &str = "WAKKA_RUN";
/// A command that a signal has ended exits with this plus the signal's number.
const SIGNALLED: i32 = 128;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Run {
    /// Each program leads a process group of its own.
    pub leader: Pid,
    /// The value of `MARK` in the program's environment.
    pub mark: String,
}

static RUNS: Mutex<Vec<Run>> = Mutex::new(Vec::new());

fn runs() -> MutexGuard<'static, Vec<Run>> {
    RUNS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn prepare() {
    static PREPARE: Once = Once::new();
    PREPARE.call_once(|| {
        #[cfg(target_os = "linux")]
        strays::adopt();
        let heeded = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
        let mut signals = Signals::new(heeded).expect("these signals can be handled");
        std::thread::spawn(move || signals.forever().next().map(end_all));
    });
}

/// Whether we were started with the signal ignored, as by `nohup`. Safe Rust cannot ask for that,
/// but a child inherits it.
fn is_ignored(signal: i32) -> bool {
    let probe = Command::new("/bin/sh").args(["-c", &format!("kill -{signal} $$")]).output();
    probe.is_ok_and(|output| output.status.success())
}

/// The lock is kept to the end, so that no program starts meanwhile, and none is taken to have crashed.
fn end_all(signal: i32) {
    let runs = runs();
    for run in runs.iter() {
        kill_process_group(run.leader, Signal::KILL).ok();
    }
    for run in runs.iter() {
        clear_away(run, &[]);
    }
    let _no_more_folders = scratch::remove_all();
    std::process::exit(SIGNALLED + signal);
}

/// Waits for the rest of a group that has been killed, so that none stays as a zombie.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables, reason = "it has no strays"))]
fn clear_away(run: &Run, others: &[Run]) {
    while waitpgid(run.leader, WaitOptions::empty()).is_ok() {}
    #[cfg(target_os = "linux")]
    strays::end(run, others);
}

/// A running program. Dropping it ends it.
pub(super) struct Process {
    pub child: Child,
    run: Run,
    status: Option<ExitStatus>,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Process> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        prepare();
        let mark = format!("{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let mut runs = runs();
        let child = command.env(MARK, &mark).process_group(0).spawn()?;
        let run = Run { leader: Pid::from_child(&child), mark };
        runs.push(run.clone());
        Ok(Process { child, run, status: None })
    }

    pub(super) fn is_running(&self) -> bool {
        // It is left a zombie, which keeps its number from being given to another until `end`.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        self.status.is_none() && matches!(waitid(WaitId::Pid(self.run.leader), peek), Ok(None))
    }

    /// Gives its exit status, if the system has kept that.
    pub(super) fn end(&mut self) -> Option<ExitStatus> {
        let mut runs = runs();
        if let Some(index) = runs.iter().position(|run| *run == self.run) {
            kill_process_group(self.run.leader, Signal::KILL).ok();
            // It may have left its own group.
            self.child.kill().ok();
            self.status = self.child.wait().ok();
            runs.swap_remove(index);
            clear_away(&self.run, &runs);
        }
        self.status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}
