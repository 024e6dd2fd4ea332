//! Tests of the effort allocation, and of time management on a fake clock.

use super::{TimeManager, TimePressure, effort_multiplier, max_effort_for_limit};
use crate::bot::Bot;
use crate::maze::{Maze, Setup};
use crate::random::Random;
use crate::testing::{
    PlayedGame, SECONDS_PER_CLOCK_READ, advance_time, fake_clock, low_effort_settings, parse_setup, play_game,
    random_setup, turn_with_collapse, turn_without_collapse,
};
use crate::world::World;
use crate::{Settings, StrategyKind, Tuning};

const MILLISECOND: f64 = 1e-3;

/// A collapse period longer than any test.
const NEVER: usize = 1 << 31;

/// The milliseconds counted beyond compute time over 1,000 turns, where `wait_in_turn` gives each wait in milliseconds.
fn charged_latency_ms(wait_in_turn: impl Fn(u32) -> f64) -> f64 {
    let mut clock = fake_clock();
    for turn in 0..1000 {
        advance_time(MILLISECOND);
        clock.stop();
        advance_time(wait_in_turn(turn) * MILLISECOND);
        clock.resume();
    }
    (clock.elapsed_seconds() / MILLISECOND - 1000.0).round()
}

#[test]
#[expect(clippy::float_cmp, reason = "the values are rounded")]
fn clock_counts_io_latency_but_not_pauses_or_rendering() {
    assert_eq!(charged_latency_ms(|_| 0.01), 10.0);
    assert_eq!(charged_latency_ms(|_| 1.2), 1200.0);
    assert_eq!(
        charged_latency_ms(|turn| if turn % 10 == 9 { 8.0 } else { 1.0 }),
        1700.0,
        "I/O latency with scheduling delays"
    );
    assert_eq!(charged_latency_ms(|_| 2.5), 60.0, "a rendering tester");
    assert_eq!(charged_latency_ms(|turn| if turn == 500 { 60_000.0 } else { 0.06 }), 60.0, "a pause");
}

#[test]
fn plan_snapshot_counts_against_time_limit_even_before_a_pause() {
    let setup = parse_setup(&["#######", "^*.*.*.", "#######"], 9);
    let (mut bot, turn) =
        (Bot::new(&setup, &low_effort_settings(), fake_clock()), turn_without_collapse(&Maze::new(&setup)));
    bot.play_turn(&turn);
    // The snapshot reads the clock before and after its search, so the search takes 0.5 s.
    SECONDS_PER_CLOCK_READ.set(0.5);
    bot.snapshot_plan();
    SECONDS_PER_CLOCK_READ.set(0.0);
    advance_time(60.0);
    bot.play_turn(&turn);
    assert!((bot.elapsed_seconds() - 0.5).abs() < MILLISECOND, "{} s", bot.elapsed_seconds());
}

/// Plays with `wait` seconds before each turn and a collapse probability of 1 / `collapse_period`. Also returns the
/// total seconds.
fn play_timed(setup: &Setup, settings: &Settings, wait: f64, collapse_period: usize) -> (PlayedGame, f64) {
    let (start, mut random) = (advance_time(0.0), Random::default());
    let played = play_game(setup, settings, |maze| {
        advance_time(wait);
        if random.one_in(collapse_period) {
            turn_with_collapse(maze, 3, &mut random)
        } else {
            turn_without_collapse(maze)
        }
    });
    (played, (advance_time(0.0) - start).as_secs_f64())
}

fn with_time_limit(seconds: f64, settings: Settings) -> Settings {
    Settings { time_limit: Some(seconds), ..settings }
}

#[test]
fn moves_are_unchanged_by_loose_limit_or_rendering_tester() {
    let setup = random_setup(70, &mut Random::default());
    let (unlimited, _) = play_timed(&setup, &low_effort_settings(), 0.0, 500);
    SECONDS_PER_CLOCK_READ.set(1e-5);
    for wait in [1e-5, 3.0 * MILLISECOND, 1.0] {
        let (played, _) = play_timed(&setup, &with_time_limit(20.0, low_effort_settings()), wait, 500);
        assert!(
            played.bot.time_pressure() == TimePressure::None && played.moves == unlimited.moves,
            "wait =  {wait} s"
        );
    }
}

#[test]
fn short_limit_lowers_effort_only_in_large_mazes() {
    let world = |side| World::new(&random_setup(side, &mut Random::default()), &Tuning::default()).0;
    let (small, large) = (world(60), world(400));
    assert!(max_effort_for_limit(2.0, &small) > 1.0 && max_effort_for_limit(20.0, &large) > 1.0);
    assert!((0.05..0.5).contains(&max_effort_for_limit(2.0, &large)), "{}", max_effort_for_limit(2.0, &large));
}

#[test]
fn effort_multiplier_grows_with_collapse_rate_and_coin_sparsity() {
    let tuning = Tuning::default();
    let multiplier_for = |cells_per_coin: usize, steps_per_collapse: usize| {
        let corridor = format!("^{}", format!("*{}", ".".repeat(cells_per_coin - 1)).repeat(1900 / cells_per_coin));
        let wall = "#".repeat(corridor.len());
        let (mut world, mut search) = World::new(&parse_setup(&[&wall, &corridor, &wall], 10), &tuning);
        let mut random = Random::default();
        for step in 1..=5000 {
            let is_due = step % steps_per_collapse == 0;
            let turn = if is_due {
                turn_with_collapse(&world.maze, 9, &mut random)
            } else {
                turn_without_collapse(&world.maze)
            };
            world.apply_turn(&turn, &mut search);
        }
        effort_multiplier(&world, &tuning.budget)
    };
    let multipliers =
        [multiplier_for(10, NEVER), multiplier_for(10, 100), multiplier_for(10, 40), multiplier_for(100, 40)];
    assert!(multipliers.is_sorted_by(|lower, higher| lower < higher), "{multipliers:?}");
    assert!((multipliers[0] - tuning.budget.min_effort_scale).abs() < 1e-9, "{multipliers:?}");
}

#[test]
fn slow_optimization_is_interrupted() {
    SECONDS_PER_CLOCK_READ.set(50.0 * MILLISECOND);
    let (setup, settings) =
        (parse_setup(&["#######", "^*.*.*.", "#######"], 9), Settings { effort: 1e6, ..Settings::default() });
    let (played, seconds) = play_timed(&setup, &settings, 1e-5, NEVER);
    assert_eq!(played.bot.time_pressure(), TimePressure::ReducedEffort);
    assert!(seconds < 20.0 && played.maze.collected_coins() == 3, "{seconds} s");
}

#[test]
fn full_replan_requires_enough_remaining_time() {
    for (first_reply_seconds, expected) in [(0.1, true), (0.9, false)] {
        let mut time_manager = TimeManager::new(fake_clock(), Some(2.0));
        for seconds in [first_reply_seconds, 1.2 - first_reply_seconds] {
            time_manager.begin_turn();
            advance_time(seconds);
            time_manager.end_turn();
        }
        assert_eq!(time_manager.can_fully_replan(), expected, "after a first reply in {first_reply_seconds} s");
    }
}

#[test]
fn high_latency_game_uses_time_limit_without_exceeding_it() {
    let mut random = Random::default();
    for round in 0..12 {
        let setup = random_setup(110, &mut random);
        let (strategy, wait) = ([StrategyKind::Route, StrategyKind::Greedy][round % 2], [0.3, 1.0, 1.3][round % 3]);
        let settings = with_time_limit(wait * 3.0, Settings { strategy, ..low_effort_settings() });
        let (played, seconds) = play_timed(&setup, &settings, wait * MILLISECOND, 300);
        assert!(played.bot.time_pressure() >= TimePressure::ShortenedRoute, "round {round}");
        assert!((0.3..1.0).contains(&(seconds / wait / 3.0)), "round {round}: {seconds} s");
        assert!(played.maze.collected_coins() > 20, "round {round}: {} coins", played.maze.collected_coins());
    }
}

#[test]
fn abandons_leg_that_exceeds_time_limit() {
    let rows = ["#".repeat(2000), format!("^*{}*#", ".".repeat(1996)), "#".repeat(2000)];
    let (played, seconds) =
        play_timed(&parse_setup(&rows, 50), &with_time_limit(2.0, low_effort_settings()), MILLISECOND, NEVER);
    assert!(seconds < 2.0 && played.maze.collected_coins() == 1, "{seconds} s");
}

#[test]
fn skips_coin_on_distant_exit_under_time_pressure() {
    // The open area below the corridor absorbs most collapses, so that the distant coin is worth its risk.
    let mut rows = vec![format!("#{}#", ".".repeat(1198)); 30];
    rows[1] = format!("^*{}*", ".".repeat(1197));
    for wall in [0, 2, 29] {
        rows[wall] = "#".repeat(1200);
    }
    let coins = |time_limit| {
        play_timed(&parse_setup(&rows, 50), &with_time_limit(time_limit, low_effort_settings()), MILLISECOND, NEVER)
            .0
            .maze
            .collected_coins()
    };
    assert_eq!((coins(1.0), coins(20.0)), (1, 2));
}
