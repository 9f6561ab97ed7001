//! Puyo's drills. Each deals the text of a problem from a seed.

mod answer;
mod chains;
mod form;

use asobiba_core::{Rng, Seed, Stream};
use asobiba_review::{Drill, Error};
use serde::Serialize;
use ts_rs::TS;

use self::{
    answer::Answer,
    form::{Building, FORMS},
};
use crate::exercises::Problem;

/// What a drill's task asks for, if no puzzle could.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DrillGoal {
    /// Build a form against either wall, within that many pairs.
    Form { name: &'static str, pairs: usize },
    /// Cancel all the garbage, which falls after that many seconds.
    Answer { garbage: u16, seconds: u16 },
}

pub(crate) fn list() -> Vec<Drill> {
    vec![
        Drill {
            is_taught: true,
            ..Drill::new("forms", "RG.... RRG... GG....", &FORMS.map(|(name, _)| name))
        },
        Drill::new("tails", "....Y. RGBBR. RRGYRR GGBBYY", &[]),
        Drill::new("buried", "###... RG###. RRGB## GGBBY#", &[]),
        Drill::new("answer", "###### ...... RG.... RRGB.. GGBB..", &["12", "8", "5"]),
    ]
}

/// Returns `None` if the text is no drill's own kind of problem.
pub(crate) fn read(text: &str) -> Option<Result<Box<dyn Problem>, Error>> {
    fn boxed(problem: impl Problem + 'static) -> Box<dyn Problem> {
        Box::new(problem)
    }
    match text.split_once(':')? {
        ("form", rest) => Some(Building::read(rest).map(boxed)),
        ("answer", rest) => Some(Answer::read(rest).map(boxed)),
        _ => None,
    }
}

pub(crate) fn deal(drill: &str, option: &str, seed: Seed) -> Result<String, Error> {
    let rng = &mut Rng::new(seed, Stream::SoloSetup);
    match drill {
        "forms" => Building::deal(option, rng),
        "tails" => Ok(chains::tail(rng).0.code()),
        "buried" => Ok(chains::buried(rng).0.code()),
        "answer" => Ok(Answer::deal(option, rng)),
        _ => Err(Error::NoSuchDrill),
    }
}
