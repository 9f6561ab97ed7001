//! Converts one side of a snapshot into a view, so that the page draws it like any other.

use asobiba_core::{Frame, FrameGame};

use super::SideSnapshot;
use crate::{Cell, Pair, Player, PlayerOptions, Popping, RuleSet, Rules, View, garbage, timing};

impl SideSnapshot {
    /// Returns the view at `frame`, for a snapshot that appeared in frame `since`.
    pub fn view(&self, since: Frame, frame: Frame) -> View {
        let rules = Rules { set: RuleSet::Classic, ..Rules::default() };
        let mut view = Player::new(&rules, &PlayerOptions::default()).view();
        for (spot, cell, _) in self.cells().filter(|&(_, cell, _)| cell != Cell::Empty) {
            if view.field.height(spot.column) == spot.row {
                view.field.drop(spot.column, cell);
            } else {
                view.floating.push((spot, cell.letter()));
            }
        }
        let pair = |cells: &[Cell]| match *cells {
            [Cell::Puyo(pivot), Cell::Puyo(other)] => Some(Pair { pivot, other }),
            _ => None,
        };
        let popping = self.cells().filter(|&(_, _, link)| link > 0);
        View {
            frame,
            next: self.next.chunks(2).filter_map(pair).collect(),
            popping: (self.link() > 0).then(|| Popping {
                link: self.link(),
                cells: popping.map(|(spot, ..)| spot).collect(),
                // A kifu does not say how a link was scored.
                puyos: 0,
                multiplier: 0,
                starts: since,
                bursts: since + timing::BURST,
            }),
            score: self.score,
            tray: self.tray,
            tray_symbols: garbage::tray_symbols(self.tray),
            ..view
        }
    }
}
