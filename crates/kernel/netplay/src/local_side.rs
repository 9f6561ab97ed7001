//! The player's own side on a client, which runs without waiting for the host.

use asobiba_core::{Act, Frame, FrameGame, Input, KeyChange, Side};

use crate::{
    Report,
    hosted_player::has_stopped,
    timing::{CHECKSUM_INTERVAL, GRACE, REPORT_INTERVAL, SPARE_PIECES},
};

/// While catching up, reports are this far apart, so as not to flood the host.
const LONGEST_REPORT: Frame = 4 * REPORT_INTERVAL;

pub(crate) struct LocalSide<K> {
    pub(crate) seat: usize,
    /// The side's frame in the last snapshot.
    pub(crate) first_frame: Frame,
    /// The host's frame in its last message.
    pub(crate) update_frame: Frame,
    /// The inputs that have not been reported yet, including the next frame's keys.
    report: Report<K>,
    checksum_frame: Frame,
}

impl<K: Copy + PartialEq> LocalSide<K> {
    pub(crate) fn new(
        seat: usize,
        round: u32,
        epoch: u32,
        frame: Frame,
        update_frame: Frame,
    ) -> Self {
        let report = Report { round, epoch, through: frame, inputs: Vec::new(), checksum: None };
        Self { seat, first_frame: frame, update_frame, report, checksum_frame: frame }
    }

    pub(crate) fn key(&mut self, frame: Frame, change: KeyChange<K>) {
        self.report.inputs.push(Input { frame, act: Act::Key(change) });
    }

    /// Sets the change of target in the next frame, in place of any earlier one.
    pub(crate) fn retarget(&mut self, frame: Frame, act: Option<Act<K>>) {
        let is_replaced =
            |input: &Input<K>| input.frame == frame && matches!(input.act, Act::Target(_));
        self.report.inputs.retain(|input| !is_replaced(input));
        self.report.inputs.extend(act.map(|act| Input { frame, act }));
    }

    /// Returns the next frame's inputs. Without a recent update, an attack that the host already
    /// counts may be on its way, so the side must not begin another turn.
    pub(crate) fn next_inputs<G: FrameGame<Key = K>>(
        &self,
        side: &Side<G>,
        pieces: usize,
    ) -> Vec<Input<K>> {
        let frame = side.frame();
        let must_wait = frame > self.update_frame + GRACE || pieces <= side.shown();
        let mut inputs = Input::since(&self.report.inputs, frame).to_vec();
        inputs.extend(side.seeable().map(|act| Input { frame, act }));
        if must_wait {
            inputs.push(Input { frame, act: Act::Wait });
        }
        inputs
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
            let frame = side.frame();
            let placed = side.game().placed();
            let mut inputs = self.next_inputs(side, pieces.len());
            let is_short_of_pieces = pieces.len() < side.shown() + SPARE_PIECES;
            let has_attacked = !side.step(&inputs, pieces, events).is_empty();
            // A wait that delayed nothing is dropped, since it would only use up the lag budget.
            inputs.retain(|input| input.act != Act::Wait || side.game().is_waiting());
            self.report.inputs.retain(|input| input.frame < frame);
            self.report.inputs.extend(inputs);

            let interval = if side.frame() == frames { REPORT_INTERVAL } else { LONGEST_REPORT };
            let is_due = side.frame() / interval > self.report.through / interval;
            let needs_pieces = is_short_of_pieces && side.game().placed() > placed;
            if is_due || has_attacked || needs_pieces || has_stopped(side) {
                reports.push(self.take_report(side));
            }
        }
        reports
    }

    fn take_report<G: FrameGame<Key = K>>(&mut self, side: &Side<G>) -> Report<K> {
        self.report.through = side.frame();
        let has_checksum = side.frame() >= self.checksum_frame + CHECKSUM_INTERVAL;
        if has_checksum {
            self.checksum_frame = side.frame();
        }
        let inputs = std::mem::take(&mut self.report.inputs);
        Report { inputs, checksum: has_checksum.then(|| side.checksum()), ..self.report }
    }
}
