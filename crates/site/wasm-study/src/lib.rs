//! The browser binding for study. It is a module of its own, so that no game waits for it.

mod calls;
mod rounds;

pub use calls::{Calls, Refusal, call};
pub use rounds::Start;
