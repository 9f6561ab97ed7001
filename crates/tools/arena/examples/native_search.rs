//! Prints, as JSON, some questions to a game's top CPU, its answers and how long those took natively.
//! The browser's benchmark asks the same of the WebAssembly build.

use std::time::Instant;

use asobiba_arena::questions;
use asobiba_core::Cpu;
use serde_json::{Value, json};

const QUESTIONS: usize = 60;

fn answers<C: Cpu>() -> Value {
    let answer = |question: C::Question| {
        let start = Instant::now();
        let answer = C::think(&question, &|| false);
        json!({
            "ms": 1000.0 * start.elapsed().as_secs_f64(),
            "question": postcard::to_allocvec(&question).unwrap(),
            "answer": postcard::to_allocvec(&answer).unwrap(),
        })
    };
    questions::<C>(C::LEVELS, QUESTIONS).into_iter().map(answer).collect()
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("puyo") => println!("{}", answers::<asobiba_puyo_engine::Bot>()),
        Some("stacker") => println!("{}", answers::<asobiba_stacker_engine::Bot>()),
        other => panic!("the game is puyo or stacker, not {other:?}"),
    }
}
