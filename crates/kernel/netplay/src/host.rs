//! The authority of one online round.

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
        BANK, COUNTDOWN, FORFEIT_AFTER, GRACE, MAX_AHEAD, Millis, NEWS_INTERVAL, RELAY_INTERVAL,
        SILENCE, STALL, Start,
    },
};

pub struct Host<G: FrameGame> {
    round: u32,
    setup: Setup<G>,
    deck: Deck<G>,
    seats: [HostedPlayer<G>; 2],
    status: Status,
    feeds: [Feed; 3],
    now: Millis,
    /// Frames before this one cost nothing, as it was the host that held them up.
    excused_until: Frame,
    desyncs: u32,
    messages: Vec<(Audience, Vec<u8>)>,
    record: Option<Record<G>>,
}

impl<G: FrameGame> Host<G> {
    /// Starts the countdown, with both players present. `round` tells it from the room's others.
    pub fn new(
        round: u32,
        rules: G::Rules,
        seats: [G::PlayerOptions; 2],
        seed: Seed,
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
            status: Status::Running(Start { at: now + COUNTDOWN, frame: 0 }),
            feeds: Audience::OF_DUEL.map(|audience| Feed::new(audience, now)),
            now,
            excused_until: 0,
            desyncs: 0,
            messages: Vec::new(),
            record: None,
        };
        host.announce(host.status);
        host
    }

    fn is_over(&self) -> bool {
        matches!(self.status, Status::Over { .. })
    }

    /// The frames that both sides have run.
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
            // Clients wait until fresh news has reached them.
            self.excused_until = self.clock() + GRACE;
            for seat in &mut self.seats {
                seat.heard_at += gap;
                seat.away_since = seat.away_since.map(|since| since + gap);
            }
        }
    }

    fn accept(&mut self, number: usize, report: &Report<G::Key>) -> Result<(), Violation> {
        let (clock, seat) = (self.clock(), &self.seats[number]);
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
            let (seat, inputs) = (&mut self.seats[number], Input::at(&report.inputs, frame));
            if has_stopped(&seat.side) {
                break;
            }
            seat.check(inputs)?;
            let is_slow = frame + GRACE < clock || inputs.iter().any(|i| i.act == Act::Wait);
            if is_slow && frame >= self.excused_until {
                if seat.bank == 0 {
                    self.take_over(number);
                    return Ok(());
                }
                seat.bank -= 1;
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
            target.attack(
                IncomingAttack { number: target.side.delivered() + 1, frame, attack },
                clock,
            );
        }
    }

    /// Runs a side whose bank is empty up to the present, with no keys, and tells its player.
    fn take_over(&mut self, number: usize) {
        let frame = self.seats[number].side.frame();
        let release = |&key| Input { frame, act: Act::Key(KeyChange::release(key)) };
        let mut inputs: Vec<_> = G::KEYS.iter().map(release).collect();
        while self.seats[number].side.frame() < self.clock()
            && !has_stopped(&self.seats[number].side)
        {
            self.step(number, &std::mem::take(&mut inputs));
        }
        self.seats[number].bank = 0;
        self.send_snapshot(Audience::Seat(number));
    }

    fn go_away(&mut self, number: usize) {
        let seat = &mut self.seats[number];
        seat.away_since.get_or_insert(self.now);
        if std::mem::take(&mut seat.may_pause) {
            (seat.is_awaited, seat.bank) = (true, BANK);
        }
    }

    fn hear_from(&mut self, number: usize) {
        let seat = &mut self.seats[number];
        (seat.heard_at, seat.away_since, seat.is_awaited) = (self.now, None, false);
    }

    fn enforce_deadlines(&mut self) {
        let deadline = |seat: &HostedPlayer<G>| seat.away_since.map(|since| since + FORFEIT_AFTER);
        for number in 0..2 {
            if self.seats[number].heard_at + SILENCE < self.now {
                self.go_away(number);
            }
        }
        let away = (0..2).filter_map(|seat| Some((deadline(&self.seats[seat])?, seat)));
        if let Some((_, seat)) = away.clone().min().filter(|&(until, _)| until <= self.now) {
            return self.finish(Some(seat));
        }
        match (away.filter(|&(_, seat)| self.seats[seat].is_awaited).min(), self.status) {
            (Some((until, seat)), status) if status != (Status::Paused { seat, until }) => {
                self.announce(Status::Paused { seat, until });
            }
            // The side that got further waits for the clock, so neither jumps.
            (None, Status::Paused { .. }) => {
                let start = Start { at: self.now + COUNTDOWN, frame: self.common_frames() };
                self.announce(Status::Running(start));
            }
            _ => {}
        }
        for number in 0..2 {
            let HostedPlayer { side, bank, .. } = &self.seats[number];
            let affords = side.frame().max(self.excused_until) + GRACE + bank;
            if affords < self.clock() && !has_stopped(side) {
                self.take_over(number);
            }
        }
        // A side's end is certain once the other has run as far.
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
        self.seats.iter_mut().zip(end.into_sides()).for_each(|(seat, side)| seat.side = side);
        self.announce(Status::Over { winner, by_forfeit: record.forfeit.is_some() });
        self.record = Some(record);
    }

    fn announce(&mut self, status: Status) {
        self.status = status;
        Audience::OF_DUEL.into_iter().for_each(|audience| self.send_snapshot(audience));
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

    /// Follows every event. An `urgent` audience is told at once, and the others in their time.
    fn settle(&mut self, urgent: Option<Audience>) {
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
                (feed.sent_at, feed.due_at) = (self.now, self.now + NEWS_INTERVAL);
                let news = feed.news(&self.seats, &mut self.deck, clock);
                self.messages.push((feed.audience, encode(&HostPacket::Update(news))));
            }
        }
    }
}

impl<G: FrameGame> RoundHost for Host<G> {
    fn connect(&mut self, seat: usize, now: Millis) {
        self.set_time(now);
        self.hear_from(seat);
        self.send_snapshot(Audience::Seat(seat));
        self.settle(None);
    }

    fn disconnect(&mut self, seat: usize, since: Millis, now: Millis) {
        self.set_time(now);
        self.seats[seat].away_since.get_or_insert(since);
        self.go_away(seat);
        self.settle(None);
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
        self.hear_from(seat);
        self.settle(urgent);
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
        self.settle(None);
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
