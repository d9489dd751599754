//! Sees to it that no program outlives the command, nor any that a program has started.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};

/// Each program leads a process group of its own.
static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// The status of a command that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

fn groups() -> MutexGuard<'static, Vec<Pid>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    static PREPARE: Once = Once::new();
    PREPARE.call_once(|| {
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
        ctrlc::set_handler(end_all).expect("no other handler is set");
    });
    let mut groups = groups();
    let child = command.process_group(0).spawn()?;
    groups.push(Pid::from_child(&child));
    Ok(child)
}

/// The lock is kept to the end, so that no program starts meanwhile, and none is taken to have crashed.
fn end_all() {
    let groups = groups();
    for &group in groups.iter() {
        kill_process_group(group, Signal::KILL).ok();
    }
    end_strays();
    std::process::exit(INTERRUPTED);
}

/// Gives its exit status, in words.
pub(super) fn end(child: &mut Child) -> String {
    let (mut groups, group) = (groups(), Pid::from_child(child));
    if groups.contains(&group) {
        kill_process_group(group, Signal::KILL).ok();
        // It may have left its own group.
        child.kill().ok();
    }
    let status = child.wait().map_or_else(|cause| cause.to_string(), |status| status.to_string());
    groups.retain(|other| *other != group);
    if groups.is_empty() {
        end_strays();
    }
    status
}

/// A process that has left its group comes to us once its parent has gone. Only Linux does that.
fn end_strays() {
    #[cfg(target_os = "linux")]
    loop {
        use rustix::process::{WaitOptions, kill_process, waitpid};
        let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
        let lists = threads
            .filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok());
        let list = lists.collect::<Vec<_>>().join(" ");
        let strays = list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?));
        let ended = strays.filter(|&stray| {
            kill_process(stray, Signal::KILL).is_ok()
                && waitpid(Some(stray), WaitOptions::empty()).is_ok()
        });
        if ended.count() == 0 {
            return;
        }
    }
}
