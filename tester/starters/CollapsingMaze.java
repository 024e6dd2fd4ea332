import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.Set;

/**
 * A starter bot for CollapsingMaze: it collects a few coins near the start, then takes the shortest path to an exit.
 *
 * <p>Build it with javac CollapsingMaze.java, and play it with -exec "java CollapsingMaze".
 * Stdout is for moves only; print anything else to stderr.
 */
public class CollapsingMaze {
    private record Cell(int r, int c) {}

    private record QueueEntry(int steps, Cell cell) {}

    /** The constants that --set NAME=VALUE overrides and the tuner fits. */
    private static final Map<String, Integer> CONSTANTS = new HashMap<>(Map.of("max_coins", 5, "search_radius", 100));
    /** North, east, south, west. */
    private static final List<Cell> DIRECTIONS =
            List.of(new Cell(-1, 0), new Cell(0, 1), new Cell(1, 0), new Cell(0, -1));
    private static final int EAST = 1;
    private static final Comparator<QueueEntry> NEAREST_FIRST = Comparator.comparingInt(QueueEntry::steps)
            .thenComparingInt(v -> v.cell.r).thenComparingInt(v -> v.cell.c);

    private char[][] map;
    private int height, width, drillTime;
    private final Set<Cell> exits = new HashSet<>();
    private int coins, moveCount, replanCount;
    private boolean exiting;
    /** The cells still to enter, the next one last. */
    private Deque<Cell> route = new ArrayDeque<>();

    public int init(String[] maze, int t) {
        height = maze.length;
        width = maze[0].length();
        drillTime = t;
        map = new char[height][];
        for (int r = 0; r < height; r++) {
            map[r] = maze[r].toCharArray();
            for (int c : new int[] {0, width - 1}) {
                if (map[r][c] != '#') exits.add(new Cell(r, c));
            }
        }
        return 0;
    }

    public int move(int[] colR, int[] colC, int curR, int curC) {
        Cell position = new Cell(curR, curC);
        if (map[curR][curC] == '*') coins++;
        map[curR][curC] = '.';
        if (position.equals(route.peekLast())) route.removeLast();
        for (int i = 0; i < colR.length; i++) {
            map[colR[i]][colC[i]] = '#';
            if (route.contains(new Cell(colR[i], colC[i]))) route.clear();
        }

        if (route.isEmpty()) replan(position);
        moveCount++;
        if (route.isEmpty()) return EAST; // The start is an exit only for a player who comes back to it.
        return DIRECTIONS.indexOf(new Cell(route.getLast().r - curR, route.getLast().c - curC));
    }

    private void replan(Cell position) {
        if (!exiting && coins < CONSTANTS.get("max_coins")) route = findRoute(position);
        if (route.isEmpty()) {
            exiting = true;
            route = findRoute(position);
        }
        // The visualizer shows [ROUTE] and [NOTE] lines, and results keep the last value of each [DATA] name.
        StringBuilder line = new StringBuilder("[ROUTE] " + moveCount);
        route.descendingIterator().forEachRemaining(cell -> line.append(" " + cell.r + " " + cell.c));
        System.err.println(line);
        System.err.println("[NOTE] " + moveCount + " heading for " + (exiting ? "an exit" : "a coin"));
        System.err.println("[DATA] replans = " + ++replanCount);
    }

    /** Dijkstra's algorithm to the nearest coin or, when exiting, the nearest exit. Rock costs T more steps. */
    private Deque<Cell> findRoute(Cell start) {
        Deque<Cell> path = new ArrayDeque<>();
        Map<Cell, Cell> predecessors = new HashMap<>(Map.of(start, start));
        PriorityQueue<QueueEntry> queue = new PriorityQueue<>(NEAREST_FIRST);
        queue.add(new QueueEntry(0, start));
        while (!queue.isEmpty()) {
            QueueEntry entry = queue.remove();
            Cell cell = entry.cell;
            if (!exiting && entry.steps > CONSTANTS.get("search_radius")) break;
            if (exiting ? exits.contains(cell) : map[cell.r][cell.c] == '*') {
                for (; !cell.equals(start); cell = predecessors.get(cell)) path.addLast(cell);
                break;
            }
            for (Cell direction : DIRECTIONS) {
                int r = cell.r + direction.r, c = cell.c + direction.c;
                Cell next = new Cell(r, c);
                if (r < 0 || r >= height || c < 0 || c >= width || predecessors.containsKey(next)) continue;
                if (exiting || !exits.contains(next)) { // Stepping on an exit ends the game.
                    predecessors.put(next, cell);
                    queue.add(new QueueEntry(entry.steps + 1 + (map[r][c] == '#' ? drillTime : 0), next));
                }
            }
        }
        return path;
    }

    /** Reads a count, and then that many numbers. */
    private static int[] readList(Scanner in) {
        int[] numbers = new int[in.nextInt()];
        for (int i = 0; i < numbers.length; i++) numbers[i] = in.nextInt();
        return numbers;
    }

    public static void main(String[] args) {
        if (List.of(args).contains("--list-tuning")) {
            System.out.println("max_coins " + CONSTANTS.get("max_coins")
                    + " 1 to 1000 step 2 Coins to collect before exiting.");
            System.out.println("search_radius " + CONSTANTS.get("search_radius")
                    + " 1 to 5000 step 30 Maximum steps to the next coin.");
            return;
        }
        for (int i = 0; i < args.length; i += 2) {
            String[] setting = (i + 1 < args.length ? args[i + 1] : "").split("=(?=\\d{1,9}$)");
            if (!args[i].equals("--set") || setting.length != 2 || !CONSTANTS.containsKey(setting[0])) {
                System.err.println("expected --list-tuning, --set max_coins=N or --set search_radius=N");
                System.exit(1);
            }
            CONSTANTS.put(setting[0], Integer.parseInt(setting[1]));
        }

        Scanner in = new Scanner(System.in);
        String[] maze = new String[in.nextInt()];
        for (int r = 0; r < maze.length; r++) maze[r] = in.next();
        CollapsingMaze bot = new CollapsingMaze();
        bot.init(maze, in.nextInt());
        while (in.hasNext()) {
            int[] colR = readList(in);
            int[] colC = readList(in);
            System.out.println(bot.move(colR, colC, in.nextInt(), in.nextInt()));
            System.out.flush(); // Without the flush, the tester may never see the move.
        }
    }
}
