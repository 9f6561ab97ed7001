//! `asobiba stacker fumen`.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use anstyle::{Ansi256Color, AnsiColor, Color};
use anyhow::{Result, anyhow};
use asobiba_core::FrameGame;
use asobiba_games::{link_of_another_game, printable};
use asobiba_stacker::{
    Piece,
    fumen::{Fumen, MAX_BYTES},
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{input, json_lines, picture};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A fumen, a link or a file that holds one, or - for standard input
    #[arg(required_unless_present = "batch", conflicts_with = "batch")]
    text: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Answer each line of standard input, such as {"fumen":"v115@vhAAgH"}
    #[arg(long)]
    batch: bool,
}

#[derive(Deserialize)]
struct Request {
    fumen: String,
}

/// If the text is another game's link, the error names the command that reads it.
fn parse(text: &str) -> Result<Fumen> {
    text.parse::<Fumen>().map_err(|error| {
        match link_of_another_game(text, asobiba_stacker::Player::NAME) {
            Some(other) => anyhow!("{other}"),
            None => error.into(),
        }
    })
}

pub(super) fn run(args: &Args) -> Result<ExitCode> {
    let fumen: Fumen = match args.text.as_deref() {
        None => {
            return json_lines::serve(io::stdin(), |Request { fumen }| {
                Ok(summarise(&parse(&fumen)?))
            });
        }
        Some(path) if path == "-" || Path::new(path).is_file() => {
            parse(&input::read_notation(Path::new(path), MAX_BYTES as u64)?)?
        }
        Some(text) => parse(text)?,
    };
    if args.json {
        json_lines::print(&summarise(&fumen))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut out = anstream::stdout();
    for (number, page) in (1..).zip(&fumen.pages) {
        write!(out, "Page {number} of {}", fumen.pages.len())?;
        if let Some(pose) = page.piece {
            write!(out, ", {} at {:?}", pose.piece, pose.cells())?;
        }
        let comment = printable(&page.comment);
        let colon = if comment.is_empty() { "" } else { ": " };
        write!(out, "{colon}{comment}\n{}", picture::draw(&page.board.text_rows(), colour_of))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn summarise(fumen: &Fumen) -> Value {
    json!({ "pages": fumen.pages.len(), "board": fumen.pages.first().map(|page| &page.board) })
}

fn colour_of(letter: char) -> Option<Color> {
    const ORANGE: Ansi256Color = Ansi256Color(208);
    Some(match Piece::from_letter(letter)? {
        Piece::I => AnsiColor::BrightCyan.into(),
        Piece::O => AnsiColor::BrightYellow.into(),
        Piece::T => AnsiColor::BrightMagenta.into(),
        Piece::S => AnsiColor::BrightGreen.into(),
        Piece::Z => AnsiColor::BrightRed.into(),
        Piece::J => AnsiColor::BrightBlue.into(),
        Piece::L => ORANGE.into(),
    })
}
