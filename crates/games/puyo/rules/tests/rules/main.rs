//! Tests the frame-by-frame rules through keys and views.

mod garbage;
mod rounds;
mod steering;
mod support;
mod turns;
