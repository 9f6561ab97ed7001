//! A player's own side, which runs without waiting for the host.

use asobiba_core::{Act, Frame, FrameGame, Input, KeyChange, Side};

use crate::{
    Report,
    hosted_player::has_stopped,
    timing::{CHECKSUM_INTERVAL, GRACE, REPORT_INTERVAL},
};

/// While catching up, reports are this far apart, so as not to flood the host.
const LONGEST_REPORT: Frame = 30;

pub(crate) struct Own<K> {
    pub(crate) seat: usize,
    /// Where the snapshot left the side.
    pub(crate) first_frame: Frame,
    /// The host's frame in its last message.
    pub(crate) news_frame: Frame,
    /// What is not reported yet, the coming frame's keys included.
    report: Report<K>,
    checked: Frame,
}

impl<K: Copy + PartialEq> Own<K> {
    pub(crate) fn new(
        seat: usize,
        round: u32,
        epoch: u32,
        frame: Frame,
        news_frame: Frame,
    ) -> Self {
        let report = Report { round, epoch, through: frame, inputs: Vec::new(), checksum: None };
        Self { seat, first_frame: frame, news_frame, report, checked: frame }
    }

    pub(crate) fn key(&mut self, frame: Frame, change: KeyChange<K>) {
        self.report.inputs.push(Input { frame, act: Act::Key(change) });
    }

    /// The coming frame's inputs. Without recent news an attack may be on its way that the host
    /// already counts, so the side must not begin another turn.
    pub(crate) fn coming<G: FrameGame<Key = K>>(
        &self,
        side: &Side<G>,
        pieces: usize,
    ) -> Vec<Input<K>> {
        let frame = side.frame();
        let must_wait = frame > self.news_frame + GRACE || pieces <= side.shown();
        let acts = side.seeable().map(Act::Seen).into_iter().chain(must_wait.then_some(Act::Wait));
        let keys = Input::since(&self.report.inputs, frame).iter().copied();
        keys.chain(acts.map(|act| Input { frame, act })).collect()
    }

    /// Runs the side until it has run `frames`, and returns the reports that are due.
    pub(crate) fn advance<G: FrameGame<Key = K>>(
        &mut self,
        side: &mut Side<G>,
        frames: Frame,
        pieces: &[G::Piece],
        events: &mut Vec<G::Event>,
    ) -> Vec<Report<K>> {
        let mut reports = Vec::new();
        while side.frame() < frames && !has_stopped(side) {
            let (frame, placed) = (side.frame(), side.game().placed());
            let mut inputs = self.coming(side, pieces.len());
            side.step(&inputs, pieces, events);
            // A wait that held nothing up changed nothing, and would only be billed.
            inputs.retain(|input| input.act != Act::Wait || side.game().is_waiting());
            self.report.inputs.retain(|input| input.frame < frame);
            self.report.inputs.extend(inputs);

            let interval = if side.frame() == frames { REPORT_INTERVAL } else { LONGEST_REPORT };
            let is_due = side.frame() >= self.report.through + interval;
            if is_due || side.game().placed() > placed || has_stopped(side) {
                reports.push(self.take_report(side));
            }
        }
        reports
    }

    fn take_report<G: FrameGame<Key = K>>(&mut self, side: &Side<G>) -> Report<K> {
        self.report.through = side.frame();
        let checks = side.frame() >= self.checked + CHECKSUM_INTERVAL;
        if checks {
            self.checked = side.frame();
        }
        let inputs = std::mem::take(&mut self.report.inputs);
        Report { inputs, checksum: checks.then(|| side.checksum()), ..self.report }
    }
}
