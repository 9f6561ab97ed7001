//! `asobiba stacker bot`.

use std::{io, num::NonZero, process::ExitCode};

use anyhow::Result;
use asobiba_games::printable;
use asobiba_stacker_engine::tbp::{Session, ToBot};

use crate::json_lines;

/// A frontend treats any `error` message as the end of the game, so a bad message is only logged.
pub(super) fn run(threads: NonZero<usize>, memory_bytes: usize) -> Result<ExitCode> {
    let mut session = Session::new(threads, memory_bytes);
    json_lines::print(&Session::info())?;
    for message in json_lines::read(io::stdin()) {
        let answer = match message? {
            Ok(ToBot::Quit) => break,
            message => message.and_then(|message| Ok(session.handle(message)?)),
        };
        match answer {
            Ok(Some(answer)) => json_lines::print(&answer)?,
            Ok(None) => {}
            Err(error) => {
                eprintln!("asobiba: a message was ignored: {}", printable(&format!("{error:#}")))
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
