//! A bot that moves at random, as the player or as the ghosts.
//!
//!     cargo build --release --example starter_bot
//!     wakka arena default --pilot-command target/release/examples/starter_bot

use serde_json::Value;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut chance = oorandom::Rand32::new(0);
    for line in std::io::stdin().lines() {
        let message: Value = serde_json::from_str(&line?)?;
        if message["type"] == "start" {
            chance = oorandom::Rand32::new(message["seed"].as_u64().ok_or("no seed")?);
        } else if message["type"] == "decide" {
            let legal = message["legal"].as_array().ok_or("no legal moves")?;
            let choice = &legal[chance.rand_range(0..legal.len() as u32) as usize];
            println!("{}", choice.as_str().ok_or("not a letter")?);
        }
    }
    Ok(())
}
