//! Running steps side by side, each once the steps that it needs have passed.

use std::{
    io::{self, Read, Write},
    process::Command,
    sync::OnceLock,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};

pub(super) struct Step {
    pub(super) name: &'static str,
    /// It is skipped if one of these steps fails.
    pub(super) needs: Vec<&'static str>,
    /// It waits for these steps too, but runs whatever their result.
    pub(super) after: Vec<&'static str>,
    pub(super) command: Command,
}

impl Step {
    pub(super) fn new(name: &'static str, command: Command) -> Self {
        Self { name, needs: Vec::new(), after: Vec::new(), command }
    }

    pub(super) fn needs(mut self, step: &'static str) -> Self {
        self.needs.push(step);
        self
    }

    pub(super) fn after(mut self, step: &'static str) -> Self {
        self.after.push(step);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Passed,
    Failed,
    Skipped,
}

/// Runs all the steps, prints each one's output as it ends, and ends with a table of their times.
pub(super) fn run_all(steps: Vec<Step>) -> Result<()> {
    let start = Instant::now();
    let results = run(steps);
    eprintln!();
    for (name, status, time) in &results {
        eprintln!("{:>5} s  {:<8}{name}", time.as_secs(), format!("{status:?}"));
    }
    eprintln!("{:>5} s  in all", start.elapsed().as_secs());
    let failed = results.iter().filter(|(_, status, _)| *status == Status::Failed);
    let failed = Vec::from_iter(failed.map(|(name, ..)| *name));
    ensure!(failed.is_empty(), "these steps failed: {}", failed.join(", "));
    Ok(())
}

fn run(steps: Vec<Step>) -> Vec<(&'static str, Status, Duration)> {
    let statuses = Vec::from_iter(steps.iter().map(|step| (step.name, OnceLock::new())));
    let status_of = |wanted: &str| {
        let found = statuses.iter().find(|(name, _)| *name == wanted);
        &found.expect("a step names only steps of the same list").1
    };
    let run_step = |step: Step| {
        for earlier in &step.after {
            status_of(earlier).wait();
        }
        let can_run = step.needs.iter().all(|need| *status_of(need).wait() == Status::Passed);
        let start = Instant::now();
        let status = if can_run { run_command(step.name, step.command) } else { Status::Skipped };
        status_of(step.name).get_or_init(|| status);
        (step.name, status, start.elapsed())
    };
    thread::scope(|scope| {
        let threads = Vec::from_iter(steps.into_iter().map(|step| scope.spawn(|| run_step(step))));
        threads.into_iter().map(|thread| thread.join().expect("no step panics")).collect()
    })
}

/// The output is held back until the command ends, so that two steps' lines are never mixed.
fn run_command(name: &str, command: Command) -> Status {
    eprintln!("== {name}: started");
    let start = Instant::now();
    let (has_passed, output) =
        capture(command).unwrap_or_else(|error| (false, format!("{error}\n").into()));
    let (status, word) =
        if has_passed { (Status::Passed, "passed") } else { (Status::Failed, "FAILED") };
    let mut stderr = io::stderr().lock();
    _ = writeln!(stderr, "== {name}: {word} in {} s", start.elapsed().as_secs());
    _ = stderr.write_all(&output);
    status
}

/// Returns whether the command succeeded, and all that it printed.
fn capture(mut command: Command) -> io::Result<(bool, Vec<u8>)> {
    let (mut reader, writer) = io::pipe()?;
    let mut child = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The command holds the pipe's writing end, which must close before reading can end.
    drop(command);
    let mut output = Vec::new();
    reader.read_to_end(&mut output)?;
    Ok((child.wait()?.success(), output))
}

#[cfg(test)]
mod tests {
    use super::{Status::*, *};
    use crate::process::command;

    fn steps() -> Vec<Step> {
        vec![
            Step::new("needs a failure", command("true")).needs("fails"),
            Step::new("needs a skipped step", command("true")).needs("needs a failure"),
            Step::new("follows a failure", command("true")).after("fails"),
            Step::new("fails", command("false")),
            Step::new("is missing", command("no-such-program")),
        ]
    }

    #[test]
    fn a_failure_skips_only_the_steps_that_need_it() {
        let statuses = Vec::from_iter(run(steps()).into_iter().map(|(_, status, _)| status));
        assert_eq!(statuses, [Skipped, Skipped, Passed, Failed, Failed]);
    }

    #[test]
    fn the_run_fails_with_the_names_of_the_failed_steps() {
        let error = run_all(steps()).unwrap_err();
        assert_eq!(error.to_string(), "these steps failed: fails, is missing");
    }
}
