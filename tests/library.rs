//! Tests of the crate's public API.

use collapsing_maze::{CollapsingMaze, Direction, Framing, Settings, StrategyKind, play};

const MAZE: [&str; 5] = ["#######", "^....*.", "#.###.#", "#..*..#", "#######"];

/// Plays `MAZE`, in which the cell at row 1, column 3 collapses after the first step. Returns the moves, and the game's
/// input in the text protocol.
fn play_maze(mut player: CollapsingMaze) -> (String, String) {
    let (mut moves, mut text) = (String::new(), format!("5\n{}\n100\n", MAZE.join("\n")));
    let (mut row, mut column) = (1, 0);
    while moves.is_empty() || (1..6).contains(&column) {
        let has_collapse = moves.len() == 2;
        let (rows, columns): (&[i32], &[i32]) = if has_collapse { (&[1], &[3]) } else { (&[], &[]) };
        text = format!("{text}{} {row} {column}\n", if has_collapse { "1 1 1 3" } else { "0 0" });
        let direction = player.make_move(rows, columns, row, column).unwrap() as usize;
        (row, column) = (row + [-1, 0, 1, 0][direction], column + [0, 1, 0, -1][direction]);
        moves = format!("{moves}{direction}\n");
        assert_ne!(MAZE[row as usize].as_bytes()[column as usize], b'#');
    }
    (moves, text)
}

#[test]
fn api_and_text_protocol_give_same_moves() {
    for &strategy in StrategyKind::ALL {
        let settings = Settings { strategy, time_limit: None, ..Settings::default() };
        let (moves, text) = play_maze(CollapsingMaze::with_settings(&MAZE, 100, &settings).unwrap());
        let (mut replies, mut log) = (Vec::new(), Vec::new());
        play(text.as_bytes(), &mut replies, &settings, Framing::default(), Some(&mut log)).unwrap();
        assert_eq!(String::from_utf8(replies).unwrap(), moves);
        assert_eq!(moves.lines().collect::<String>(), "1221111001", "{strategy}");

        let log = String::from_utf8(log).unwrap();
        assert!(log.contains("[NOTE] 0 p = 0.0628, D = 10; expects 0 + "), "{log}");
        // Greedy's stopping rule ignores that the last coin is on its exit path.
        let exit_note = match strategy {
            StrategyKind::Greedy => "[NOTE] 5 exiting: no coin increases the expected score",
            _ => "[NOTE] 9 exiting: no coins remain",
        };
        assert!(log.contains(exit_note), "{log}");
        let mut routes = log.lines().filter(|line| line.starts_with("[ROUTE]")).peekable();
        assert!(
            routes.peek().is_some() && routes.all(|line| line.ends_with(" 1 6") || line.ends_with(" 1 0")),
            "{log}"
        );
    }
}

#[test]
fn init_ignores_line_endings_and_byte_order_mark() {
    let mut rows = MAZE.map(|row| format!("{row}\r\n"));
    rows[0].insert(0, '\u{feff}');
    assert_eq!(
        play_maze(CollapsingMaze::init(&rows, 100).unwrap()),
        play_maze(CollapsingMaze::init(&MAZE, 100).unwrap())
    );
}

#[test]
fn init_rejects_invalid_arguments() {
    let (long_row, many_rows) = (format!("^{}", ".".repeat(2000)), vec!["."; 2001]);
    let cases: [(&[&str], i32, &str); 11] = [
        (&[], 5, "no start"),
        (&[""], 5, "no start"),
        (&["^"], 5, "only one cell"),
        (&["^.", "."], 5, "ragged"),
        (&["^é"], 5, "unknown character 'é'"),
        (&["^^"], 5, "a second start"),
        (&["###", "#^#", "###"], 5, "no exit"),
        (&[&long_row], 5, "too long"),
        (&many_rows, 5, "too many rows"),
        (&["^."], -1, "T is -1"),
        (&["^."], 251, "T is too large"),
    ];
    for (maze, t, expected_message) in cases {
        let error = CollapsingMaze::init(maze, t).err().unwrap().to_string();
        assert!(error.contains(expected_message), "{error}");
    }
    for (effort, time_limit) in [(f64::NAN, None), (-1.0, None), (1.0, Some(0.0)), (1.0, Some(f64::NAN))] {
        assert!(
            CollapsingMaze::with_settings(&MAZE, 5, &Settings { effort, time_limit, ..Settings::default() }).is_err()
        );
    }
}

#[test]
fn make_move_rejects_invalid_turn_without_changing_state() {
    let mut player = CollapsingMaze::init(&MAZE, 100).unwrap();
    let cases = [
        (&[1][..], &[][..], 1, 0, "1 rows but 0 columns"),
        (&[1, 5], &[1, 1], 1, 0, "the row of a collapsed cell is 5"),
        (&[1; 36], &[1; 36], 1, 0, "too large"),
        (&[], &[], -1, 0, "the player's row is -1"),
        (&[1], &[1], 1, 7, "the player's column is 7"),
    ];
    for (rows, columns, row, column, expected_message) in cases {
        let error = player.make_move(rows, columns, row, column).unwrap_err().to_string();
        assert!(error.contains(expected_message), "{error}");
    }
    assert_eq!(play_maze(player), play_maze(CollapsingMaze::init(&MAZE, 100).unwrap()));
}

#[test]
fn player_can_be_sent_to_another_thread() {
    let mut player = CollapsingMaze::init(&MAZE, 100).unwrap();
    assert_eq!(std::thread::spawn(move || player.make_move(&[], &[], 1, 0).unwrap()).join().unwrap(), Direction::East);
}
