//! Tests of complete games in every layout, against a mock tester that sends each turn only after the previous reply.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::{GameReader, Layout};
use crate::maze::{Direction, Maze, Position, Setup, Tile, Turn};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};

/// A mock pipe that returns an error where a real one would block indefinitely.
struct MockPipe {
    sent: VecDeque<u8>,
    bytes_per_read: usize,
}

impl Read for MockPipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.sent.is_empty() {
            return Err(io::Error::other("deadlock: the reader blocks while the tester waits for a reply"));
        }
        let count = self.bytes_per_read.min(buffer.len());
        self.sent.read(&mut buffer[..count])
    }
}

struct Game {
    setup: Setup,
    steps: Vec<(Turn, Direction)>,
}

fn make_position(row: usize, column: usize) -> Position {
    Position { row: row as u16, column: column as u16 }
}

/// Generates a map with a generated maze's border: rock in the first and last rows, and the start in column 0.
fn generate_setup(rng: &mut TestRng) -> Setup {
    let (height, width) = (rng.random_range(8..24), rng.random_range(8..24));
    let start = rng.random_range(1..height - 1);
    let inner = width..(height - 1) * width;
    let tile = |index| if inner.contains(&index) && rng.random_bool(0.6) { Tile::Open } else { Tile::Rock };
    let mut tiles: Vec<_> = (0..height * width).map(tile).collect();
    tiles[start * width..][..2].fill(Tile::Open);
    // Values that make T ambiguous with another field.
    let drill_time = [1, 3, width, height, start][rng.random_range(0..5)] as u8;
    Setup { height, width, tiles, start: make_position(start, 0), drill_time }
}

/// Generates up to seven connected open cells, excluding the player's.
fn generate_collapse(rng: &mut TestRng, setup: &Setup, maze: &Maze) -> Vec<Position> {
    let mut queue = VecDeque::from([
        maze.cell_at(make_position(rng.random_range(0..setup.height), rng.random_range(0..setup.width)))
    ]);
    let (mut cells, size) = (Vec::new(), rng.random_range(1..8));
    while let Some(cell) = queue.pop_front().filter(|_| cells.len() < size) {
        if maze.is_open(cell) && cell != maze.player() && !cells.contains(&maze.position_of(cell)) {
            cells.push(maze.position_of(cell));
            queue.extend(maze.neighbors(cell));
        }
    }
    cells
}

/// Generates a random walk with collapses. If `inconsistent`, turns after the first also report wrong positions and
/// collapsed rock.
fn generate_game(seed: u8, inconsistent: bool) -> Game {
    let rng = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let setup = generate_setup(rng);
    let mut maze = Maze::new(&setup);
    let mut steps = Vec::new();
    for step in 0..30 {
        let mut turn = Turn { collapsed: Vec::new(), position: maze.position_of(maze.player()) };
        if rng.random_bool(0.3) {
            turn.collapsed = generate_collapse(rng, &setup, &maze);
        }
        if inconsistent && step > 0 && rng.random_bool(0.5) {
            let random_position = make_position(rng.random_range(0..setup.height), rng.random_range(0..setup.width));
            match rng.random_range(0..3) {
                0 => turn.position = random_position,
                1 => turn.position = steps.last().map_or(random_position, |(last, _): &(Turn, _)| last.position),
                _ => turn.collapsed = vec![Position { row: 0, ..random_position }],
            }
        }
        if step == 1 && usize::from(setup.drill_time) == setup.width && turn.position == setup.start {
            // Avoids a documented ambiguity: `s 0 0` twice also parses as T and a first turn.
            turn.position = maze.position_of(maze.player());
        }
        let reply = if step == 0 { Direction::East } else { Direction::ALL[rng.random_range(0..4)] };
        maze.apply_turn(&turn);
        maze.apply_move(reply);
        steps.push((turn, reply));
    }
    Game { setup, steps }
}

fn format_setup(setup: &Setup, layout: Layout) -> String {
    let mut cells: Vec<u8> = setup.tiles.iter().map(|&tile| b"#.*"[tile as usize]).collect();
    cells[usize::from(setup.start.row) * setup.width] = b'^';
    let part = |letter| match letter {
        'h' => format!("{}\n", setup.height),
        'w' => format!("{} ", setup.width),
        't' => format!("{}\n", setup.drill_time),
        _ => cells.chunks(setup.width).map(|row| String::from_utf8_lossy(row).into_owned() + "\r\n").collect(),
    };
    layout.to_string().chars().take_while(|&letter| letter != ',').map(part).collect()
}

fn format_turn(turn: &Turn, layout: Layout) -> String {
    let name = layout.to_string();
    let count = vec![turn.collapsed.len() as u16];
    let (rows, columns): (Vec<_>, Vec<_>) = turn.collapsed.iter().map(|cell| (cell.row, cell.column)).unzip();
    let mut parts = match name.split(',').nth(1) {
        Some("counted") => vec![count.clone(), rows, count, columns],
        Some("split") => vec![count, rows, columns],
        _ => vec![count, turn.collapsed.iter().flat_map(|cell| [cell.row, cell.column]).collect()],
    };
    parts.insert(if name.ends_with("before") { 0 } else { parts.len() }, vec![turn.position.row, turn.position.column]);
    parts.concat().iter().map(|number| number.to_string() + "\n").collect()
}

/// Sends `game` in `layout`, and returns the setup and the turns as parsed.
fn parse_game(game: &Game, layout: Layout, forced_layout: Option<Layout>, bytes_per_read: usize) -> (Setup, Vec<Turn>) {
    let initial_input = format_setup(&game.setup, layout) + &format_turn(&game.steps[0].0, layout);
    let pipe = MockPipe { sent: initial_input.into_bytes().into(), bytes_per_read };
    let (mut reader, setup) = GameReader::open(pipe, forced_layout).unwrap().unwrap();
    let mut turns = Vec::new();
    for (index, (turn, reply)) in game.steps.iter().enumerate() {
        if index > 0 {
            reader.input.source_mut().sent.extend(format_turn(turn, layout).bytes());
        }
        turns.push(reader.read_turn().unwrap_or_else(|error| panic!("{layout}: {error:#}")).unwrap().clone());
        reader.record_reply(*reply);
    }
    assert!(reader.layouts().any(|candidate| candidate == layout), "{layout} was eliminated");
    (setup, turns)
}

/// Whether this is the documented ambiguity: a `pairs` list that is also a valid collapse when parsed as `split`.
fn is_known_ambiguity(sent: &Turn, read: &Turn, layout: Layout) -> bool {
    let split = layout.to_string().replace("pairs", "split").parse().unwrap();
    let has_adjacent_cell =
        |a: &Position| read.collapsed.iter().any(|b| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1);
    format_turn(sent, layout) == format_turn(read, split) && read.collapsed.iter().all(has_adjacent_cell)
}

/// Asserts that `turns` equal the turns sent, up to the first ambiguity. Returns whether there was one.
fn assert_turns_match(game: &Game, turns: &[Turn], layout: Layout) -> bool {
    let difference = game.steps.iter().zip(turns).find(|((sent, _), read)| sent != *read);
    difference
        .inspect(|((sent, _), read)| assert!(is_known_ambiguity(sent, read, layout), "{layout}: {sent:?} as {read:?}"))
        .is_some()
}

#[test]
fn detects_every_layout_despite_inconsistent_turns() {
    let mut ambiguity_count = 0;
    for seed in 0..200 {
        let game = generate_game(seed, seed % 2 == 1);
        for layout in Layout::all() {
            let (setup, turns) = parse_game(&game, layout, None, usize::MAX);
            assert_eq!(setup, game.setup, "seed {seed}, {layout}");
            ambiguity_count += usize::from(assert_turns_match(&game, &turns, layout));
        }
    }
    assert!(ambiguity_count < 100, "{ambiguity_count} ambiguities in 10,800 games");
}

#[test]
fn parses_turns_from_one_byte_reads() {
    for seed in 0..40 {
        let mut game = generate_game(seed, false);
        game.steps[0].0.collapsed.clear();
        for layout in Layout::all() {
            assert_turns_match(&game, &parse_game(&game, layout, None, 1).1, layout);
        }
    }
}

#[test]
fn forced_layout_is_unambiguous() {
    for seed in 0..20 {
        let game = generate_game(seed, true);
        for layout in Layout::all() {
            let (setup, turns) = parse_game(&game, layout, Some(layout), 7);
            assert_eq!(setup, game.setup);
            assert!(!assert_turns_match(&game, &turns, layout));
        }
    }
}

#[test]
fn transcript_parses_like_interactive_game() {
    for seed in 0..40 {
        let game = generate_game(seed, false);
        for layout in Layout::all() {
            let turns: String = game.steps.iter().map(|(turn, _)| format_turn(turn, layout)).collect();
            let text = format_setup(&game.setup, layout) + turns.trim_end();
            let (mut reader, setup) = GameReader::open(text.as_bytes(), None).unwrap().unwrap();
            let (interactive_setup, interactive_turns) = parse_game(&game, layout, None, usize::MAX);
            assert_eq!(setup, interactive_setup);
            for (interactive_turn, (_, reply)) in interactive_turns.iter().zip(&game.steps) {
                assert_eq!(reader.read_turn().unwrap(), Some(interactive_turn), "seed {seed}, {layout}");
                reader.record_reply(*reply);
            }
            assert_eq!(reader.read_turn().unwrap(), None);
        }
    }
}

#[test]
fn all_zero_turns_get_one_reply_each() {
    // Every number of every turn is 0, whatever the layout.
    let tiles = vec![Tile::Open, Tile::Rock, Tile::Coin];
    let setup = Setup { height: 1, width: 3, tiles, start: make_position(0, 0), drill_time: 20 };
    let game = Game { setup, steps: vec![(Turn::default(), Direction::East); 12] };
    for layout in [Layout::DEFAULT, "split".parse().unwrap()] {
        assert!(!assert_turns_match(&game, &parse_game(&game, layout, None, usize::MAX).1, layout));
    }
}

#[test]
fn repeated_start_position_is_not_parsed_as_drill_time() {
    // With T = W and the position first, `1 0 0` twice also parses as T = 1, a default-layout turn and part of a
    // second.
    let tiles = [[Tile::Rock; 5], [Tile::Open, Tile::Rock, Tile::Open, Tile::Coin, Tile::Open]].concat();
    let setup = Setup { height: 2, width: 5, tiles, start: make_position(1, 0), drill_time: 5 };
    let game = Game {
        setup,
        steps: vec![(Turn { collapsed: Vec::new(), position: make_position(1, 0) }, Direction::East); 4],
    };
    for layout in Layout::all() {
        assert!(!assert_turns_match(&game, &parse_game(&game, layout, None, usize::MAX).1, layout));
    }
}

/// Parses `bytes` to the end. Asserts that accepted coordinates are in bounds and that an error is a single line.
fn assert_parses_or_reports_error(bytes: &[u8]) {
    let result = GameReader::open(bytes, None).and_then(|opened| {
        let Some((mut reader, setup)) = opened else { return Ok(()) };
        let mut turns = 0;
        while let Some(turn) = reader.read_turn()? {
            for cell in turn.collapsed.iter().chain([&turn.position]) {
                assert!(usize::from(cell.row) < setup.height && usize::from(cell.column) < setup.width);
            }
            turns += 1;
            assert!(turns < bytes.len(), "more turns than input bytes");
            reader.record_reply(Direction::ALL[turns % 4]);
        }
        Ok(())
    });
    if let Err(error) = result {
        let message = format!("{error:#}");
        assert!(message.starts_with("line ") && !message.contains(char::is_control), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_bytes_do_not_panic(bytes: Vec<u8>) {
        assert_parses_or_reports_error(&bytes);
    }

    #[test]
    fn arbitrary_numbers_around_map_do_not_panic(
        text in r"([23] ){1,3}(\^\.# \.\*\. |#\.\. \^\.\. )([0-2] |0 |0 ){0,40}",
    ) {
        assert_parses_or_reports_error(text.as_bytes());
    }

    #[test]
    fn corrupted_game_does_not_panic(
        seed: u8,
        layout in prop::sample::select(Layout::all()),
        mutations in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(&b"0129 -^#\xff"[..])),
            1..4,
        ),
    ) {
        let game = generate_game(seed, true);
        let turns: String = game.steps.iter().map(|(turn, _)| format_turn(turn, layout)).collect();
        let mut bytes = (format_setup(&game.setup, layout) + &turns).into_bytes();
        for (index, byte) in mutations {
            *index.get_mut(&mut bytes) = byte;
        }
        assert_parses_or_reports_error(&bytes);
    }
}
