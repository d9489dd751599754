//! `wakka daily`.

use std::io::Write;

use jiff::Zoned;
use jiff::civil::Date;
use serde_json::json;

use super::{CommandResult, Failure};
use crate::tools::daily::Day;

#[derive(clap::Args)]
pub(super) struct Args {
    /// As in 2027-03-05 [default: today, in this machine's time zone]
    #[arg(value_parser = date)]
    date: Option<Date>,
    /// Print JSON, with the medals' scores beside the pack
    #[arg(long)]
    json: bool,
}

fn date(text: &str) -> Result<Date, String> {
    let date = text.parse().ok().filter(|date: &Date| date.year() > 0);
    date.ok_or_else(|| "write a date of the calendar as year-month-day, such as 2027-03-05".into())
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let date = args.date.unwrap_or_else(|| Zoned::now().date());
    let day = Day(date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32);
    if !args.json {
        return Ok(out.write_all(day.pack().as_bytes())?);
    }
    let medals = day.medals().map_err(|found| Failure::Refused(found[0].to_string()))?;
    Ok(writeln!(
        out,
        "{:#}",
        json!({ "date": date.to_string(), "medals": medals, "pack": day.pack() })
    )?)
}
