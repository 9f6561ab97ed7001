//! The browser binding for the pentomino puzzle. A puzzle is passed as its link, and the rest as
//! JSON of the crate's types. Each call throws with the cause if it is refused.

use asobiba_pentomino::{
    Attempt, CatalogueEntry, Orientation, Placement, Puzzle, Record, Search, Setup,
};
use serde_json::{from_str, from_value, json, to_string};
use wasm_bindgen::prelude::*;

type Answer<T = String> = Result<T, JsError>;

#[wasm_bindgen]
pub struct PentominoAttempt(Attempt);

#[wasm_bindgen]
impl PentominoAttempt {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Answer<Self> {
        Ok(Self(Attempt::new(Puzzle::from_link(link)?)))
    }

    pub fn restore(record: &str) -> Answer<Self> {
        Ok(Self(from_str::<Record>(record)?.replay()?))
    }

    pub fn record(&self) -> Answer {
        Ok(to_string(&Record::of(&self.0))?)
    }

    pub fn view(&self) -> Answer {
        Ok(to_string(&self.0.view())?)
    }

    /// Returns whether it was done.
    pub fn act(&mut self, millis: u32, act: &str) -> Answer<bool> {
        Ok(self.0.act(millis.max(self.0.millis()), from_str(act)?).is_ok())
    }

    /// The `PlacedPiece` piece with its cell number `anchor` on that cell, and whether it fits.
    pub fn aim(&self, piece: usize, transform: u8, anchor: usize, row: i32, column: i32) -> Answer {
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

/// The ways to finish a puzzle around some placements.
#[wasm_bindgen]
pub struct Counter(Search);

#[wasm_bindgen]
impl Counter {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, placed: &str) -> Answer<Self> {
        Ok(Self(Search::counting(
            &Puzzle::from_link(link)?.with_fixed(&from_str::<Vec<Placement>>(placed)?)?,
        )))
    }

    /// A moment's work. Returns whether there is more.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    pub fn progress(&self) -> Answer {
        Ok(to_string(&self.0.progress())?)
    }

    pub fn finish(&mut self) -> Answer {
        Ok(to_string(&self.0.finish())?)
    }
}

/// An `Hint`, or `null`.
#[wasm_bindgen(js_name = findHint)]
pub fn find_hint(link: &str, placed: &str) -> Answer {
    Ok(to_string(&asobiba_pentomino::find_hint(
        &Puzzle::from_link(link)?,
        &from_str::<Vec<Placement>>(placed)?,
    )?)?)
}

#[wasm_bindgen(js_name = layoutOf)]
pub fn layout_of(link: &str) -> Answer {
    Ok(to_string(&Puzzle::from_link(link)?.layout())?)
}

#[wasm_bindgen(js_name = linkOf)]
pub fn link_of(setup: &str) -> Answer {
    Ok(Puzzle::try_from(from_str::<Setup>(setup)?)?.link())
}

/// The `PlacedPiece` pieces, or `null` for a key that is none of this puzzle's.
#[wasm_bindgen(js_name = solutionOf)]
pub fn solution_of(link: &str, key: &str) -> Answer {
    let puzzle = Puzzle::from_link(link)?;
    Ok(to_string(&puzzle.solution_of(key).map(|solution| puzzle.placed_pieces(&solution)))?)
}

/// The boards and the levels, each as its name, its link and its distinct solutions.
#[wasm_bindgen]
pub fn catalogue() -> Answer {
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
pub fn orient(orientation: &str, gesture: &str, flips: bool) -> Answer {
    Ok(to_string(&from_str::<Orientation>(orientation)?.after(from_value(json!(gesture))?, flips))?)
}
