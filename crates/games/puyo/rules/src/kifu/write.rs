//! Writes a kifu in its text format.

use std::fmt;

use super::{Kifu, Snapshot};
use crate::Cell;

fn kind(cell: Cell) -> String {
    if matches!(cell, Cell::Garbage | Cell::Hard) { "-1".into() } else { cell.code().to_string() }
}

impl fmt::Display for Kifu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.names.each_ref().map(|name| {
            name.replace('<', "&lt;").replace('>', "&gt;").replace(char::is_control, " ")
        });
        write!(f, "{first}\t{second}\t{}\n\n\n", self.winner)?;
        self.snapshots.iter().try_for_each(|snapshot| snapshot.fmt(f))
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n\n", self.seconds)?;
        for side in &self.sides {
            for row in side.cells {
                writeln!(
                    f,
                    "{}",
                    row.map(|(cell, link)| format!("{}_{link}", kind(cell))).join(",")
                )?;
            }
            writeln!(f)?;
        }
        let [a, b] = &self.sides;
        let next = [a, b].map(|side| side.next.map(kind).join("_")).join(",");
        write!(f, "{next}\n\n{},{}\n\n{},{}\n\n\n", a.score, b.score, a.tray, b.tray)
    }
}
