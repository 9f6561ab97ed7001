//! `asobiba record review`.

use std::{fmt::Write, path::PathBuf};

use anyhow::{Result, ensure};
use asobiba_core::{FRAMES_PER_SECOND, Frame, share_out};
use asobiba_games::{Opened, find_study, json_for_terminals};
use asobiba_review::{Advice, GameJson, Report, Study, Turn, Verdict};
use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::json;

use crate::{record, resources::Threads};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A record or a kifu, or - for standard input
    file: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Only this seat's moves, from 0
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct SeatReview<'a> {
    seat: usize,
    name: &'a str,
    #[serde(flatten)]
    report: Report,
    moves: Vec<MoveReview>,
}

#[derive(Serialize)]
struct MoveReview {
    number: usize,
    frame: Frame,
    /// This is `None` for a move that is skipped.
    verdict: Option<Verdict<GameJson>>,
    /// The advice's reason in words.
    text: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<String> {
    let record = record::open(&args.file)?;
    let is_wanted = |seat: &usize| args.seat.is_none_or(|only| only == *seat);
    let seats = Vec::from_iter((0..record.players.len()).filter(is_wanted));
    ensure!(!seats.is_empty(), "this record has no seat {}", args.seat.unwrap_or(0));
    let turns = turns_of(&record, &seats)?;
    let verdicts = judge(&turns, &args.threads);
    let review = |seat: usize| {
        let own = || {
            turns
                .iter()
                .map(|(_, turn)| turn)
                .zip(&verdicts)
                .filter(move |(turn, _)| turn.seat == seat)
        };
        let report = Report::new(&Vec::from_iter(own().map(|(_, verdict)| verdict.clone())));
        let moves = own().map(|(&Turn { number, frame, .. }, verdict)| {
            let advice = verdict.as_ref().and_then(|verdict| verdict.advice.as_ref());
            let text = advice.map(|advice| advice.reason.english.clone());
            let verdict = verdict.clone().map(|verdict| verdict.map_reason(|reason| reason.value));
            MoveReview { number, frame, verdict, text }
        });
        SeatReview { seat, name: &record.players[seat].name, report, moves: moves.collect() }
    };
    let reviews = Vec::from_iter(seats.into_iter().map(review));
    if args.json {
        let json = json!({ "game": record.game.info.name, "seats": reviews });
        return Ok(json_for_terminals(&json.to_string()) + "\n");
    }
    let text =
        |review: &SeatReview| describe(&record::name_of(&record.players[review.seat]), review);
    Ok(reviews.iter().map(text).collect::<Result<Vec<_>, _>>()?.join("\n"))
}

/// Returns those seats' turns, each with the study that judges it.
fn turns_of(record: &Opened, seats: &[usize]) -> Result<Vec<(&'static Study, Turn)>> {
    let read = |record: &Opened| {
        let study = find_study(record.game.info.name)?;
        Ok::<_, anyhow::Error>(
            study.turns(&record.replay.body())?.into_iter().map(move |turn| (study, turn)),
        )
    };
    let mut turns = Vec::new();
    for &seat in seats {
        let Some(excerpt) = record.excerpt(seat)? else {
            return Ok(read(record)?.filter(|(_, turn)| seats.contains(&turn.seat)).collect());
        };
        turns.extend(read(&excerpt)?.map(|(study, turn)| (study, Turn { seat, ..turn })));
    }
    Ok(turns)
}

/// Judges the turns in parallel. A turn is skipped if it is unclear, or if its position is impossible.
fn judge(turns: &[(&Study, Turn)], threads: &Threads) -> Vec<Option<Verdict>> {
    let (mut verdicts, bar) = (vec![None; turns.len()], ProgressBar::new(turns.len() as u64));
    share_out(threads.count, turns.iter().zip(&mut verdicts), |jobs| {
        for ((study, turn), verdict) in jobs {
            *verdict = turn.decision.as_ref().and_then(|decision| study.judge(decision).ok());
            bar.inc(1);
        }
    });
    bar.finish_and_clear();
    verdicts
}

fn describe(name: &str, SeatReview { report, moves, .. }: &SeatReview) -> Result<String> {
    let mut text = match report.accuracy {
        Some(tenths) => format!("{name}: accuracy {}.{}%\n", tenths / 10, tenths % 10),
        None => format!("{name}: no choice to judge\n"),
    };
    for MoveReview { number, frame, verdict, text: reason } in moves {
        let seconds = frame / FRAMES_PER_SECOND;
        let star = if report.moments.contains(number) { '*' } else { ' ' };
        write!(text, "{star}{number:>4} {:>3}:{:02}  ", seconds / 60, seconds % 60)?;
        let Some(Verdict { grade, outlook, played, advice, .. }) = verdict else {
            writeln!(text, "skipped: the record does not show this move for certain")?;
            continue;
        };
        write!(text, "{:<16} {:>3}%  {}", played.name, (outlook + 5) / 10, grade.name())?;
        if let (Some(Advice { line, .. }), Some(reason)) = (advice, reason) {
            let names = Vec::from_iter(line.iter().map(|step| step.name.as_str()));
            write!(text, ": {reason}. Better: {}", names.join(", "))?;
        }
        text.push('\n');
    }
    Ok(text)
}
