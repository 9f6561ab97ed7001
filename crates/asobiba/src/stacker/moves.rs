//! `asobiba stacker placements` and `perft`.

use std::{
    io::{self, Write},
    num::NonZero,
    process::ExitCode,
};

use anyhow::{Result, ensure};
use asobiba_stacker::{Board, Kicks, Matrix, Piece};
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::json;

use crate::json_lines;

/// Each further piece makes a count about 35 times slower, so ten pieces take days.
const MAX_QUEUE: usize = 10;
/// The boards after this many pieces are shared out among the threads.
const SHARED_PLIES: usize = 2;

#[derive(Deserialize)]
struct Request {
    board: Matrix,
    piece: Piece,
}

pub(super) fn placements() -> Result<ExitCode> {
    json_lines::serve(io::stdin(), |Request { board, piece }| {
        Ok(json!({ "placements": board.board().perft(&[piece]) }))
    })
}

pub(super) fn perft(queue: &str, threads: NonZero<usize>) -> Result<ExitCode> {
    let queue = Piece::queue(queue)?;
    ensure!(
        queue.len() <= MAX_QUEUE,
        "a queue has at most {MAX_QUEUE} pieces, not {}",
        queue.len()
    );
    let (first, rest) = queue.split_at(queue.len().min(SHARED_PLIES));
    let boards = first.iter().fold(vec![Board::default()], |boards, &piece| {
        boards.into_iter().flat_map(|board| children(board, piece)).collect()
    });
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build()?;
    let count: u64 = pool.install(|| boards.par_iter().map(|board| board.perft(rest)).sum());
    writeln!(io::stdout(), "{count}")?;
    Ok(ExitCode::SUCCESS)
}

fn children(board: Board, piece: Piece) -> impl Iterator<Item = Board> {
    board.moves(piece, Kicks::Srs).into_iter().map(move |found| {
        let mut after = board;
        after.place(found.pose);
        after
    })
}
