//! The authoritative end of one online round of a real-time game.

mod presence;

use asobiba_core::{
    Act, Cpu, Frame, FrameGame, Input, Record, RoundState, Setup, Side, Steering, last_frame,
};

use crate::{
    Audience, Change, ClientPacket, HostPacket, Report, RoundHost, RoundResult, Snapshot, Status,
    Thinking, Violation,
    bot_driver::BotDriver,
    decode, encode,
    feed::Feeds,
    hosted_player::{HostedPlayer, has_stopped},
    seat_driver::{Query, SeatDriver},
    timing::{
        DRIVER_FRAMES, DRIVER_INTERVAL, GRACE, HURRIED_SPEED, HURRY_AFTER, HostTimeouts, MAX_AHEAD,
        Millis, Start,
    },
};

/// Runs every side of a round from its player's reports, and decides the attacks and the result.
/// Drive it through [`RoundHost`].
pub struct Host<G: FrameGame> {
    round: u32,
    setup: Setup<G>,
    sides: Vec<Side<G>>,
    players: Vec<HostedPlayer<G>>,
    /// The driver of each seat that is played on the host.
    drivers: Vec<Option<Box<dyn SeatDriver<G>>>>,
    thinking: Vec<Thinking>,
    status: Status,
    feeds: Feeds<G>,
    timeouts: HostTimeouts,
    now: Millis,
    /// Lateness before this frame uses no lag budget, because the host itself caused it.
    excused_until: Frame,
    desyncs: u32,
    messages: Vec<(Audience, Vec<u8>)>,
    record: Option<Record<G>>,
}

impl<G: FrameGame> Host<G> {
    /// Starts the countdown, with all players present. `round` is the round's number in its room.
    ///
    /// # Panics
    /// If the setup has fewer than two seats, or fails its [check](Setup::check).
    pub fn new(round: u32, setup: Setup<G>, timeouts: HostTimeouts, now: Millis) -> Self {
        let seats = setup.seats.len();
        assert!(seats > 1 && setup.check().is_ok(), "a hosted round has opponents");
        let (players, sides) = (0..seats).map(|seat| HostedPlayer::new(&setup, seat, now)).unzip();
        let mut host = Self {
            round,
            setup,
            sides,
            players,
            drivers: (0..seats).map(|_| None).collect(),
            thinking: Vec::new(),
            status: Status::Running(Start { at: now + timeouts.countdown, frame: 0 }),
            feeds: Feeds::new(seats, now),
            now,
            timeouts,
            excused_until: 0,
            desyncs: 0,
            messages: Vec::new(),
            record: None,
        };
        host.broadcast(host.status.clone());
        host
    }

    /// Lets a CPU play that seat. Its searches come out of [`RoundHost::take_thinking`].
    pub fn seat_cpu<C>(&mut self, seat: usize, cpu: C)
    where
        C: Cpu<Game = G, Question: Send + 'static> + Send + 'static,
    {
        self.seat_driver(seat, Box::new(cpu));
    }

    /// Lets a bot play that seat, with `cpu` pressing its keys. The seat's messages are then JSON.
    pub fn seat_bot(&mut self, seat: usize, cpu: impl Steering<Game = G> + Send + 'static) {
        self.seat_driver(seat, Box::new(BotDriver::new(cpu, self.round)));
    }

    fn seat_driver(&mut self, seat: usize, driver: Box<dyn SeatDriver<G>>) {
        self.drivers[seat] = Some(driver);
        self.feeds.remove(Audience::Seat(seat));
        self.messages.retain(|&(audience, _)| audience != Audience::Seat(seat));
    }

    fn is_over(&self) -> bool {
        matches!(self.status, Status::Over(_))
    }

    fn is_duel(&self) -> bool {
        self.sides.len() == 2
    }

    /// Returns how many frames every side has run.
    fn common_frames(&self) -> Frame {
        self.sides.iter().map(Side::frame).min().unwrap_or(0)
    }

    fn clock(&self) -> Frame {
        match self.status {
            Status::Running(start) => start.frames(self.now),
            _ => self.common_frames(),
        }
    }

    fn accept(&mut self, seat: usize, report: &Report<G::Key>) -> Result<(), Violation> {
        let clock = self.clock();
        let is_current = (report.round, report.epoch) == (self.round, self.players[seat].epoch);
        if !is_current || !matches!(self.status, Status::Running(_)) {
            return Ok(());
        }
        let frames = self.sides[seat].frame()..report.through;
        let is_inside = report.inputs.iter().all(|input| frames.contains(&input.frame));
        if frames.is_empty() || !is_inside || !report.inputs.is_sorted_by_key(|input| input.frame) {
            return Err(Violation::Order);
        }
        if report.through > clock + MAX_AHEAD {
            self.send_snapshot(Audience::Seat(seat));
            return Ok(());
        }
        for frame in frames {
            let (player, side) = (&mut self.players[seat], &self.sides[seat]);
            let inputs = Input::at(&report.inputs, frame);
            if has_stopped(side) {
                break;
            }
            player.check(side, inputs)?;
            let is_slow = frame + GRACE < clock || inputs.iter().any(|i| i.act == Act::Wait);
            if is_slow && frame >= self.excused_until {
                if player.lag_budget == 0 {
                    self.run_without_player(seat);
                    return Ok(());
                }
                player.lag_budget -= 1;
            }
            self.step(seat, inputs);
        }
        self.publish(seat);
        if report.checksum.is_some_and(|sum| sum != self.sides[seat].checksum()) {
            self.desyncs += 1;
            self.send_snapshot(Audience::Seat(seat));
        }
        Ok(())
    }

    fn step(&mut self, sender: usize, inputs: &[Input<G::Key>]) {
        let frame = self.sides[sender].frame();
        for (seat, attack) in self.players[sender].step(&mut self.sides[sender], inputs) {
            if self.sides[seat].is_out() {
                continue;
            }
            let (attack, clock) = (self.sides[seat].address(sender, frame, attack), self.clock());
            self.sides[seat].deliver(attack.clone());
            self.players[seat].note_attack(attack.clone(), clock);
            self.feeds.publish(&Change::Attacked { seat, attack }, |_| true);
            self.feeds.hurry(seat);
        }
    }

    /// Passes on what a side has run. A duel's opponent gets it at once, and everyone else with
    /// their next update.
    fn publish(&mut self, seat: usize) {
        self.players[seat].publish(&self.sides[seat], &mut self.feeds);
        if self.is_duel() {
            self.feeds.hurry(1 - seat);
        }
    }

    /// Returns the clock, which runs faster once the last person or bot has been out for a while.
    fn drivers_clock(&self) -> Frame {
        let is_cpu = |seat: usize| self.drivers[seat].as_ref().is_some_and(|it| !it.is_bot());
        let people = self.sides.iter().filter(|side| !is_cpu(side.seat()));
        let out_at = people.map(|side| if side.is_out() { side.frame() } else { Frame::MAX }).max();
        let hurry_from = out_at.unwrap_or(Frame::MAX).saturating_add(HURRY_AFTER);
        self.clock() + (HURRIED_SPEED - 1) * self.clock().saturating_sub(hurry_from)
    }

    /// Runs the seats that have a driver up to the present, a few frames at a time.
    fn run_drivers(&mut self) {
        if self.drivers.iter().all(Option::is_none) {
            return;
        }
        let clock = self.drivers_clock();
        for seat in 0..self.sides.len() {
            let is_behind = |host: &Self, frames: Frame| {
                host.sides[seat].frame() + frames <= clock && !has_stopped(&host.sides[seat])
            };
            if self.drivers[seat].is_none() || !is_behind(self, DRIVER_FRAMES) {
                continue;
            }
            while is_behind(self, 1)
                && let Some(driver) = &mut self.drivers[seat]
            {
                let (inputs, query) = driver.drive(&self.sides, seat);
                match query {
                    Some(Query::Search(search)) => self.thinking.push(search),
                    Some(Query::Turn(turn)) => self.messages.push((Audience::Seat(seat), turn)),
                    None => {}
                }
                self.step(seat, &inputs);
            }
            self.publish(seat);
        }
    }

    /// Ends the round once every side has gone out, or has run as long as its last loser.
    fn finish_if_decided(&mut self) {
        let frames = last_frame(&self.sides);
        if self.sides.iter().all(|side| side.is_out() || side.frame() >= frames) {
            self.finish(frames, None);
        }
    }

    /// Ends the round at that frame. If neither side of a duel is out by then, `leaver` forfeits.
    fn finish(&mut self, frames: Frame, leaver: Option<usize>) {
        for (side, player) in self.sides.iter_mut().zip(&mut self.players) {
            if side.frame() > frames {
                *side = player.rerun(&self.setup, side.seat(), frames);
            }
        }
        if let Some(seat) = leaver.filter(|_| last_frame(&self.sides) > frames) {
            self.sides[seat].leave();
            if G::CROWD.is_some() {
                let log = &mut self.players[seat].log;
                log.retain(|input| input.frame < frames);
                log.push(Input { frame: frames, act: Act::Leave });
            }
        }
        let end = RoundState::of_sides(&self.setup, self.sides.clone(), frames);
        let logs = self.players.iter_mut().map(|player| std::mem::take(&mut player.log)).collect();
        self.record = Some(Record::ending_at(self.setup.clone(), logs, &end));
        self.thinking.clear();
        self.broadcast(Status::Over(end.outcome().expect("one team is left").clone()));
    }

    fn broadcast(&mut self, status: Status) {
        self.status = status;
        for audience in self.feeds.audiences() {
            self.send_snapshot(audience);
        }
    }

    fn snapshot(&mut self, audience: Audience) -> Vec<u8> {
        let seats = self.players.iter_mut().zip(&self.sides);
        let pieces = seats.map(|(player, side)| player.pieces_for(side, audience).into()).collect();
        let snapshot = Snapshot {
            round: self.round,
            epoch: audience.seat().map_or(0, |seat| self.players[seat].epoch),
            seat: audience.seat(),
            now: self.now,
            status: self.status.clone(),
            sides: self.sides.clone(),
            pieces,
        };
        encode(&match G::CROWD {
            Some(_) => HostPacket::Snapshot(Box::new(snapshot)),
            None => HostPacket::DuelSnapshot(Box::new(snapshot.into())),
        })
    }

    /// A bot gets its open turn instead.
    fn send_snapshot(&mut self, audience: Audience) {
        if let Some(seat) = audience.seat() {
            self.players[seat].epoch += 1;
            self.players[seat].needs_snapshot = false;
            if let Some(driver) = &self.drivers[seat] {
                let turn = driver.open_turn(&self.sides[seat]).filter(|_| !self.is_over());
                return self.messages.extend(turn.map(|turn| (audience, turn)));
            }
        }
        let snapshot = self.snapshot(audience);
        self.messages.push((audience, snapshot));
    }

    /// Enforces the deadlines, and sends the updates that are due.
    fn after_event(&mut self) {
        if !self.is_over() {
            self.enforce_deadlines();
        }
        if !self.is_over() {
            self.run_drivers();
            self.finish_if_decided();
        }
        if !self.is_over() {
            let clock = self.clock();
            self.messages.extend(self.feeds.take_due(self.now, clock));
        }
    }
}

impl<G: FrameGame> RoundHost for Host<G> {
    fn connect(&mut self, seat: usize, now: Millis) {
        self.set_time(now);
        self.players[seat].needs_snapshot = true;
        self.mark_present(seat);
        self.after_event();
    }

    fn disconnect(&mut self, seat: usize, since: Millis, now: Millis) {
        self.set_time(now);
        self.players[seat].away_since.get_or_insert(since);
        self.mark_away(seat);
        self.after_event();
    }

    fn away_since(&self, seat: usize) -> Option<Millis> {
        self.players.get(seat)?.away_since
    }

    fn receive(&mut self, seat: usize, message: &[u8], now: Millis) -> Result<(), Violation> {
        self.set_time(now);
        if let Some(bot) = self.drivers[seat].as_mut().filter(|driver| driver.is_bot()) {
            let reply = bot.hear(&self.sides[seat], message).ok_or(Violation::Malformed)?;
            self.messages.push((Audience::Seat(seat), reply));
            self.after_event();
            return Ok(());
        }
        match decode(message)? {
            ClientPacket::Ping(sent) => {
                let pong = encode(&HostPacket::<G>::Pong { sent, now });
                self.messages.push((Audience::Seat(seat), pong));
            }
            ClientPacket::Report(report) => self.accept(seat, &report)?,
        }
        self.mark_present(seat);
        self.after_event();
        Ok(())
    }

    fn forfeit(&mut self, seat: usize, now: Millis) {
        self.set_time(now);
        if self.is_over() {
            return;
        }
        if self.is_duel() {
            self.finish(self.common_frames(), Some(seat));
        } else if !has_stopped(&self.sides[seat]) {
            self.players[seat].log.push(Input { frame: self.sides[seat].frame(), act: Act::Leave });
            self.sides[seat].leave();
            self.publish(seat);
            self.send_snapshot(Audience::Seat(seat));
            self.after_event();
        }
    }

    fn tick(&mut self, now: Millis) {
        self.set_time(now);
        self.after_event();
    }

    fn wake_at(&self) -> Option<Millis> {
        let drivers =
            self.drivers.iter().any(Option::is_some).then_some(self.now + DRIVER_INTERVAL);
        self.feeds.next_due().into_iter().chain(drivers).min().filter(|_| !self.is_over())
    }

    fn spectate(&mut self, now: Millis) -> Vec<u8> {
        self.set_time(now);
        self.snapshot(Audience::Spectators)
    }

    fn take_messages(&mut self) -> Vec<(Audience, Vec<u8>)> {
        std::mem::take(&mut self.messages)
    }

    fn take_result(&mut self) -> Option<RoundResult> {
        let Status::Over(outcome) = &self.status else { return None };
        let record = serde_json::to_string(&self.record.take()?).expect("a record is plain data");
        Some(RoundResult { places: outcome.places.clone(), by_forfeit: outcome.by_forfeit, record })
    }

    fn take_thinking(&mut self) -> Option<Thinking> {
        self.thinking.pop()
    }

    fn conclude(&mut self, thought: &[u8], _now: Millis) {
        let (seat, answer): (usize, Vec<u8>) =
            decode(thought).expect("the bytes come from this host's own job");
        if let Some(driver) = &mut self.drivers[seat] {
            driver.hear(&self.sides[seat], &answer);
        }
    }

    fn desyncs(&self) -> u32 {
        self.desyncs
    }
}
