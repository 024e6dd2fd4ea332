//! Tests that play complete games.

use super::GoalKind;
use crate::maze::{Direction, Maze, Position, Setup, Tile, Turn};
use crate::random::Random;

use crate::testing::{
    PlayedGame, low_effort_settings, parse_setup, play_game, random_setup, turn_with_collapse, turn_without_collapse,
};
use crate::{Settings, StrategyKind};

fn settings_per_strategy() -> [Settings; 2] {
    [StrategyKind::Route, StrategyKind::Greedy].map(|strategy| Settings { strategy, ..low_effort_settings() })
}

fn play_with_collapses(setup: &Setup, settings: &Settings, collapse_period: usize) -> PlayedGame {
    let mut random = Random::default();
    play_game(setup, settings, |maze| {
        if random.one_in(collapse_period) {
            turn_with_collapse(maze, 6, &mut random)
        } else {
            turn_without_collapse(maze)
        }
    })
}

#[test]
fn collects_expected_coins_in_small_mazes() {
    let mazes: [(&[&str], usize); 9] = [
        (&["^."], 0),
        (&["^#"], 0),
        (&["^", "*"], 1),
        (&["^.*"], 0),
        (&["###", "^*#", "###"], 1),
        (&["#####", "^...*", "#####"], 1),
        (&["#######", "^.#*#*#", "#######"], 2),
        (&["#.#", "#^#", "#*#", "###"], 1),
        (&[".....", "^*.*.", "....."], 2),
    ];
    for settings in settings_per_strategy() {
        for (rows, coins) in mazes {
            let played = play_game(&parse_setup(rows, 3), &settings, turn_without_collapse);
            assert_eq!(played.maze.collected_coins(), coins, "{rows:?} under {:?}", settings.strategy);
        }
    }
}

#[test]
fn collects_every_coin_without_collapses() {
    let mut random = Random::default();
    for _ in 0..10 {
        let setup = random_setup(40, &mut random);
        let coins = setup.tiles.iter().filter(|&&tile| tile == Tile::Coin).count();
        for settings in settings_per_strategy() {
            assert_eq!(
                play_game(&setup, &settings, turn_without_collapse).maze.collected_coins(),
                coins,
                "{:?}",
                settings.strategy
            );
        }
    }
}

#[test]
fn moves_are_deterministic() {
    let setup = random_setup(40, &mut Random::default());
    let moves = || play_with_collapses(&setup, &low_effort_settings(), 30).moves;
    assert_eq!(moves(), moves());
}

#[test]
fn exits_earlier_when_collapses_are_frequent() {
    let setup = random_setup(50, &mut Random::default());
    for settings in settings_per_strategy() {
        let coins = |collapse_period| play_with_collapses(&setup, &settings, collapse_period).maze.collected_coins();
        assert!((1..coins(2000) / 2).contains(&coins(10)), "{:?}", settings.strategy);
    }
}

#[test]
fn detours_around_collapse_on_path() {
    let setup = parse_setup(&["#######", "^....*.", "#.###.#", "#.....#", "#######"], 100);
    let mut turns = 0;
    let played = play_game(&setup, &low_effort_settings(), |maze| {
        turns += 1;
        let collapsed = if turns == 2 { vec![maze.position_of(maze.player() + 2)] } else { Vec::new() };
        Turn { collapsed, ..turn_without_collapse(maze) }
    });
    assert_eq!((played.moves[1], played.moves.len(), played.maze.collected_coins()), (Direction::South, 10, 1));
}

/// A turn that violates the rules: it moves the player to a random cell, or collapses arbitrary or duplicate cells.
fn inconsistent_turn(maze: &Maze, setup: &Setup, random: &mut Random) -> Turn {
    let mut random_position =
        || Position { row: random.next_below(setup.height) as u16, column: random.next_below(setup.width) as u16 };
    let (cell, other) = (random_position(), random_position());
    match random.next_below(3) {
        0 => Turn { position: cell, collapsed: Vec::new() },
        1 => Turn { collapsed: vec![cell, other, cell], ..turn_without_collapse(maze) },
        _ => Turn { collapsed: vec![maze.position_of(maze.player())], ..turn_without_collapse(maze) },
    }
}

#[test]
fn recovers_from_inconsistent_turns() {
    let mut random = Random::default();
    for round in 0..200 {
        let setup = random_setup(4 + round % 12, &mut random);
        let (mut inconsistencies, mut consistent_turns) = (30, 0);
        play_game(&setup, &settings_per_strategy()[round % 2], |maze| {
            if inconsistencies == 0 || !random.one_in(5) {
                consistent_turns += 1;
                return turn_without_collapse(maze);
            }
            (inconsistencies, consistent_turns) = (inconsistencies - 1, 0);
            inconsistent_turn(maze, &setup, &mut random)
        });
        // After the last inconsistency, the bot needs at most the steps of drilling through every cell.
        assert!(
            consistent_turns <= setup.tiles.len() * usize::from(setup.drill_time + 1),
            "round {round}: {consistent_turns}"
        );
    }
}

#[test]
fn drills_to_enclosed_coin_when_it_is_the_only_one() {
    for depth in 1..8 {
        let mut rows = vec!["#########"; depth + 3];
        (rows[1], rows[1 + depth]) = ("^........", "####*####");
        for strategy in [StrategyKind::Route, StrategyKind::Greedy] {
            for drill_time in [10, 50, 250] {
                let played = play_game(
                    &parse_setup(&rows, drill_time),
                    &Settings { strategy, ..Settings::default() },
                    turn_without_collapse,
                );
                assert_eq!(played.maze.collected_coins(), 1, "{strategy}, {depth} rows down, T = {drill_time}");
            }
        }
    }
}

#[test]
fn decision_reports_exit_reason() {
    let setup = random_setup(50, &mut Random::default());
    assert_eq!(
        play_game(&setup, &low_effort_settings(), turn_without_collapse).bot.last_decision().goal_kind,
        GoalKind::ExitNoCoins
    );
    assert_eq!(
        play_with_collapses(&setup, &low_effort_settings(), 10).bot.last_decision().goal_kind,
        GoalKind::ExitRisk
    );
}

#[test]
fn reaches_exit_in_random_tiny_mazes() {
    let mut random = Random::default();
    for round in 0..3000 {
        let (height, width) = (1 + random.next_below(6), 2 + random.next_below(6));
        let mut symbols: Vec<char> = (0..height * width).map(|_| ['#', '#', '.', '*'][random.next_below(4)]).collect();
        symbols[0] = '.';
        symbols[random.next_below(height * width)] = '^';
        let rows: Vec<String> = symbols.chunks(width).map(String::from_iter).collect();
        let settings = Settings { effort: 0.0, ..settings_per_strategy()[round % 2].clone() };
        let played = play_with_collapses(&parse_setup(&rows, 1 + random.next_below(5) as u8), &settings, 1 + round % 9);
        assert!(played.moves.len() < 1000, "{rows:?}");
    }
}
