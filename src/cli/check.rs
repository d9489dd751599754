//! `wakka check`.

use std::io::Write;

use super::{Failure, Outcome};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: &Args, _: &mut dyn Write) -> Outcome {
    Err(Failure::Refused("error: not written yet".into()))
}
