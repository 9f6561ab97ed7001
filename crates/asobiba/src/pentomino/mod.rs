//! `asobiba pentomino`.

mod runner;
mod svg;

use std::{
    collections::HashSet,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anstyle::{Ansi256Color, Color};
use anyhow::{Context, Result, bail};
use asobiba_pentomino::{
    Error, PIECE_LETTERS, Placement, Puzzle, Search, Setup, boards, letter_of,
};
use serde_json::json;

use self::runner::Runner;
use crate::{input, json_lines, picture};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Count the solutions
    Count {
        #[command(flatten)]
        args: PuzzleArgs,
        /// Answer one JSON object a line from standard input
        #[arg(long, conflicts_with_all = ["board", "pieces", "no_flips"])]
        batch: bool,
    },
    /// Show a solution
    Solve {
        #[command(flatten)]
        args: PuzzleArgs,
        /// Show each distinct one
        #[arg(long)]
        all: bool,
        /// Write a picture
        #[arg(long, conflicts_with_all = ["json", "all"])]
        svg: bool,
    },
}

#[derive(clap::Args)]
pub(crate) struct PuzzleArgs {
    /// A board's name, a file of . and #, a link from the editor, or - for standard input
    #[arg(value_name = "FILE|NAME")]
    board: Option<PathBuf>,
    /// Letters of FILNPTUVWXYZo, and shapes such as ../.# with commas around them
    #[arg(long)]
    pieces: Option<String>,
    /// Pieces only turn
    #[arg(long)]
    no_flips: bool,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    runner: Runner,
}

impl PuzzleArgs {
    fn puzzle(&self) -> Result<Puzzle> {
        let names = || Vec::from_iter(boards().map(|entry| entry.name)).join(", ");
        let path =
            self.board.as_ref().with_context(|| format!("give a file, or one of {}", names()))?;
        let word = path.to_string_lossy();
        let given = if word == "-" || path.exists() && !path.is_dir() {
            let text = input::read_text(path, input::MAX_BYTES)?;
            puzzle_in_link(&text)
                .unwrap_or_else(|| self.parse_board(&text))
                .with_context(|| format!("{path:?}"))?
        } else {
            let unknown = || format!("{path:?} is no file, nor one of {}", names());
            Puzzle::named(&word)
                .map(Ok)
                .or_else(|| puzzle_in_link(&word))
                .with_context(unknown)??
        };
        let Setup { board, pieces, flips, fixed } = given.into();
        let pieces = self.pieces.clone().or(pieces);
        let puzzle =
            Puzzle::try_from(Setup { board, pieces, flips: flips && !self.no_flips, fixed })?;
        puzzle.check_area()?;
        Ok(puzzle)
    }

    fn parse_board(&self, text: &str) -> Result<Puzzle, Error> {
        let (puzzle, mark) = Puzzle::from_text(text, self.pieces.as_deref())?;
        if mark != '.' {
            _ = writeln!(io::stderr(), "Reading each {mark} as a cell to fill.");
        }
        Ok(puzzle)
    }
}

/// Returns the puzzle of one of the site's links, which may be surrounded by other text.
fn puzzle_in_link(text: &str) -> Option<Result<Puzzle, Error>> {
    let parameter = |name: &str| {
        ['?', '&'].iter().find_map(|mark| Some(text.split_once(&format!("{mark}{name}="))?.1))
    };
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let named = || Puzzle::named(parameter("board")?.split(|c| !is_in_name(c)).next()?);
    named().map(Ok).or_else(|| parameter("p").map(Puzzle::from_link))
}

pub(crate) fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Count { args, batch: true } => {
            json_lines::serve(io::stdin(), |puzzle: Puzzle| args.runner.count(&puzzle))
        }
        Command::Count { args, batch: false } => {
            let puzzle = args.puzzle()?;
            let count = args.runner.interruptible()?.count(&puzzle)?;
            match args.json {
                true => json_lines::print(&count)?,
                false => writeln!(
                    io::stdout(),
                    "{} solutions, {} distinct",
                    count.total,
                    count.distinct
                )?,
            }
            Ok(ExitCode::SUCCESS)
        }
        Command::Solve { args, all, svg } => solve(&args, all, svg),
    }
}

fn solve(args: &PuzzleArgs, all: bool, as_svg: bool) -> Result<ExitCode> {
    let (puzzle, mut keys) = (args.puzzle()?, HashSet::new());
    args.runner.interruptible()?.run(&mut Search::listing(&puzzle), |solution| {
        let (solution, is_first) = ([puzzle.fixed(), &solution].concat(), keys.is_empty());
        if keys.insert(puzzle.key_of(&solution)) {
            let rows = rows(&puzzle, &solution);
            let text = match (as_svg, args.json) {
                (true, _) => svg::draw(&puzzle, &solution),
                (_, true) => format!("{}\n", json!({ "solution": rows })),
                _ => format!(
                    "{}{}",
                    if is_first { "" } else { "\n" },
                    picture::draw(&rows, colour_of)
                ),
            };
            anstream::stdout().write_all(text.as_bytes())?;
        }
        Ok(all)
    })?;
    match (keys.is_empty(), args.json) {
        (true, true) => json_lines::print(&json!({ "solution": null }))?,
        (true, false) => bail!("the puzzle has no solution"),
        (false, _) => {}
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes a solution as rows of letters. A piece that has no letter, or whose letter is taken, gets
/// a spare mark.
fn rows(puzzle: &Puzzle, solution: &[Placement]) -> Vec<String> {
    let mut spare = ('a'..='z')
        .chain('0'..='9')
        .chain('A'..='Z')
        .chain("@%&*+=?$!^~<>:;".chars())
        .filter(|&mark| !PIECE_LETTERS.contains(mark));
    let mut marks = Vec::new();
    for piece in puzzle.pieces() {
        marks.extend(
            letter_of(piece).filter(|letter| !marks.contains(letter)).or_else(|| spare.next()),
        );
    }
    let owners = puzzle.owners(solution);
    puzzle.board().rows_with(|cell| owners[cell].map_or('.', |piece| marks[piece]))
}

fn colour_of(mark: char) -> Option<Color> {
    const COLOURS: [u8; 13] = [196, 39, 208, 135, 205, 34, 178, 27, 43, 161, 106, 99, 130];
    let at = PIECE_LETTERS.find(mark).unwrap_or(mark as usize % COLOURS.len());
    (mark != '#').then(|| Ansi256Color(COLOURS[at]).into())
}
