//! The host of a game in turns, on a clock that the test moves.

use asobiba_core::{Seed, Turns};
use asobiba_netplay::{
    Audience, RoundHost, TurnClientPacket, TurnHost, TurnHostPacket,
    timing::{AWAY_GRACE, DESERTED_HOLD, Millis},
};
use asobiba_sevens::{Move, Rules, View};
use asobiba_sevens_engine::Style;
use serde_json::{Value, json};

const TURN: Millis = 30_000;

struct Table {
    host: TurnHost<Style>,
    now: Millis,
    /// What seat 0 was last told.
    number: usize,
    view: Option<View>,
    stand_ins: Vec<usize>,
}

impl Table {
    /// People in seats 0 and 1, and it is the turn of seat 0.
    fn new() -> Self {
        let turns = Turns::new(Rules::default(), Seed::from(3)).unwrap();
        let cpus = [None, None, Some(Style::Hasty), Some(Style::Blocker)].into_iter();
        let host = TurnHost::new(1, turns, cpus, TURN, Default::default(), 0);
        let mut table = Self { host, now: 0, number: 0, view: None, stand_ins: Vec::new() };
        table.read_messages();
        table.wait_for_turn(0);
        table
    }

    fn view(&self) -> &View {
        self.view.as_ref().unwrap()
    }

    /// Returns the refusals.
    fn read_messages(&mut self) -> Vec<String> {
        let mut refusals = Vec::new();
        for (audience, bytes) in self.host.take_messages() {
            match serde_json::from_slice(&bytes).unwrap() {
                TurnHostPacket::Refused { reason, detail } => {
                    refusals.push(format!("{reason:?}: {detail}"))
                }
                TurnHostPacket::Table { number, view, stand_ins, .. }
                    if audience == Audience::Seat(0) =>
                {
                    (self.number, self.view, self.stand_ins) = (number, Some(view), stand_ins);
                }
                TurnHostPacket::Table { .. } => {}
            }
        }
        refusals
    }

    /// Lets the host make the next move, and returns how long it waited.
    fn wait(&mut self) -> Millis {
        let waited = self.host.wake_at().unwrap().saturating_sub(self.now);
        self.now += waited;
        self.host.tick(self.now);
        let thought = self.host.take_thinking().unwrap()(&|| false);
        self.host.conclude(&thought, self.now);
        self.read_messages();
        waited
    }

    fn wait_for_turn(&mut self, seat: usize) {
        while self.view().turn != Some(seat) {
            self.wait();
        }
    }

    fn send(&mut self, seat: usize, message: TurnClientPacket<Move>) -> Vec<String> {
        self.host.receive(seat, &serde_json::to_vec(&message).unwrap(), self.now).unwrap();
        self.read_messages()
    }
}

#[test]
fn a_refused_move_has_its_reason_and_changes_nothing() {
    let mut table = Table::new();
    let number = table.number;
    let sent = |round, number, played: &str| TurnClientPacket::Move {
        round,
        number,
        played: played.parse().unwrap(),
    };
    assert!(table.send(0, sent(1, number, "pass")).is_empty());
    let (before, due) = (table.view.clone(), table.host.wake_at());
    for (seat, message, reason) in [
        (0, sent(1, number, "pass"), "Doubled: that move has been made already"),
        (1, sent(1, number, "pass"), "Stale: that move is for an earlier turn"),
        (1, sent(0, number + 1, "pass"), "Stale: that move is for an earlier turn"),
        (1, sent(1, number + 2, "pass"), "Early: that move is for a later turn"),
        (0, sent(1, number + 1, "pass"), "Illegal: it is seat 1's turn"),
        (1, sent(1, number + 1, "S7"), "Illegal: S7 is not in that hand"),
    ] {
        assert_eq!(table.send(seat, message), [reason]);
        assert_eq!((&table.view, table.host.wake_at()), (&before, due));
    }
    assert!(table.host.receive(1, b"{", 0).is_err());
}

#[test]
fn the_messages_are_the_json_that_the_docs_show() {
    let mut table = Table::new();
    let sent = json!({ "type": "move", "round": 1, "number": table.number, "move": "pass" });
    let mut answer = || {
        table.host.receive(0, sent.to_string().as_bytes(), table.now).unwrap();
        let mut messages = table.host.take_messages().into_iter();
        let (_, bytes) = messages.find(|(audience, _)| *audience == Audience::Seat(0)).unwrap();
        serde_json::from_slice::<Value>(&bytes).unwrap()
    };
    let (moved, doubled) = (answer(), answer());
    for key in ["round", "number", "view", "msLeft", "standIns"] {
        assert!(moved["type"] == "table" && !moved[key].is_null(), "{key}");
    }
    let detail = "that move has been made already";
    assert_eq!(doubled, json!({ "type": "refused", "reason": "doubled", "detail": detail }));
    assert_eq!(table.host.receive(0, br#"{"type":"back"}"#, table.now), Ok(()));
}

#[test]
fn after_two_turns_run_out_a_cpu_stands_in_until_the_player_is_back() {
    let mut table = Table::new();
    for _ in 0..2 {
        assert!(!table.stand_ins.contains(&0));
        assert!(table.wait() >= TURN);
        // Reconnecting keeps seat 1 from getting a stand-in too.
        table.host.connect(1, table.now);
        table.wait_for_turn(0);
    }
    assert_eq!(table.stand_ins, [0]);
    assert!(table.host.wake_at().unwrap() < table.now + 3000);
    table.send(0, TurnClientPacket::Back);
    assert!(table.stand_ins.is_empty() && table.host.wake_at().unwrap() >= table.now + TURN);
}

#[test]
fn someone_who_is_away_is_waited_for_briefly_and_gets_the_seat_back() {
    let mut table = Table::new();
    table.host.disconnect(0, table.now, table.now);
    assert_eq!(table.wait(), AWAY_GRACE);
    assert_eq!(table.stand_ins, [0]);
    table.wait_for_turn(0);
    assert!(table.wait() < 3000);
    table.host.connect(0, table.now);
    table.wait_for_turn(0);
    assert!(table.wait() >= TURN);
}

#[test]
fn a_deserted_game_is_held_and_then_played_out() {
    let mut table = Table::new();
    table.host.forfeit(1, table.now);
    table.host.disconnect(0, table.now, table.now);
    assert_eq!(table.wait(), DESERTED_HOLD);
    while table.view().turn.is_some() {
        assert_eq!(table.wait(), 0);
    }
    assert_eq!(table.host.take_result().unwrap().places.len(), 4);
    assert!(table.host.take_result().is_none());
}
