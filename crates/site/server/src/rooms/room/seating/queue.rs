//! The queue of a room in which the winner stays.

use super::Seating;

impl Seating {
    /// Drops those who have gone, and puts new seats at the back.
    pub(super) fn update_queue(&mut self) {
        let mut queue = Vec::new();
        if self.options.does_winner_stay() {
            for seat in self.state.queue.iter().copied().chain(self.taken_seats()) {
                if self.occupant(seat).is_some() && !queue.contains(&seat) {
                    queue.push(seat);
                }
            }
        }
        // Two CPUs never meet, so the first person goes ahead of the second CPU.
        if let Some(person @ 2..) = queue.iter().position(|&seat| !self.is_cpu(seat)) {
            queue[1..=person].rotate_right(1);
        }
        if queue.first() != self.state.queue.first() {
            self.state.streak = 0;
        }
        self.state.queue = queue;
    }

    /// Puts a match's winner first, and its loser last.
    pub(super) fn turn_queue(&mut self, winner: usize, loser: usize) {
        let queue = &mut self.state.queue;
        let streak = if queue.first() == Some(&winner) { self.state.streak } else { 0 };
        self.state.streak = streak + 1;
        queue.retain(|&seat| seat != winner && seat != loser);
        queue.insert(0, winner);
        queue.push(loser);
        self.update_queue();
    }
}
