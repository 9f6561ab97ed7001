//! Pure functions behind one entry, so that a page can call any of them itself or in a worker.

use asobiba_puyo::{Cause, Placement};
use asobiba_stacker::{
    Position,
    fumen::{EditorPage, Fumen, FumenError},
};
use asobiba_study::{
    Attempt, Brief, Catalogue, Decision, Error, Exercise, Report, Solution, Step, Study, Turn,
    Verdict,
    puyo::{Drawing, Outlink, Timeline},
    stacker::{self, PageFault},
};
use asobiba_wasm::timer;
use serde::Serialize;
use serde_json::{Value, from_str, to_string};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

/// What a call throws.
#[derive(Serialize, TS)]
pub struct Refusal {
    /// In English.
    message: String,
    /// Of a Puyo link or field.
    cause: Option<Cause>,
    fumen: Option<FumenError>,
}

/// Declares `Calls`, which gives TypeScript each call's arguments and answer, and `answer`.
macro_rules! calls {
    ($($(#[$about:meta])* $name:ident($($argument:ident: $kind:ty),*) -> $answer:ty = $body:expr;)+) => {
        #[derive(TS)]
        #[ts(rename_all = "camelCase")]
        pub struct Calls {
            $($(#[$about])* pub $name: (($($kind,)*), $answer),)+
        }

        fn answer(name: &str, arguments: &str) -> Result<Option<String>, Error> {
            $(if stringify!($name).replace('_', "").eq_ignore_ascii_case(name) {
                let ($($argument,)*): ($($kind,)*) = from_str(arguments)?;
                let answer: $answer = $body;
                return Ok(Some(to_string(&answer)?));
            })+
            Ok(None)
        }
    };
}

fn study(record: &str) -> Result<Study, Error> {
    Study::of(&from_str(record)?)
}

calls! {
    turns(record: String) -> Vec<Turn> = study(&record)?.turns();
    judge(decision: Decision) -> Verdict = decision.judge()?;
    report(verdicts: Vec<Option<Verdict>>) -> Report = Report::of(&verdicts);
    hint(record: String) -> Option<Step> = study(&record)?.hint();
    position(record: String, frame: u32, seat: usize) -> String = study(&record)?.position(frame, seat)?;

    catalogue(game: String) -> Catalogue = Catalogue::of(&game);
    brief(exercise: Exercise) -> Brief = exercise.brief()?;
    assess(exercise: Exercise, play: String) -> Attempt = exercise.assess(&from_str::<Value>(&play)?)?;
    guide(exercise: Exercise, play: String, ms: f64) -> Solution<Step> =
        exercise.guide(&from_str::<Value>(&play)?, &timer(ms))?;

    /// The id of the link in the text, if `game` does not read it and another game does.
    link_of_another_game(text: String, game: String) -> Option<String> =
        asobiba_games::link_of_another_game(&text, &game).map(|link| link.id.into());

    read_drawing(text: String) -> Drawing = Drawing::read(&text)?;
    open_drawing(code: String) -> Drawing = Drawing::from_code(&code)?;
    /// Its own code, that of the puzzle that it makes, and its links to other sites.
    write_drawing(drawing: Drawing) -> (String, String, Vec<Outlink>) =
        (drawing.code(), drawing.diagram()?.code(), drawing.links()?);
    timeline(drawing: Drawing) -> Timeline = drawing.timeline()?;
    suggest_placement(drawing: Drawing, made: usize) -> Option<Placement> = drawing.suggest(made);
    solve_drawing(drawing: Drawing, ms: f64) -> Solution<Placement> = drawing.solve(&timer(ms))?;

    read_fumen(text: String) -> Vec<EditorPage> = text.parse::<Fumen>()?.editor_pages();
    write_fumen(leaves: Vec<EditorPage>) -> String = Fumen::of_editor_pages(&leaves).to_string();
    /// Its piece's cells, what is wrong with it, and the page that would follow.
    inspect_page(leaf: EditorPage) -> (Vec<(i8, i8)>, Option<PageFault>, EditorPage) =
        (leaf.piece.iter().flat_map(|pose| pose.cells()).collect(), stacker::fault(&leaf), leaf.next());
    suggest_page(position: Position) -> Option<EditorPage> = stacker::suggest(&position);
    perfect_clear(position: Position, ms: f64) -> Solution<EditorPage> = stacker::perfect_clear(&position, &timer(ms));
}

/// Takes and gives JSON. Throws a `Refusal`, also as JSON.
#[wasm_bindgen]
pub fn call(name: &str, given: &str) -> Result<String, String> {
    let refusal = match answer(name, given) {
        Ok(Some(answer)) => return Ok(answer),
        Ok(None) => {
            Refusal { message: format!("there is no call {name}"), cause: None, fumen: None }
        }
        Err(error) => Refusal {
            message: error.to_string(),
            fumen: if let Error::Fumen(fumen) = error { Some(fumen) } else { None },
            cause: if let Error::Link(cause) = error { Some(cause) } else { None },
        },
    };
    Err(to_string(&refusal).unwrap_or_default())
}
