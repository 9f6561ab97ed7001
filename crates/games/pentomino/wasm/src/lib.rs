//! The browser binding for the pentomino puzzle. A puzzle is passed as its link, and everything
//! else as JSON of the rule crate's types. A call that is refused throws its cause.

use asobiba_pentomino::{
    Attempt, CatalogueEntry, Orientation, Placement, Puzzle, Record, Search, Setup,
};
use serde_json::{from_str, from_value, json, to_string};
use wasm_bindgen::prelude::*;

type JsResult<T = String> = Result<T, JsError>;

#[wasm_bindgen]
pub struct PentominoAttempt(Attempt);

#[wasm_bindgen]
impl PentominoAttempt {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> JsResult<Self> {
        Ok(Self(Attempt::new(Puzzle::from_link(link)?)))
    }

    pub fn restore(record: &str) -> JsResult<Self> {
        Ok(Self(from_str::<Record>(record)?.replay()?))
    }

    pub fn record(&self) -> JsResult {
        Ok(to_string(&Record::of(&self.0))?)
    }

    pub fn view(&self) -> JsResult {
        Ok(to_string(&self.0.view())?)
    }

    /// Performs an `Action`, and returns whether it was accepted.
    pub fn act(&mut self, millis: u32, action: &str) -> JsResult<bool> {
        Ok(self.0.act(millis.max(self.0.millis()), from_str(action)?).is_ok())
    }

    /// Returns the `PlacedPiece` whose cell number `anchor` lies on the given cell, and whether it
    /// fits there.
    pub fn aim(
        &self,
        piece: usize,
        transform: u8,
        anchor: usize,
        row: i32,
        column: i32,
    ) -> JsResult {
        let puzzle = self.0.puzzle();
        let placement = puzzle.anchored(
            piece,
            transform.try_into().map_err(JsError::new)?,
            anchor,
            [row, column],
        );
        let fits = puzzle.check(placement, self.0.placed()).is_ok();
        Ok(to_string(&(&puzzle.placed_pieces(&[placement])[0], fits))?)
    }
}

/// Counts the ways to finish a puzzle around some placed pieces.
#[wasm_bindgen]
pub struct Counter(Search);

#[wasm_bindgen]
impl Counter {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, placed: &str) -> JsResult<Self> {
        Ok(Self(Search::counting(
            &Puzzle::from_link(link)?.with_fixed(&from_str::<Vec<Placement>>(placed)?)?,
        )))
    }

    /// Works for about a millisecond, and returns whether there is more to do.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    pub fn progress(&self) -> JsResult {
        Ok(to_string(&self.0.progress())?)
    }

    pub fn finish(&mut self) -> JsResult {
        Ok(to_string(&self.0.finish())?)
    }
}

/// Returns a `Hint`, or `null` if the puzzle has no solution.
#[wasm_bindgen(js_name = findHint)]
pub fn find_hint(link: &str, placed: &str) -> JsResult {
    Ok(to_string(&asobiba_pentomino::find_hint(
        &Puzzle::from_link(link)?,
        &from_str::<Vec<Placement>>(placed)?,
    )?)?)
}

/// Returns a record's `DeadEnd`s.
#[wasm_bindgen(js_name = deadEnds)]
pub fn dead_ends(record: &str) -> JsResult {
    Ok(to_string(&PentominoAttempt::restore(record)?.0.dead_ends())?)
}

#[wasm_bindgen(js_name = layoutOf)]
pub fn layout_of(link: &str) -> JsResult {
    Ok(to_string(&Puzzle::from_link(link)?.layout())?)
}

#[wasm_bindgen(js_name = linkOf)]
pub fn link_of(setup: &str) -> JsResult {
    Ok(Puzzle::try_from(from_str::<Setup>(setup)?)?.link())
}

/// Returns the `PlacedPiece`s of a solution, or `null` if the key is not one of this puzzle's.
#[wasm_bindgen(js_name = solutionOf)]
pub fn solution_of(link: &str, key: &str) -> JsResult {
    let puzzle = Puzzle::from_link(link)?;
    Ok(to_string(&puzzle.solution_of(key).map(|solution| puzzle.placed_pieces(&solution)))?)
}

/// Returns the boards and the levels, each as its name, its link and its number of distinct
/// solutions.
#[wasm_bindgen]
pub fn catalogue() -> JsResult {
    let entry = |CatalogueEntry { name, puzzle, distinct, .. }| (name, puzzle.link(), distinct);
    let lists = [
        asobiba_pentomino::boards().map(entry).collect(),
        Vec::from_iter(asobiba_pentomino::levels().map(entry)),
    ];
    Ok(to_string(&lists)?)
}

#[wasm_bindgen]
pub fn daily(day: u32) -> String {
    asobiba_pentomino::daily(day).link()
}

#[wasm_bindgen]
pub fn orient(orientation: &str, gesture: &str, flips: bool) -> JsResult {
    Ok(to_string(&from_str::<Orientation>(orientation)?.after(from_value(json!(gesture))?, flips))?)
}
