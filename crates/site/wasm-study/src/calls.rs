//! The calls that the shared study pages make for any game.

use asobiba_core::{Seed, WithEnglish};
use asobiba_games::{find_study, link_of_another_game};
use asobiba_review::{
    Attempt, Catalogue, CataloguePuzzle, Error, Exercise, GameJson, PuzzleTry, Report, Solution,
    Step, TakeOverOptions, Task, Training, Turn, Verdict, calls,
};

fn read_seed(digits: &str) -> Result<Seed, Error> {
    digits.parse::<Seed>().map_err(|error| Error::message(&error.to_string()))
}

calls! {
    /// Each call's arguments and answer. Records and setups are JSON text.
    pub struct Calls(is_late) {
        turns(game: String, record: String) -> Vec<Turn> = find_study(&game)?.turns(&record)?;
        judge(game: String, decision: GameJson) -> Verdict = find_study(&game)?.judge(&decision)?;
        report(verdicts: Vec<Option<Verdict>>) -> Report = Report::new(&verdicts);
        hint(game: String, record: String) -> Option<Step> = find_study(&game)?.hint(&record)?;

        take_over_setup(
            game: String, record: String, options: TakeOverOptions, player: GameJson, seed: String
        ) -> String =
            find_study(&game)?.take_over_setup(&record, options, &player, read_seed(&seed)?)?;
        position(game: String, record: String, frame: u32, seat: usize) -> String =
            find_study(&game)?.position(&record, frame, seat)?;

        catalogue(game: String) -> Catalogue = find_study(&game)?.catalogue()?;
        training(game: String, tries: Vec<PuzzleTry>, now: u32) -> Training =
            find_study(&game)?.catalogue()?.training(tries, now);
        puzzle_near(game: String, rating: i32, tried: Vec<String>, seed: String) -> Option<CataloguePuzzle> =
            find_study(&game)?.catalogue()?.puzzle_near(rating, &tried, read_seed(&seed)?);
        deal(game: String, drill: String, option: String, seed: String) -> String =
            find_study(&game)?.deal(&drill, &option, read_seed(&seed)?)?;
        task(game: String, exercise: Exercise) -> Task = find_study(&game)?.task(&exercise)?;
        exercise_setup(game: String, exercise: Exercise, player: GameJson, seed: String) -> String =
            find_study(&game)?.exercise_setup(&exercise, &player, read_seed(&seed)?)?;
        assess(game: String, exercise: Exercise, play: String) -> Attempt =
            find_study(&game)?.assess(&exercise, &play)?;
        guide(game: String, exercise: Exercise, play: String) -> Solution<Step> =
            find_study(&game)?.guide(&exercise, &play, is_late)?;

        /// Returns the id of a link in the text that `game` does not read and another game does.
        link_of_another_game(game: String, text: String) -> Option<WithEnglish<String>> =
            link_of_another_game(&text, &game)
                .map(|link| WithEnglish { value: link.id.into(), english: link.to_string() });
    }
}
