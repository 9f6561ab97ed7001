//! The HTTP server. The built site is passed in, so the server compiles and is tested without one.
//!
//! | Module | Job |
//! |---|---|
//! | `app` | Starts the features, joins their routes, and stops them |
//! | `accounts` | Guests, registration, passwords and sessions |
//! | `records` | Listing, uploading, downloading and exporting records |
//! | `rankings` | Profiles, leaderboards, tickets and daily puzzles |
//! | `saves` | The settings, bests and progress that follow an account |
//! | `rooms` | The lobby, quick match, rooms and their sockets |
//! | `events` | Tournaments and races |
//! | `admin` | The admins' routes, the door, reports and blocks |
//! | `settings` | This node's copy of what the admins have set |
//! | `cluster` | Leases, and links between nodes |
//! | `http` | Connections, extractors, errors, guards and the site's files |
//!
//! A feature has its own state and a `routes` function, which is where a new route goes. No feature
//! uses `app`, and a test checks that these modules form no cycle.

mod accounts;
mod admin;
mod app;
mod clock;
mod cluster;
mod events;
mod http;
mod rankings;
mod records;
mod rooms;
mod saves;
mod settings;
mod sync;
mod timeouts;

pub use app::{Config, Listener, Server, StartError};
pub use clock::Clock;
pub use http::{Files, ProxyError, PublicUrl, PublicUrlError, SiteFile, TrustedProxies};
pub use records::file_name;
pub use rooms::RoomLimits;
pub use timeouts::{Timeouts, TimeoutsError};
