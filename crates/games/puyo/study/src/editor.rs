//! The functions that the chain simulator calls.

use asobiba_puyo::{Cause, Placement};
use asobiba_review::{Error, Solution, calls};

use crate::{Drawing, ExternalLink, Timeline};

fn write_links(drawing: &Drawing) -> Result<(String, String, Vec<ExternalLink>), Cause> {
    Ok((drawing.code(), drawing.diagram()?.code(), drawing.links()?))
}

calls! {
    /// Each call's arguments and answer.
    pub struct EditorCalls(is_late) {
        read_drawing(text: String) -> Drawing = Drawing::read(&text).map_err(Error::translatable)?;
        open_drawing(code: String) -> Drawing =
            Drawing::from_code(&code).map_err(Error::translatable)?;
        /// Returns the drawing's code, the code of the puzzle that it makes, and its links to other sites.
        write_drawing(drawing: Drawing) -> (String, String, Vec<ExternalLink>) =
            write_links(&drawing).map_err(Error::translatable)?;
        timeline(drawing: Drawing) -> Timeline = drawing.timeline().map_err(Error::translatable)?;
        suggest_placement(drawing: Drawing, made: usize) -> Option<Placement> = drawing.suggest(made);
        solve_drawing(drawing: Drawing) -> Solution<Placement> =
            drawing.solve(is_late).map_err(Error::translatable)?;
    }
}
