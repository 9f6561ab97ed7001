//! Tests which moves the search chooses, and that the bot's keys carry them out.

use std::num::NonZero;

use asobiba_core::{Cpu, Frame, FrameGame, Rng, Round, Seed, Setup, Stream};
use asobiba_stacker::{
    Board, Event, Kicks, Matrix, Move, Piece, Player, PlayerOptions, Pose, Rules, Spin,
};
use asobiba_stacker_engine::{Answer, Bot, IncomingGarbage, Level, Position, SearchOptions, think};

const DOUBLE_SLOT: &str = "####...... ###...#### ####.#####";
const TRIPLE_SLOT: &str = "##........ #......... #.######## #..####### #.########";

fn position(rows: &str, queue: &str) -> Position {
    let (matrix, queue): (Matrix, _) = (rows.parse().unwrap(), Piece::queue(queue).unwrap());
    Position::solo(*matrix.board(), queue[0], queue[1..].to_vec())
}

/// Returns the best move's piece, its spin, and the number of lines that it clears.
fn best(position: &Position, level: u8) -> (Piece, Spin, u32) {
    let Move { pose, spin } =
        think(position, &Level::try_from(level).unwrap().search_options()).moves[0];
    (pose.piece, spin, { position.board }.place(pose).count_ones())
}

#[test]
fn the_search_holds_for_a_t_spin_if_a_hold_is_allowed() {
    let position = Position { hold: Some(Piece::T), ..position(TRIPLE_SLOT, "O") };
    assert_eq!(best(&position, 10), (Piece::T, Spin::Full, 3));
    assert_eq!(best(&Position { can_hold: false, ..position }, 10).0, Piece::O);
}

#[test]
fn the_search_cancels_garbage_that_would_top_it_out() {
    let tall = position(&"########.. ".repeat(13), "OSZTLJ");
    let incoming = vec![IncomingGarbage { lines: 8, delay: 0 }];
    assert!(best(&Position { incoming, ..tall }, 10).2 > 0);
}

#[test]
fn the_same_position_gets_the_same_moves_on_any_number_of_threads() {
    let position = position(DOUBLE_SLOT, "SZLJOI");
    let results = [1, 2, 3].map(|threads| {
        think(
            &position,
            &SearchOptions {
                threads: NonZero::new(threads).unwrap(),
                ..SearchOptions::with_width(99)
            },
        )
    });
    assert!(results[0].depth == 5 && results.iter().all(|other| *other == results[0]));
}

#[test]
fn a_search_that_is_out_of_time_still_ranks_every_first_move() {
    let options = SearchOptions { out_of_time: &|| true, ..Level::TOP.search_options() };
    let result = think(&position("", "TIO"), &options);
    assert_eq!((result.moves.len(), result.is_complete), (34 + 17, false));
}

#[test]
fn memory_narrows_a_search_that_has_no_other_limit() {
    let nodes = |memory_bytes| {
        let options = SearchOptions { memory_bytes, ..SearchOptions::with_width(usize::MAX) };
        think(&position(DOUBLE_SLOT, "SZLJOI"), &options).nodes
    };
    assert!((3..=5).contains(&(nodes(1 << 18) / nodes(1 << 16))));
}

#[test]
fn every_level_has_a_move_on_any_board_where_a_piece_spawns() {
    let mut rng = Rng::new(Seed::from(1), Stream::Cpu);
    for level in Level::all().collect::<Vec<_>>().into_iter().cycle().take(200) {
        let height = rng.below(25);
        let mut columns = [0; 10].map(|_| u64::from(rng.below(1 << height)));
        columns[0] &= !columns[1];
        let (board, piece) = (Board::from_columns(columns), rng.pick(&Piece::ALL));
        let next = (0..rng.below(4)).map(|_| rng.pick(&Piece::ALL)).collect();
        let incoming =
            vec![IncomingGarbage { lines: rng.pick(&[0, 3, u32::MAX]), delay: rng.below(3) }; 2];
        let position = Position { incoming, can_hold: false, ..Position::solo(board, piece, next) };
        let (mut ranked, mut all) =
            (think(&position, &level.search_options()).moves, board.moves(piece, Kicks::Srs));
        ranked.sort();
        all.sort();
        assert_eq!(ranked, all, "{position:?}");
    }
}

/// Returns the cells and the spin that the bot locks when it is given `plan`, with a T as the
/// current piece and an L next.
fn steer(level: u8, rows: &str, plan: &[Move]) -> ([(i8, i8); 4], Spin) {
    steer_counting_keys(level, rows, plan).0
}

fn steer_counting_keys(level: u8, rows: &str, plan: &[Move]) -> (([(i8, i8); 4], Spin), u32) {
    let mut seat = Bot::seat();
    (seat.start.board, seat.start.queue) = (rows.parse().unwrap(), Piece::queue("TLO").unwrap());
    let mut player = Player::new(&Rules::default(), &seat);
    let (mut bot, mut events) = (Bot::new(level, Seed::from(1)).unwrap(), Vec::new());
    loop {
        let mut keys = Vec::new();
        if let Some(question) = bot.act(&player.view(), None, &mut keys) {
            bot.hear(Answer { turn: question.turn, moves: plan.to_vec() });
        }
        player.step(&keys, false, &mut events);
        if let Some(&Event::Locked { cells, clear, .. }) = events.last() {
            return ((cells, clear.spin), player.stats().keys);
        }
    }
}

#[test]
fn the_bot_reaches_every_move_by_keys_with_its_spin_and_through_a_hold() {
    for (level, rows) in [(1, DOUBLE_SLOT), (6, TRIPLE_SLOT), (10, DOUBLE_SLOT), (10, TRIPLE_SLOT)]
    {
        let board = position(rows, "T").board;
        for goal in [Piece::T, Piece::L].map(|piece| board.moves(piece, Kicks::Srs)).concat() {
            assert_eq!(steer(level, rows, &[goal]), (goal.pose.cells(), goal.spin), "{goal:?}");
        }
    }
}

#[test]
fn the_bot_holds_a_direction_to_the_wall() {
    for (level, x) in [(1, 0), (1, 7), (10, 0), (10, 7)] {
        let pose = Pose { x, y: 0, ..Pose::spawn(Piece::T) };
        let played = steer_counting_keys(level, "", &[Move { pose, spin: Spin::None }]);
        assert_eq!(played, ((pose.cells(), Spin::None), 2));
    }
}

#[test]
fn the_bot_takes_its_next_choice_when_the_first_is_out_of_reach() {
    let plan = [Piece::Z, Piece::T].map(|piece| Board::default().moves(piece, Kicks::Srs)[0]);
    assert_eq!(steer(10, "", &plan).0, plan[1].pose.cells());
}

fn pieces_in_a_minute(level: u8, pace: Option<u16>) -> u32 {
    const MINUTE: Frame = 3600;
    let (seats, seed): (Vec<PlayerOptions>, _) = (vec![Bot::seat()], Seed::from(1));
    let mut round = Round::<Player>::new(Setup::new(Rules::default(), seats, seed));
    let mut bot = Bot::new(level, seed).unwrap();
    if let Some(pace) = pace {
        bot.set_pace(pace);
    }
    while round.frame() <= MINUTE && round.outcome().is_none() {
        round.step(&mut Vec::new());
        let mut keys = Vec::new();
        if let Some(question) = bot.act(&round.side(0).view(), None, &mut keys) {
            bot.hear(Bot::think(&question, &|| false));
        }
        keys.into_iter().for_each(|key| round.input(0, key));
    }
    round.side(0).placed()
}

#[test]
fn the_bot_plays_at_the_pace_of_its_level_or_at_a_chosen_one() {
    let paces = [(1, None), (7, Some(30)), (7, Some(300))];
    assert_eq!(paces.map(|(level, pace)| pieces_in_a_minute(level, pace)), [18, 30, 300]);
}

#[test]
fn under_league_rules_the_search_charges_surges_with_any_piece_and_outsends_one_that_ignores_them()
{
    use asobiba_stacker::{Lock, RuleSet, Streak};
    let play = |believed| {
        let mut pieces = asobiba_core::Deck::<Player>::new(&Rules::default(), Seed::from(3))
            .pieces(307)
            .to_vec();
        let (mut board, mut streak, mut clears) = (Board::default(), Streak::default(), Vec::new());
        while pieces.len() > 7 {
            let solo = Position::solo(board, pieces[1], pieces[2..7].into());
            let position = Position { hold: Some(pieces[0]), streak, set: believed, ..solo };
            let step =
                think(&position, &asobiba_stacker_engine::SearchOptions::with_width(30)).moves[0];
            pieces.remove(usize::from(step.pose.piece != pieces[0]));
            let lines = board.place(step.pose).count_ones() as u8;
            let lock = Lock { lines, spin: step.spin, garbage: false, perfect: board.is_empty() };
            clears.push((step.pose.piece, streak.lock(RuleSet::League, lock), streak.difficult));
        }
        let sent: u32 = clears.iter().map(|(_, clear, _)| clear.attack).sum();
        (sent + RuleSet::League.table().surge(streak.difficult), clears)
    };
    let ((sent, clears), (sent_blindly, _)) = (play(RuleSet::League), play(RuleSet::Guideline));
    assert!(clears.iter().any(|&(piece, clear, _)| piece != Piece::T
        && clear.spin == Spin::Mini
        && clear.lines > 0));
    assert!(clears.iter().filter(|(_, clear, _)| clear.surge > 0).count() >= 3);
    assert!(sent > sent_blindly, "{sent} against {sent_blindly}");
}

#[test]
fn a_versus_message_gives_the_search_the_rules_and_one_turn_s_garbage() {
    use asobiba_stacker::{RuleSet, Streak};
    use asobiba_stacker_engine::tbp::{Game, Versus};
    let told = Position {
        set: RuleSet::League,
        kicks: Kicks::SrsPlus,
        streak: Streak { clears: 0, difficult: 6 },
        incoming: vec![IncomingGarbage { lines: 4, delay: 1 }],
        garbage_rows: 1,
        ..position(DOUBLE_SLOT, "SZLJOI")
    };
    let mut game = Game::new((&told).into()).unwrap();
    game.inform(Versus::from(&told));
    assert_eq!(game.position(), Some(told.clone()));
    game.play(told.board.moves(Piece::S, Kicks::Srs)[0]).unwrap();
    let later = game.position().unwrap();
    assert_eq!((later.set, later.incoming), (RuleSet::League, Vec::new()));
}
