//! Every native test from outside the library, as one program, since each program is slow to link.

mod arcade_traces;
mod cli;
mod golden;
mod layers;
mod manual;
#[cfg(unix)]
mod scripts;
mod shared_files;
mod support;
mod trace;
