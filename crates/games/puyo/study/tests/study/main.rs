mod drills;
mod endless;
mod links;
mod puzzles;
mod review;
mod support;
mod take_over;
