//! `wakka generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::ops::RangeInclusive;

use clap::builder::RangedI64ValueParser;

use super::{CommandResult, Failure};
use crate::tools::generator::{HEIGHTS, WIDTHS, generate};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Args {
    /// The same seed and size give the same maze [default: a random one, shown in the title]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// In tiles, from 18 to 256
    #[arg(long, value_name = "W", default_value_t = 28, value_parser = within(WIDTHS))]
    width: i32,
    /// In tiles, from 15 to 256
    #[arg(long, value_name = "H", default_value_t = 31, value_parser = within(HEIGHTS))]
    height: i32,
}

fn within(range: RangeInclusive<i32>) -> RangedI64ValueParser<i32> {
    RangedI64ValueParser::new().range(i64::from(*range.start())..=i64::from(*range.end()))
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
    let map = generate(seed, args.width, args.height)
        .map_err(|refusal| Failure::Refused(format!("error: {refusal}")))?;
    Ok(out.write_all(map.as_bytes())?)
}
