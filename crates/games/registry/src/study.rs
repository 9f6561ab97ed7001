//! Finding a game's study.

use asobiba_review::{Error, Study};

use crate::STUDIES;

/// Returns the study of the game of that name. The error lists the games that have one.
pub fn find_study(game: &str) -> Result<&'static Study, Error> {
    let studies = || STUDIES.iter().copied().flatten();
    studies().find(|study| study.game == game).ok_or_else(|| {
        Error::NoReview(match Vec::from_iter(studies().map(|study| study.title)).as_slice() {
            [others @ .., last] if !others.is_empty() => {
                format!("{} and {last}", others.join(", "))
            }
            titles => titles.concat(),
        })
    })
}

#[test]
fn a_game_without_a_study_is_refused_with_the_titles_of_the_others() {
    assert_eq!(find_study("stacker").unwrap().game, "stacker");
    let message = find_study("pentomino").err().unwrap().to_string();
    assert!(
        message.starts_with("only Puyo, the stacker") && message.contains(" and "),
        "{message}"
    );
}
