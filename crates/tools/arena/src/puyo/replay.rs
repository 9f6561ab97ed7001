//! The latest lessons. They are drawn at random, since those of one game are much alike.

use asobiba_core::Rng;

pub(super) struct Replay<T> {
    lessons: Vec<T>,
    capacity: usize,
    added: usize,
}

impl<T> Replay<T> {
    pub(super) fn new(capacity: usize) -> Self {
        Self { lessons: Vec::new(), capacity, added: 0 }
    }

    pub(super) fn add(&mut self, lesson: T) {
        match self.lessons.get_mut(self.added % self.capacity) {
            Some(oldest) => *oldest = lesson,
            None => self.lessons.push(lesson),
        }
        self.added += 1;
    }

    pub(super) fn draw(&self, rng: &mut Rng) -> &T {
        &self.lessons[rng.below(self.lessons.len() as u32) as usize]
    }
}
