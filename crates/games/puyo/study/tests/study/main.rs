mod links;
mod puzzles;
mod review;
mod rig;
mod take_over;
