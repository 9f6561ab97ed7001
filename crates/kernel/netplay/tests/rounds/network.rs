//! A host, its players and a spectator, joined by links that delay but keep their order, like TCP.

use std::collections::VecDeque;

use asobiba_core::{
    Act, Cpu, Frame, FrameGame, Input, Record, Rng, Round, Seed, Setup, Stream, Targeting,
};
use asobiba_netplay::{
    Client, ClientPacket, Host, HostPacket, RoundHost, RoundResult, decode, encode, timing::Millis,
};

/// The peer who watches a duel. It is always the last one.
pub(crate) const SPECTATOR: usize = 2;

pub(crate) trait Playable: FrameGame {
    type Bot: Cpu<Game = Self>;
    const LEVELS: [u8; 2];

    fn frame(&self) -> Frame;
}

impl Playable for asobiba_puyo::Player {
    type Bot = asobiba_puyo_engine::Bot;
    const LEVELS: [u8; 2] = [4, 5];

    fn frame(&self) -> Frame {
        self.view().frame
    }
}

impl Playable for asobiba_stacker::Player {
    type Bot = asobiba_stacker_engine::Bot;
    const LEVELS: [u8; 2] = [7, 8];

    fn frame(&self) -> Frame {
        self.view().frame
    }
}

impl Playable for asobiba_party::Player {
    type Bot = asobiba_party_engine::Bot;
    const LEVELS: [u8; 2] = [6, 6];

    fn frame(&self) -> Frame {
        match self {
            Self::Puyo(side) => side.frame(),
            Self::Stacker(side) => side.frame(),
        }
    }
}

/// Two CPUs play offline. Their keys are the script for the same round online.
pub(crate) fn offline<G: Playable>(seed: u64, rules: G::Rules) -> Record<G> {
    let seed = Seed::from(seed);
    let mut round = Round::<G>::new(Setup::new(rules, vec![G::Bot::seat(); 2], seed));
    let mut bots = G::LEVELS.map(|level| G::Bot::new(level, seed).unwrap());
    while round.outcome().is_none() {
        round.step(&mut Vec::new());
        for (seat, bot) in bots.iter_mut().enumerate() {
            let (own, other) = (round.side(seat).view(), round.side(1 - seat).view());
            let mut keys = Vec::new();
            if let Some(question) = bot.act(&own, Some(&other), &mut keys) {
                bot.hear(G::Bot::think(&question, &|| false));
            }
            keys.into_iter().for_each(|key| round.input(seat, key));
        }
    }
    Record::of(&round)
}

/// Changes what a peer sends, or drops it.
type Tamper<Key> = fn(ClientPacket<Key>) -> Option<ClientPacket<Key>>;

pub(crate) struct Peer<G: FrameGame> {
    pub(crate) client: Client<G>,
    script: VecDeque<Input<G::Key>>,
    up: VecDeque<(Millis, Vec<u8>)>,
    down: VecDeque<(Millis, Vec<u8>)>,
    /// The peer's own clock, and how fast that runs.
    time: f64,
    pub(crate) rate: f64,
    /// Nothing arrives in either direction before this.
    pub(crate) stalled_until: Millis,
    pub(crate) is_closed: bool,
    pub(crate) tamper: Option<Tamper<G::Key>>,
    pub(crate) received: Vec<Vec<u8>>,
    pub(crate) bytes_sent: usize,
    pub(crate) messages_sent: usize,
}

impl<G: FrameGame> Peer<G> {
    /// Returns what it has received, with a duel's short forms in full.
    pub(crate) fn messages(&self) -> impl Iterator<Item = HostPacket<G>> {
        self.received.iter().map(|bytes| match decode(bytes).unwrap() {
            HostPacket::DuelSnapshot(duel) => HostPacket::Snapshot(Box::new((*duel).into())),
            HostPacket::DuelUpdate(duel) => HostPacket::Update(duel.into()),
            packet => packet,
        })
    }

    pub(crate) fn snapshots(&self) -> usize {
        self.messages().filter(|message| matches!(message, HostPacket::Snapshot(_))).count()
    }
}

pub(crate) struct Network<G: FrameGame> {
    pub(crate) host: Host<G>,
    pub(crate) peers: Vec<Peer<G>>,
    /// The time between two turns of the host and the peers.
    pub(crate) tick: Millis,
    pub(crate) now: Millis,
    pub(crate) host_stalled_until: Millis,
    /// The least one-way delay, and the most that is added to it at random.
    delay: (u32, u32),
    rng: Rng,
    result: Option<(Vec<usize>, Record<G>)>,
}

impl<G: Playable> Network<G> {
    pub(crate) fn new(script: &Record<G>, delay: (u32, u32)) -> Self {
        let peer = |number: usize| Peer {
            script: script.inputs.get(number).cloned().unwrap_or_default().into(),
            time: 12_345.6 * (number + 1) as f64,
            rate: 1.0,
            client: Client::default(),
            up: VecDeque::new(),
            down: VecDeque::new(),
            stalled_until: 0,
            is_closed: false,
            tamper: None,
            received: Vec::new(),
            bytes_sent: 0,
            messages_sent: 0,
        };
        Self {
            host: Host::new(1, script.setup.clone(), Default::default(), 0),
            peers: (0..=script.inputs.len()).map(peer).collect(),
            tick: 2,
            now: 0,
            host_stalled_until: 0,
            delay,
            rng: Rng::new(script.setup.seed, Stream::Cpu),
            result: None,
        }
    }

    pub(crate) fn run_until(&mut self, time: Millis) {
        while self.now < time {
            self.tick();
        }
    }

    pub(crate) fn snapshots(&self) -> Vec<usize> {
        self.peers.iter().map(Peer::snapshots).collect()
    }

    /// Plays to the end, and checks that the record and every screen agree on it. Returns the first
    /// seat in first place.
    pub(crate) fn finish(&mut self) -> (usize, Record<G>) {
        while self.result.is_none() {
            assert!(self.now < 21 * 60_000, "the round never ends");
            self.tick();
        }
        self.run_until(self.now + 1000);
        let (places, record) = self.result.clone().unwrap();
        let end = record.replay().unwrap();
        assert_eq!(end.outcome().unwrap().places, places);
        for peer in
            self.peers.iter().filter(|peer| !peer.is_closed && peer.stalled_until < self.now)
        {
            assert!(peer.client.sides().eq(end.sides()));
        }
        (places.iter().position(|&place| place == 1).unwrap(), record)
    }

    pub(crate) fn close(&mut self, seat: usize) {
        let spectator = self.peers.len() - 1;
        let peer = &mut self.peers[seat];
        peer.is_closed = true;
        peer.up.clear();
        peer.down.clear();
        if seat != spectator {
            self.host.disconnect(seat, self.now, self.now);
        }
    }

    /// Replaces the client with a new one, as a reload does.
    pub(crate) fn reopen(&mut self, seat: usize) {
        let spectator = self.peers.len() - 1;
        let peer = &mut self.peers[seat];
        peer.is_closed = false;
        peer.client = Client::default();
        peer.time = 0.0;
        if seat == spectator {
            peer.down.push_back((self.now, self.host.spectate(self.now)));
        } else {
            self.host.connect(seat, self.now);
        }
    }

    fn arrival(&mut self) -> Millis {
        self.now + Millis::from(self.delay.0 + self.rng.below(self.delay.1 + 1))
    }

    fn tick(&mut self) {
        self.now += self.tick;
        for number in 0..self.peers.len() {
            if !self.peers[number].is_closed {
                self.tick_peer(number);
            }
        }
        if self.now >= self.host_stalled_until {
            self.tick_host();
        }
    }

    fn tick_peer(&mut self, number: usize) {
        let (now, arrival) = (self.now, self.arrival());
        let peer = &mut self.peers[number];
        peer.time += self.tick as f64 * peer.rate;
        let is_up = peer.stalled_until <= now;
        while let Some((_, message)) = peer.down.pop_front_if(|(at, _)| is_up && *at <= now) {
            peer.client.receive(&message, peer.time).unwrap();
            peer.received.push(message);
        }
        peer.client.advance(peer.time);
        if !peer.script.is_empty() {
            let frame = peer.client.side(number).map_or(0, G::frame);
            while let Some(input) = peer.script.pop_front_if(|input| input.frame <= frame) {
                match input.act {
                    // The host has run the side past these.
                    _ if input.frame + 30 < frame => {}
                    Act::Key(change) => peer.client.key(change.key, change.down, peer.time),
                    Act::Target(Some(seat)) => peer.client.aim(Targeting::Seat(seat.into())),
                    _ => {}
                }
            }
        }
        while let Some(message) = peer.client.take_message() {
            let message = peer.tamper.unwrap_or(Some)(decode(&message).unwrap());
            if let Some(message) = message {
                peer.up.push_back((arrival, encode(&message)));
            }
        }
    }

    fn tick_host(&mut self) {
        let now = self.now;
        for (seat, peer) in self.peers.iter_mut().enumerate() {
            let is_up = peer.stalled_until <= now;
            while let Some((_, message)) = peer.up.pop_front_if(|(at, _)| is_up && *at <= now) {
                peer.bytes_sent += message.len();
                peer.messages_sent += 1;
                self.host.receive(seat, &message, now).unwrap();
            }
        }
        if self.host.wake_at().is_some_and(|at| at <= now) {
            self.host.tick(now);
        }
        while let Some(think) = self.host.take_thinking() {
            self.host.conclude(&think(&|| false), now);
        }
        for (audience, message) in self.host.take_messages() {
            let number = audience.seat().unwrap_or(self.peers.len() - 1);
            let arrival = self.arrival();
            if !self.peers[number].is_closed {
                self.peers[number].down.push_back((arrival, message));
            }
        }
        if let Some(RoundResult { places, record, .. }) = self.host.take_result() {
            assert!(self.result.is_none(), "a round has one result");
            self.result = Some((places, serde_json::from_str(&record).unwrap()));
        }
    }
}

pub(crate) fn waits<G: FrameGame>(record: &Record<G>, seat: usize) -> usize {
    record.inputs[seat].iter().filter(|input| input.act == Act::Wait).count()
}
