//! `asobiba puyo simulate`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anstyle::{AnsiColor, Color};
use anyhow::{Context, Result, anyhow, bail};
use asobiba_core::FrameGame;
use asobiba_games::link_of_another_game;
use asobiba_puyo::{Cell, Colour, Diagram, Field, POINTS_PER_GARBAGE, ParseError, Player, RuleSet};
use serde::{Deserialize, Serialize};

use super::rule_set_parser;
use crate::{input, json_lines, picture};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file with a field or a link (- for standard input), or a puyop, ishikawapuyo, Puyo Nexus,
    /// inosendo or pndsng link
    #[arg(value_name = "FILE|LINK", required_unless_present = "batch")]
    source: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Answer each line, {"field":[…]} or {"link":"…"}, of standard input or of FILE
    #[arg(long)]
    batch: bool,
    /// Under the classic rules, row 13 pops too
    #[arg(long, default_value = "tsu", value_parser = rule_set_parser())]
    rules: RuleSet,
}

#[derive(Deserialize)]
struct Request {
    field: Option<Field>,
    link: Option<String>,
    rules: Option<RuleSet>,
}

#[derive(Serialize)]
struct Report {
    field: Field,
    chain: u8,
    score: u32,
    after: Field,
}

impl Report {
    fn of(diagram: &Diagram, set: RuleSet) -> Self {
        let (after, total) = diagram.play(set);
        Self { field: diagram.field, chain: total.links, score: total.score, after }
    }
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let source = args.source.as_deref().unwrap_or("-".as_ref());
    if args.batch {
        return json_lines::serve(input::open(source)?, |request| answer(request, args.rules));
    }
    let diagram = read(source)?;
    let report = Report::of(&diagram, args.rules);
    if args.json {
        json_lines::print(&report)?;
    } else {
        write!(anstream::stdout(), "{}", describe(&report, diagram.moves.len()))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn answer(request: Request, usual_rules: RuleSet) -> Result<Report> {
    let diagram = match (request.field, request.link) {
        (Some(field), None) => Diagram { field, ..Diagram::default() },
        // A link has more than a field, so it wins if an earlier answer is passed back with it.
        (_, Some(link)) => Diagram::from_link(&link)
            .map_err(|cause| {
                link_of_another_game(&link, Player::NAME)
                    .map_or(cause.into(), |other| anyhow!("{other}"))
            })
            .context("link")?,
        (None, None) => bail!("a line needs a \"field\" or a \"link\""),
    };
    Ok(Report::of(&diagram, request.rules.unwrap_or(usual_rules)))
}

fn read(source: &Path) -> Result<Diagram> {
    let is_pasted =
        |text| Diagram::resembles_link(text) || link_of_another_game(text, Player::NAME).is_some();
    let text = match source.to_str() {
        Some(link) if is_pasted(link) && !source.exists() => link.into(),
        _ => input::read_notation(source, input::MAX_BYTES)?,
    };
    text.parse().map_err(|error: ParseError| match link_of_another_game(&text, Player::NAME) {
        Some(other) => anyhow!("line {}: {other}", error.line),
        None => error.into(),
    })
}

fn describe(report: &Report, moves: usize) -> String {
    let mut text = format!("Start:\n{}", draw(&report.field));
    if moves > 0 {
        text += &format!("\nMoves in the link: {moves}");
    }
    text += &match (report.chain, report.score) {
        (0, _) => "\nNothing pops.\n".into(),
        (chain, score) => {
            format!("\n{chain}-chain, {score} points, {} garbage\n", score / POINTS_PER_GARBAGE)
        }
    };
    if report.after != report.field {
        text += &format!("\nEnd:\n{}", draw(&report.after));
    }
    text
}

fn draw(field: &Field) -> String {
    picture::draw(&field.rows(), |letter| {
        let Cell::Puyo(colour) = Cell::from_letter(letter)? else { return None };
        Some(Color::Ansi(match colour {
            Colour::Red => AnsiColor::BrightRed,
            Colour::Green => AnsiColor::BrightGreen,
            Colour::Blue => AnsiColor::BrightBlue,
            Colour::Yellow => AnsiColor::BrightYellow,
            Colour::Purple => AnsiColor::BrightMagenta,
        }))
    })
}
