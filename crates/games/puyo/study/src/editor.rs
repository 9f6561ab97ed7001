//! The functions that the chain simulator and endless practice call.

use asobiba_puyo::{Cause, Pair, Placement, PlayerOptions, numbered_deal};
use asobiba_review::{Error, Solution, calls, read_record};

use crate::{Drawing, Endless, ExternalLink, Potential, Timeline, deal_with_opening, potential};

fn write_links(drawing: &Drawing) -> Result<(String, Vec<ExternalLink>), Cause> {
    Ok((drawing.code(), drawing.links()?))
}

calls! {
    /// Each call's arguments and answer.
    pub struct EditorCalls(is_late) {
        read_drawing(text: String) -> Drawing = Drawing::read(&text).map_err(Error::translatable)?;
        open_drawing(code: String) -> Drawing =
            Drawing::from_code(&code).map_err(Error::translatable)?;
        /// Returns the drawing's code, and its links to other sites.
        write_drawing(drawing: Drawing) -> (String, Vec<ExternalLink>) =
            write_links(&drawing).map_err(Error::translatable)?;
        timeline(drawing: Drawing) -> Timeline = drawing.timeline().map_err(Error::translatable)?;
        suggest_placement(drawing: Drawing, made: usize) -> Option<Placement> = drawing.suggest(made);
        solve_drawing(drawing: Drawing) -> Solution<Placement> =
            drawing.solve(is_late).map_err(Error::translatable)?;

        deal_pairs(number: u16) -> Vec<Pair> = numbered_deal(number);
        deal_with_opening(opening: String, after: u16) -> Option<u16> = deal_with_opening(&opening, after);
        /// Returns a round's setup as JSON. With a `record`, it goes on from that round's end.
        endless_setup(endless: Endless, record: Option<String>, player: PlayerOptions) -> String = {
            let record = record.as_deref().map(read_record).transpose()?;
            serde_json::to_string(&endless.setup(record.as_ref(), player)?)?
        };
        potential(record: String) -> Option<Potential> = potential(&read_record(&record)?)?;
    }
}
