//! The thread on which the bridge waits for its program, so that the socket is still served meanwhile.

use std::{sync::mpsc, thread, time::Duration};

use asobiba_arena::{Forfeit, OnlineEngine};
use serde_json::Value;
use tokio::{
    sync::mpsc::{UnboundedReceiver, unbounded_channel},
    time::timeout,
};

/// With no turn for this long, the game is over or paused.
const REST_AFTER: Duration = Duration::from_secs(2);
const STOP_TIME: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(super) struct Turn {
    pub(super) id: u64,
    pub(super) view: Value,
    pub(super) legal: Vec<Value>,
}

/// A turn's id, and the program's move.
type Answer = (u64, Result<Value, Forfeit>);

pub(super) struct Engine {
    turns: mpsc::Sender<Turn>,
    answers: UnboundedReceiver<Answer>,
}

impl Engine {
    pub(super) fn start(mut engine: OnlineEngine) -> Self {
        let ((turns, inbox), (outbox, answers)) = (mpsc::channel::<Turn>(), unbounded_channel());
        thread::spawn(move || {
            loop {
                match inbox.recv_timeout(REST_AFTER) {
                    Ok(first) => {
                        // A program that has fallen behind skips to the piece in play.
                        let Turn { id, view, legal } = inbox.try_iter().last().unwrap_or(first);
                        _ = outbox.send((id, engine.choose(&view, &legal)));
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) if engine.rest().is_ok() => {}
                    Err(_) => return drop(engine),
                }
            }
        });
        Self { turns, answers }
    }

    pub(super) fn ask(&self, turn: Turn) {
        _ = self.turns.send(turn);
    }

    pub(super) async fn answer(&mut self) -> Answer {
        self.answers.recv().await.unwrap_or((0, Err(Forfeit::Stopped)))
    }

    /// Ends the program. One that is still thinking ends when its input closes with this process.
    pub(super) async fn stop(self) {
        let Self { turns, mut answers } = self;
        drop(turns);
        _ = timeout(STOP_TIME, async { while answers.recv().await.is_some() {} }).await;
    }
}
