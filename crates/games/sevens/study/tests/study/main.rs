mod puzzles;
mod review;
mod support;
mod take_over;
