//! What the host does about players who lag or are away.

use asobiba_core::{Act, FrameGame, Input, KeyChange};

use super::Host;
use crate::{
    Audience, Status,
    hosted_player::has_stopped,
    timing::{GRACE, LAG_BUDGET, Millis, SILENCE, STALL, Start},
};

impl<G: FrameGame> Host<G> {
    pub(super) fn set_time(&mut self, now: Millis) {
        let gap = now.saturating_sub(self.now);
        self.now += gap;
        if gap > STALL && !self.is_over() {
            // Clients wait until a fresh update has reached them.
            self.excused_until = self.clock() + GRACE;
            for player in &mut self.players {
                player.last_message_at += gap;
                player.away_since = player.away_since.map(|since| since + gap);
            }
        }
    }

    /// Runs a side whose lag budget is spent up to the present, with no keys.
    pub(super) fn run_without_player(&mut self, seat: usize) {
        let frame = self.sides[seat].frame();
        let release = |&key| Input { frame, act: Act::Key(KeyChange::release(key)) };
        let is_released = std::mem::replace(&mut self.players[seat].needs_snapshot, true);
        let mut inputs = Vec::from_iter(G::KEYS.iter().filter(|_| !is_released).map(release));
        while self.sides[seat].frame() < self.clock() && !has_stopped(&self.sides[seat]) {
            let side = &self.sides[seat];
            inputs.extend(side.seeable().map(|act| Input { frame: side.frame(), act }));
            self.step(seat, &std::mem::take(&mut inputs));
        }
        self.publish(seat);
        let player = &mut self.players[seat];
        player.lag_budget = 0;
        player.epoch += 1;
        // Someone who is away gets one snapshot when they are back, and not four a second.
        if player.away_since.is_none() {
            self.send_snapshot(Audience::Seat(seat));
        }
    }

    pub(super) fn mark_away(&mut self, seat: usize) {
        let player = &mut self.players[seat];
        player.away_since.get_or_insert(self.now);
        if std::mem::take(&mut player.may_pause) {
            player.is_pausing = true;
            player.lag_budget = LAG_BUDGET;
        }
    }

    pub(super) fn mark_present(&mut self, seat: usize) {
        let player = &mut self.players[seat];
        player.last_message_at = self.now;
        player.away_since = None;
        player.is_pausing = false;
        if player.needs_snapshot {
            self.send_snapshot(Audience::Seat(seat));
        }
    }

    pub(super) fn enforce_deadlines(&mut self) {
        for seat in 0..self.sides.len() {
            if self.drivers[seat].is_none()
                && self.players[seat].last_message_at + SILENCE < self.now
            {
                self.mark_away(seat);
            }
        }
        if self.is_duel() {
            self.wait_for_absent_player();
        }
        let clock = self.clock();
        for seat in 0..self.sides.len() {
            let side = &self.sides[seat];
            let deadline =
                side.frame().max(self.excused_until) + GRACE + self.players[seat].lag_budget;
            if deadline < clock && !has_stopped(side) && self.drivers[seat].is_none() {
                self.run_without_player(seat);
            }
        }
    }

    /// Pauses a duel for a player who is away, and resumes or ends it.
    fn wait_for_absent_player(&mut self) {
        let deadline =
            |seat: usize| Some((self.players[seat].away_since? + self.timeouts.forfeit, seat));
        let away = (0..2).filter_map(deadline);
        if let Some((_, seat)) = away.clone().min().filter(|&(until, _)| until <= self.now) {
            return self.finish(self.common_frames(), Some(seat));
        }
        match (away.filter(|&(_, seat)| self.players[seat].is_pausing).min(), &self.status) {
            (Some((until, seat)), status) if *status != (Status::Paused { seat, until }) => {
                self.broadcast(Status::Paused { seat, until });
            }
            // The clock restarts at the slower side's frame. The other side waits for it, so
            // neither jumps.
            (None, Status::Paused { .. }) => {
                let at = self.now + self.timeouts.countdown;
                self.broadcast(Status::Running(Start { at, frame: self.common_frames() }));
            }
            _ => {}
        }
    }
}
