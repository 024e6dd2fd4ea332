//! Compares the estimates, the hazard map and the site graph with reference searches on the grid.

use super::{COST_SCALE, ExitCosts, HazardMap, World};
use crate::maze::{Direction, Maze, PLAYER};
use crate::random::Random;
use crate::search::Bfs;
use crate::testing::{
    bfs_distances, parse_setup, random_setup, step_distances, turn_with_collapse, turn_without_collapse,
};
use crate::tuning::{MapTuning, Tuning};

/// The default tuning with one constant overridden.
fn tuning_with(name: &str, value: f64) -> Tuning {
    let mut tuning = Tuning::default();
    tuning.set(name, value).unwrap();
    tuning
}

#[test]
fn estimates_converge_to_rate_and_depth() {
    let mut random = Random::default();
    for depth in [0, 3, 9, 19] {
        let (wall, corridor) = ("#".repeat(2000), format!("^{}", ".".repeat(1999)));
        let (mut world, mut search) = World::new(&parse_setup(&[&wall, &corridor, &wall], 10), &Tuning::default());
        for step in 0..1500 {
            let turn = if step % 25 == 0 {
                turn_with_collapse(&world.maze, depth, &mut random)
            } else {
                turn_without_collapse(&world.maze)
            };
            world.apply_turn(&turn, &mut search);
        }
        assert!((world.estimates.collapse_rate() - 0.04).abs() < 0.002, "{}", world.estimates.collapse_rate());
        assert!(
            world.estimates.max_depth().abs_diff(depth as u32) <= depth as u32 / 8,
            "{}",
            world.estimates.max_depth()
        );
    }
}

#[test]
fn weights_match_exact_hazard_after_collapses() {
    let (mut random, depth) = (Random::default(), 5);
    let mut maze = Maze::new(&random_setup(30, &mut random));
    let mut bfs = Bfs::new(&maze);
    let mut hazard_map =
        HazardMap::new(&maze, depth, &MapTuning { local_hazard: 1.0, ..MapTuning::default() }, &mut bfs);
    for _ in 0..10 {
        let turn = turn_with_collapse(&maze, 3, &mut random);
        maze.apply_turn(&turn);
        hazard_map.update(
            &turn.collapsed.iter().map(|&position| maze.cell_at(position)).collect::<Vec<_>>(),
            &maze,
            &mut bfs,
        );
    }
    for cell in maze.open_cells() {
        let exposure_sum: u32 = bfs_distances(&maze, cell, depth).values().map(|distance| depth + 1 - distance).sum();
        let weight = f64::from(COST_SCALE * exposure_sum) / f64::from(depth + 1) / hazard_map.mean_collapse_size(depth);
        assert!((f64::from(hazard_map.step_cost(cell, cell, &maze)) - weight.max(2.0)).abs() <= 0.5, "cell {cell}");
    }
}

#[test]
fn leg_steps_approximate_grid_distances_after_updates() {
    let mut random = Random::default();
    // With uniform weights, a shortest path has the fewest steps.
    let tuning = tuning_with("local_hazard", 0.0);
    let (mut actual, mut exact) = (0.0, 0.0);
    for _ in 0..20 {
        let (mut world, mut search) = World::new(&random_setup(30, &mut random), &tuning);
        for round in 0..12 {
            let direction = Direction::ALL[1 + round % 2];
            for _ in 0..world.maze.entry_cost(world.maze.neighbors(world.maze.player())[direction as usize]) {
                world.apply_move(direction);
                world.apply_turn(&turn_without_collapse(&world.maze), &mut search);
            }
            world.apply_turn(&turn_with_collapse(&world.maze, 4, &mut random), &mut search);
            world.add_player_site(&mut search);
            let steps = step_distances(world.maze.player(), &world.maze);
            let legs: Vec<_> = world.search_coins_from(PLAYER, &mut search).flatten().collect();
            assert_eq!(legs.len(), world.coins.remaining_count());
            for (coin, leg) in legs {
                let steps = steps[&world.coins.cell(coin)] as f32;
                assert!(leg.steps >= steps, "leg length {} is below the shortest distance {steps}", leg.steps);
                (actual, exact) = (actual + leg.steps, exact + steps);
            }
        }
    }
    assert!(actual < 1.1 * exact, "{actual} vs {exact}");
}

#[test]
fn renumbering_assigns_ids_to_excess_coins() {
    let mut rows = vec!["*".repeat(300); 300];
    rows[1].replace_range(..1, "^");
    let (mut world, mut search) = World::new(&parse_setup(&rows, 9), &Tuning::default());
    assert!(!world.coins.is_complete() && !world.renumber_coins_if_due(&mut search));
    let mut turn = turn_without_collapse(&world.maze);
    turn.collapsed = world.maze.open_cells().skip(1000).take(50_000).map(|cell| world.maze.position_of(cell)).collect();
    world.apply_turn(&turn, &mut search);
    assert!(world.renumber_coins_if_due(&mut search) && world.coins.is_complete());
    assert_eq!(
        world.coins.remaining_count(),
        world.maze.open_cells().filter(|&cell| !world.coins.is_exit(cell)).count()
    );
}

#[test]
fn exit_leg_counts_steps_hazard_and_open_cells() {
    // The only exit is behind three rock cells, which are drilled from dead ends.
    let corridor = format!("#^*{}###{}", ".".repeat(400), ".".repeat(100));
    let (wall, drill_time) = ("#".repeat(corridor.len()), 50);
    for local_hazard in [0.5, 1.0] {
        let setup = parse_setup(&[&wall, &corridor, &wall], drill_time);
        let (world, mut search) = World::new(&setup, &tuning_with("local_hazard", local_hazard));
        let mut exit_costs = ExitCosts::new(&world);
        exit_costs.update_legs(&world, &mut search);
        let leg = exit_costs.leg_from(world.coins.id_at(world.maze.player() + 1).unwrap());
        assert_eq!((leg.steps, leg.open_cells), (500.0 + 3.0 * 51.0, 500.0));
        // A dead end has 6 / 11 of a corridor's exposure at the prior estimate of D, which is 10.
        let expected = 500.0 + 3.0 * 51.0 * 6.0 / 11.0;
        assert!((leg.hazard_steps / expected - 1.0).abs() < 0.03, "{leg:?} vs {expected}");
    }
}
