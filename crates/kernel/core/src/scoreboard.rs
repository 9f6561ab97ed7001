//! The score of a match over its rounds, for games of every kind.

use crate::outcome::dense_ranks;

/// When a match is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchFormat {
    /// Once a seat has that many wins. Seats are ranked by wins, and then by points.
    FirstTo(u32),
    /// After that many rounds. Seats are ranked by points, and then by wins.
    Rounds(u32),
}

/// Each seat's wins and points so far.
///
/// ```
/// use asobiba_core::{MatchFormat, Scoreboard};
///
/// let mut score = Scoreboard::new(3);
/// score.add_round(&[1, 3, 2]);
/// score.add_round(&[3, 1, 2]);
/// assert!(score.is_over(MatchFormat::Rounds(2)) && !score.is_over(MatchFormat::FirstTo(2)));
/// assert_eq!((score.wins(), score.points()), (&[1, 1, 0][..], &[2, 2, 2][..]));
/// assert_eq!(score.places(MatchFormat::Rounds(2)), [1, 1, 2]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    wins: Vec<u32>,
    points: Vec<u32>,
    rounds: u32,
}

impl Scoreboard {
    /// Starts a match from nothing.
    pub fn new(seats: usize) -> Self {
        Self::of(vec![0; seats], vec![0; seats])
    }

    /// Starts a match from the score of an earlier one.
    pub fn of(wins: Vec<u32>, points: Vec<u32>) -> Self {
        Self { wins, points, rounds: 0 }
    }

    /// Adds a round. Every seat in first place gets a win. A seat that did not play has place 0.
    pub fn add_round(&mut self, places: &[usize]) {
        let scores = self.wins.iter_mut().zip(&mut self.points);
        for (((wins, total), &place), points) in scores.zip(places).zip(points(places)) {
            *wins += u32::from(place == 1);
            *total += points;
        }
        self.rounds += 1;
    }

    /// Returns the rounds that each seat has won.
    pub fn wins(&self) -> &[u32] {
        &self.wins
    }

    /// Returns each seat's [`points`] over all rounds.
    pub fn points(&self) -> &[u32] {
        &self.points
    }

    /// Returns how many rounds have been added.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// Takes a seat's score away, for its next occupant.
    pub fn clear_seat(&mut self, seat: usize) {
        self.wins[seat] = 0;
        self.points[seat] = 0;
    }

    /// Returns whether a match of that format has ended.
    pub fn is_over(&self, format: MatchFormat) -> bool {
        match format {
            MatchFormat::FirstTo(goal) => self.wins.iter().any(|&wins| wins >= goal),
            MatchFormat::Rounds(rounds) => self.rounds >= rounds,
        }
    }

    /// Returns each seat's place in the match. Equal scores share a place.
    pub fn places(&self, format: MatchFormat) -> Vec<usize> {
        let merit = |(&wins, &points)| match format {
            MatchFormat::FirstTo(_) => (wins, points),
            MatchFormat::Rounds(_) => (points, wins),
        };
        dense_ranks(&Vec::from_iter(self.wins.iter().zip(&self.points).map(merit)))
    }
}

/// Converts a list of the seats from first to last into each seat's place.
pub fn places(ranking: &[usize]) -> Vec<usize> {
    let mut places = vec![0; ranking.len()];
    for (place, &seat) in (1..).zip(ranking) {
        places[seat] = place;
    }
    places
}

/// Returns each seat's points for a round with those places: one for each seat that it has beaten.
pub fn points(places: &[usize]) -> Vec<u32> {
    let beaten = |&own: &usize| places.iter().filter(|&&other| own > 0 && other > own).count();
    places.iter().map(|place| beaten(place) as u32).collect()
}
