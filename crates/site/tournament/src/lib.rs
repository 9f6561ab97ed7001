//! The pairings, results and standings of events.
//!
//! Nothing here does any I/O or reads a clock, and the same calls always give the same event. A caller
//! makes a change, and then lets the event [`advance`](Tournament::advance):
//!
//! ```
//! use asobiba_api::{EventFormat, EventStatus};
//! use asobiba_tournament::{Context, Entrant, Plan, Tournament};
//!
//! let (mut event, context) = (Tournament::new(Plan::of(EventFormat::Knockout)), Context::default());
//! for rating in [1400, 1700, 1500] {
//!     event.add(Entrant::person(rating))?;
//! }
//! event.start(&context)?;
//! event.advance(&context);
//! // The top seed has a bye, and then meets the winner of the other two.
//! let id = event.open_pairings().next().unwrap().id;
//! event.set_winner(id, 0, &context)?;
//! event.advance(&context);
//! assert_eq!(event.open_pairings().next().unwrap().players, [1, 2]);
//! assert_eq!(event.status, EventStatus::Running);
//! # Ok::<(), asobiba_tournament::Refusal>(())
//! ```

mod attendance;
mod corrections;
mod model;
mod pairing;
mod race;
mod refusal;
mod schedule;
mod standings;

pub use model::{Context, Entrant, Pairing, Plan, Run, Tournament};
pub use refusal::Refusal;
pub use standings::Standing;
