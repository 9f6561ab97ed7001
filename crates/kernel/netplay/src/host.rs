//! The authoritative end of one online round of a real-time game.

use asobiba_core::{
    Act, Attack, Deck, Frame, FrameGame, IncomingAttack, Input, KeyChange, Record, Seed, Setup,
    Side,
};

use crate::{
    Audience, ClientPacket, HostPacket, Report, RoundHost, RoundResult, Snapshot, Status,
    Violation, decode, encode,
    feed::Feed,
    hosted_player::{HostedPlayer, has_stopped},
    timing::{
        GRACE, HostTimeouts, LAG_BUDGET, MAX_AHEAD, Millis, RELAY_INTERVAL, SILENCE, STALL, Start,
        UPDATE_INTERVAL,
    },
};

/// Runs both sides of a round from their players' reports, and decides the attacks and the result.
/// Drive it through [`RoundHost`].
pub struct Host<G: FrameGame> {
    round: u32,
    setup: Setup<G>,
    deck: Deck<G>,
    seats: [HostedPlayer<G>; 2],
    status: Status,
    feeds: [Feed; 3],
    timeouts: HostTimeouts,
    now: Millis,
    /// Lateness before this frame uses no lag budget, because the host itself caused it.
    excused_until: Frame,
    desyncs: u32,
    messages: Vec<(Audience, Vec<u8>)>,
    record: Option<Record<G>>,
}

impl<G: FrameGame> Host<G> {
    /// Starts the countdown, with both players present. `round` is the round's number in its room.
    pub fn new(
        round: u32,
        rules: G::Rules,
        seats: [G::PlayerOptions; 2],
        seed: Seed,
        timeouts: HostTimeouts,
        now: Millis,
    ) -> Self {
        let mut deck = Deck::new(&rules, seed);
        let mut seat =
            |seat| HostedPlayer::new(Side::new(&rules, seat, deck.pieces(G::PREVIEWS)), now);
        let mut host = Self {
            round,
            seats: seats.each_ref().map(&mut seat),
            setup: Setup { rules, seats: seats.into(), seed },
            deck,
            status: Status::Running(Start { at: now + timeouts.countdown, frame: 0 }),
            feeds: Audience::ALL_OF_TWO_SEATS.map(|audience| Feed::new(audience, now)),
            now,
            timeouts,
            excused_until: 0,
            desyncs: 0,
            messages: Vec::new(),
            record: None,
        };
        host.broadcast(host.status);
        host
    }

    fn is_over(&self) -> bool {
        matches!(self.status, Status::Over { .. })
    }

    /// Returns how many frames both sides have run.
    fn common_frames(&self) -> Frame {
        self.seats[0].side.frame().min(self.seats[1].side.frame())
    }

    fn clock(&self) -> Frame {
        match self.status {
            Status::Running(start) => start.frames(self.now),
            _ => self.common_frames(),
        }
    }

    fn set_time(&mut self, now: Millis) {
        let gap = now.saturating_sub(self.now);
        self.now += gap;
        if gap > STALL {
            // Clients wait until a fresh update has reached them.
            self.excused_until = self.clock() + GRACE;
            for seat in &mut self.seats {
                seat.last_message_at += gap;
                seat.away_since = seat.away_since.map(|since| since + gap);
            }
        }
    }

    fn accept(&mut self, number: usize, report: &Report<G::Key>) -> Result<(), Violation> {
        let clock = self.clock();
        let seat = &self.seats[number];
        let is_current = (report.round, report.epoch) == (self.round, seat.epoch);
        if !is_current || !matches!(self.status, Status::Running(_)) {
            return Ok(());
        }
        let frames = seat.side.frame()..report.through;
        let is_inside = report.inputs.iter().all(|input| frames.contains(&input.frame));
        if frames.is_empty() || !is_inside || !report.inputs.is_sorted_by_key(|input| input.frame) {
            return Err(Violation::Order);
        }
        if report.through > clock + MAX_AHEAD {
            self.send_snapshot(Audience::Seat(number));
            return Ok(());
        }
        for frame in frames {
            let seat = &mut self.seats[number];
            let inputs = Input::at(&report.inputs, frame);
            if has_stopped(&seat.side) {
                break;
            }
            seat.check(inputs)?;
            let is_slow = frame + GRACE < clock || inputs.iter().any(|i| i.act == Act::Wait);
            if is_slow && frame >= self.excused_until {
                if seat.lag_budget == 0 {
                    self.run_without_player(number);
                    return Ok(());
                }
                seat.lag_budget -= 1;
            }
            self.step(number, inputs);
        }
        if report.checksum.is_some_and(|sum| sum != self.seats[number].side.checksum()) {
            self.desyncs += 1;
            self.send_snapshot(Audience::Seat(number));
        }
        Ok(())
    }

    fn step(&mut self, number: usize, inputs: &[Input<G::Key>]) {
        let seat = &mut self.seats[number];
        let frame = seat.side.frame();
        if let Some(schedule) = seat.step(inputs, self.deck.pieces(seat.side.wanted())) {
            let attack = Attack { schedule, pattern: self.deck.pattern(number) };
            let clock = self.clock();
            let target = &mut self.seats[1 - number];
            target.receive_attack(
                IncomingAttack { number: target.side.delivered() + 1, frame, attack },
                clock,
            );
        }
    }

    /// Runs a side whose lag budget is spent up to the present with no keys, and sends its player a
    /// snapshot.
    fn run_without_player(&mut self, number: usize) {
        let frame = self.seats[number].side.frame();
        let release = |&key| Input { frame, act: Act::Key(KeyChange::release(key)) };
        let mut inputs: Vec<_> = G::KEYS.iter().map(release).collect();
        while self.seats[number].side.frame() < self.clock()
            && !has_stopped(&self.seats[number].side)
        {
            self.step(number, &std::mem::take(&mut inputs));
        }
        self.seats[number].lag_budget = 0;
        self.send_snapshot(Audience::Seat(number));
    }

    fn mark_away(&mut self, number: usize) {
        let seat = &mut self.seats[number];
        seat.away_since.get_or_insert(self.now);
        if std::mem::take(&mut seat.may_pause) {
            seat.is_pausing = true;
            seat.lag_budget = LAG_BUDGET;
        }
    }

    fn mark_present(&mut self, number: usize) {
        let seat = &mut self.seats[number];
        seat.last_message_at = self.now;
        seat.away_since = None;
        seat.is_pausing = false;
    }

    fn enforce_deadlines(&mut self) {
        let forfeit = self.timeouts.forfeit;
        let deadline = |seat: &HostedPlayer<G>| seat.away_since.map(|since| since + forfeit);
        for number in 0..2 {
            if self.seats[number].last_message_at + SILENCE < self.now {
                self.mark_away(number);
            }
        }
        let away = (0..2).filter_map(|seat| Some((deadline(&self.seats[seat])?, seat)));
        if let Some((_, seat)) = away.clone().min().filter(|&(until, _)| until <= self.now) {
            return self.finish(Some(seat));
        }
        match (away.filter(|&(_, seat)| self.seats[seat].is_pausing).min(), self.status) {
            (Some((until, seat)), status) if status != (Status::Paused { seat, until }) => {
                self.broadcast(Status::Paused { seat, until });
            }
            // The clock restarts at the slower side's frame. The other side waits for it, so neither jumps.
            (None, Status::Paused { .. }) => {
                let start =
                    Start { at: self.now + self.timeouts.countdown, frame: self.common_frames() };
                self.broadcast(Status::Running(start));
            }
            _ => {}
        }
        for number in 0..2 {
            let HostedPlayer { side, lag_budget, .. } = &self.seats[number];
            let deadline_frame = side.frame().max(self.excused_until) + GRACE + lag_budget;
            if deadline_frame < self.clock() && !has_stopped(side) {
                self.run_without_player(number);
            }
        }
        // A side's loss is final once the other side has run as many frames.
        let frames = self.common_frames();
        if self.seats.iter().any(|seat| has_stopped(&seat.side) && seat.side.frame() == frames) {
            self.finish(None);
        }
    }

    fn finish(&mut self, leaver: Option<usize>) {
        let logs = self.seats.iter().map(|seat| seat.log.clone()).collect();
        let (record, end) = Record::join(self.setup.clone(), logs, self.common_frames(), leaver);
        let winner = end.outcome().and_then(|outcome| outcome.winner);
        let winner = winner.expect("a side has stopped or left");
        for (seat, side) in self.seats.iter_mut().zip(end.into_sides()) {
            seat.side = side;
        }
        self.broadcast(Status::Over { winner, by_forfeit: record.forfeit.is_some() });
        self.record = Some(record);
    }

    fn broadcast(&mut self, status: Status) {
        self.status = status;
        for audience in Audience::ALL_OF_TWO_SEATS {
            self.send_snapshot(audience);
        }
    }

    fn snapshot(&mut self, audience: Audience) -> Vec<u8> {
        encode(&HostPacket::Snapshot(Box::new(Snapshot {
            round: self.round,
            epoch: audience.seat().map_or(0, |seat| self.seats[seat].epoch),
            seat: audience.seat(),
            now: self.now,
            status: self.status,
            sides: self.seats.each_ref().map(|seat| seat.side.clone()),
            pieces: audience.pieces(&self.seats, &mut self.deck).into(),
        })))
    }

    fn send_snapshot(&mut self, audience: Audience) {
        if let Some(seat) = audience.seat() {
            self.seats[seat].epoch += 1;
        }
        let snapshot = self.snapshot(audience);
        self.messages.push((audience, snapshot));
    }

    /// Enforces the deadlines, and sends the updates that are due. An `urgent` audience's update is
    /// brought forward.
    fn after_event(&mut self, urgent: Option<Audience>) {
        if !self.is_over() {
            self.enforce_deadlines();
        }
        if self.is_over() {
            return;
        }
        let clock = self.clock();
        for feed in &mut self.feeds {
            if Some(feed.audience) == urgent {
                feed.due_at = feed.sent_at + RELAY_INTERVAL;
            }
            if feed.due_at <= self.now {
                feed.sent_at = self.now;
                feed.due_at = self.now + UPDATE_INTERVAL;
                let update = feed.update(&self.seats, &mut self.deck, clock);
                self.messages.push((feed.audience, encode(&HostPacket::Update(update))));
            }
        }
    }
}

impl<G: FrameGame> RoundHost for Host<G> {
    fn connect(&mut self, seat: usize, now: Millis) {
        self.set_time(now);
        self.mark_present(seat);
        self.send_snapshot(Audience::Seat(seat));
        self.after_event(None);
    }

    fn disconnect(&mut self, seat: usize, since: Millis, now: Millis) {
        self.set_time(now);
        self.seats[seat].away_since.get_or_insert(since);
        self.mark_away(seat);
        self.after_event(None);
    }

    fn receive(&mut self, seat: usize, message: &[u8], now: Millis) -> Result<(), Violation> {
        self.set_time(now);
        let urgent = match decode(message)? {
            ClientPacket::Ping(sent) => {
                self.messages
                    .push((Audience::Seat(seat), encode(&HostPacket::<G>::Pong { sent, now })));
                None
            }
            ClientPacket::Report(report) => {
                self.accept(seat, &report)?;
                Some(Audience::Seat(1 - seat))
            }
        };
        self.mark_present(seat);
        self.after_event(urgent);
        Ok(())
    }

    fn forfeit(&mut self, seat: usize, now: Millis) {
        self.set_time(now);
        if !self.is_over() {
            self.finish(Some(seat));
        }
    }

    fn tick(&mut self, now: Millis) {
        self.set_time(now);
        self.after_event(None);
    }

    fn wake_at(&self) -> Option<Millis> {
        self.feeds.iter().map(|feed| feed.due_at).min().filter(|_| !self.is_over())
    }

    fn spectate(&mut self, now: Millis) -> Vec<u8> {
        self.set_time(now);
        self.snapshot(Audience::Spectators)
    }

    fn take_messages(&mut self) -> Vec<(Audience, Vec<u8>)> {
        std::mem::take(&mut self.messages)
    }

    fn take_result(&mut self) -> Option<RoundResult> {
        let Status::Over { winner, by_forfeit } = self.status else { return None };
        let record = serde_json::to_string(&self.record.take()?).expect("a record is plain data");
        Some(RoundResult { ranking: vec![winner, 1 - winner], by_forfeit, record })
    }

    fn desyncs(&self) -> u32 {
        self.desyncs
    }
}
