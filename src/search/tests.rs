//! Compares the searches with reference implementations.

use std::collections::BTreeMap;

use crate::maze::{Cell, Direction, Maze};
use crate::random::Random;
use crate::search::{Bfs, Dijkstra};

use crate::testing::{bfs_distances, dijkstra_distances, parse_setup, random_setup, step_distances};

fn find_path(maze: &Maze, goal: Cell, search: &mut Dijkstra) -> Option<Vec<Cell>> {
    let end = search.astar(maze, goal, 1, |_, to| maze.entry_cost(to).into(), |cell| maze.exits().contains(&cell))?;
    Some(search.trace_path_back(&end).collect())
}

#[test]
fn reused_search_matches_reference_for_small_and_large_costs() {
    let (mut random, mut search) = (Random::default(), Dijkstra::new(40));
    for round in 0..300 {
        let mut random_edge = || (random.next_below(40) as u32, random.next_below(2 << (round % 17)) as u32);
        let edges: Vec<Vec<_>> = (0..40).map(|_| (0..3).map(|_| random_edge()).collect()).collect();
        let mut actual = BTreeMap::new();
        search.restart([0]);
        // Some searches stop early, and must not affect the next one.
        let settle_limit = if round % 3 == 0 { 10 } else { usize::MAX };
        while let Some(settled) = search.settle_next().filter(|_| actual.len() < settle_limit) {
            assert_eq!(actual.insert(settled.node, settled.distance), None);
            for &(to, cost) in &edges[settled.node as usize] {
                search.relax(&settled, to, cost, ());
            }
        }
        let expected = dijkstra_distances(0, |node| edges[node as usize].clone());
        assert_eq!(actual.len(), expected.len().min(settle_limit));
        assert!(actual.iter().all(|(node, distance)| expected[node] == *distance), "round {round}");
    }
}

#[test]
fn astar_matches_dijkstra_in_partly_drilled_mazes() {
    let mut random = Random::default();
    for _ in 0..100 {
        let mut maze = Maze::new(&random_setup(14, &mut random));
        for _ in 0..400 {
            maze.apply_move(Direction::ALL[random.next_below(4)]);
        }
        let mut search = Dijkstra::new(maze.cell_count());
        for (&goal, &steps) in step_distances(maze.player(), &maze).iter().step_by(17) {
            let path = find_path(&maze, goal, &mut search).unwrap();
            assert_eq!((path[0], path[path.len() - 1]), (goal, maze.player()));
            assert!(path.windows(2).all(|pair| maze.neighbors(pair[0]).contains(&pair[1])));
            assert_eq!(path.windows(2).map(|pair| u32::from(maze.entry_cost(pair[0]))).sum::<u32>(), steps);
        }
    }
}

#[test]
fn astar_finds_no_path_through_an_exit() {
    let maze = Maze::new(&parse_setup(&["^.*"], 5));
    assert_eq!(find_path(&maze, maze.player() + 2, &mut Dijkstra::new(maze.cell_count())), None);
}

#[test]
fn bfs_matches_reference() {
    let mut random = Random::default();
    let maze = Maze::new(&random_setup(30, &mut random));
    let mut bfs = Bfs::new(&maze);
    for center in maze.open_cells() {
        let depth = random.next_below(20) as u32;
        let mut cells = bfs.search_within(&maze, &[center], depth).to_vec();
        cells.sort_unstable();
        assert_eq!(cells, bfs_distances(&maze, center, depth).into_keys().collect::<Vec<_>>());
        let component = bfs_distances(&maze, center, u32::MAX);
        let (cells, farthest) = bfs.search_component(&maze, center, |cell| maze.is_open(cell));
        assert_eq!((cells.len(), farthest), (component.len(), *component.values().max().unwrap()));
    }
}
