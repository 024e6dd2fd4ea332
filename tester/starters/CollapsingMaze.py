"""A starter bot for CollapsingMaze: it collects a few coins near the start, then takes the shortest path to an exit.

Play it with -exec "python3 CollapsingMaze.py". Stdout is for moves only; print anything else to stderr.
"""

import heapq
import sys

# The constants that --set NAME=VALUE overrides and the tuner fits.
CONSTANTS = {"max_coins": 5, "search_radius": 100}
DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # north, east, south, west
EAST = 1

Cell = tuple[int, int]


class CollapsingMaze:
    def init(self, maze: list[str], t: int) -> int:
        self.map = [list(row) for row in maze]
        self.height, self.width = len(maze), len(maze[0])
        self.drill_time = t
        self.exits = {(r, c) for r in range(self.height) for c in (0, self.width - 1) if maze[r][c] != "#"}
        self.coins = 0
        self.move_count = 0
        self.replan_count = 0
        self.exiting = False
        self.route: list[Cell] = []  # the cells still to enter, the next one last
        return 0

    def move(self, col_r: list[int], col_c: list[int], cur_r: int, cur_c: int) -> int:
        position = (cur_r, cur_c)
        if self.map[cur_r][cur_c] == "*":
            self.coins += 1
        self.map[cur_r][cur_c] = "."
        if self.route and self.route[-1] == position:
            self.route.pop()
        for r, c in zip(col_r, col_c):
            self.map[r][c] = "#"
            if (r, c) in self.route:
                self.route = []

        if not self.route:
            self.replan(position)
        self.move_count += 1
        if not self.route:
            return EAST  # The start is an exit only for a player who comes back to it.
        r, c = self.route[-1]
        return DIRECTIONS.index((r - cur_r, c - cur_c))

    def replan(self, position: Cell) -> None:
        if not self.exiting and self.coins < CONSTANTS["max_coins"]:
            self.route = self.find_route(position)
        if not self.route:
            self.exiting = True
            self.route = self.find_route(position)
        self.replan_count += 1
        # The visualizer shows [ROUTE] and [NOTE] lines, and results keep the last value of each [DATA] name.
        print("[ROUTE]", self.move_count, *(f"{r} {c}" for r, c in reversed(self.route)), file=sys.stderr)
        print("[NOTE]", self.move_count, "heading for", "an exit" if self.exiting else "a coin", file=sys.stderr)
        print("[DATA] replans =", self.replan_count, file=sys.stderr)

    def find_route(self, start: Cell) -> list[Cell]:
        """Dijkstra's algorithm to the nearest coin or, when exiting, the nearest exit. Rock costs T more steps."""
        predecessors = {start: start}
        queue = [(0, start)]
        while queue:
            steps, cell = heapq.heappop(queue)
            if not self.exiting and steps > CONSTANTS["search_radius"]:
                break
            if cell in self.exits if self.exiting else self.map[cell[0]][cell[1]] == "*":
                route = []
                while cell != start:
                    route.append(cell)
                    cell = predecessors[cell]
                return route
            for dr, dc in DIRECTIONS:
                r, c = cell[0] + dr, cell[1] + dc
                if not (0 <= r < self.height and 0 <= c < self.width) or (r, c) in predecessors:
                    continue
                if self.exiting or (r, c) not in self.exits:  # Stepping on an exit ends the game.
                    predecessors[r, c] = cell
                    heapq.heappush(queue, (steps + 1 + (self.drill_time if self.map[r][c] == "#" else 0), (r, c)))
        return []


def main() -> None:
    arguments = sys.argv[1:]
    if "--list-tuning" in arguments:
        print(f"max_coins {CONSTANTS['max_coins']} 1 to 1000 step 2 Coins to collect before exiting.")
        print(f"search_radius {CONSTANTS['search_radius']} 1 to 5000 step 30 Maximum steps to the next coin.")
        return
    for index in range(0, len(arguments), 2):
        name, _, value = "".join(arguments[index + 1:index + 2]).partition("=")
        if arguments[index] != "--set" or name not in CONSTANTS or not value.isdecimal():
            sys.exit("expected --list-tuning, --set max_coins=N or --set search_radius=N")
        CONSTANTS[name] = int(value)

    tokens = (token for line in sys.stdin for token in line.split())

    def read_integers(count: int) -> list[int]:
        return [int(next(tokens)) for _ in range(count)]

    maze = [next(tokens) for _ in range(int(next(tokens)))]
    bot = CollapsingMaze()
    bot.init(maze, int(next(tokens)))
    for count in tokens:
        col_r = read_integers(int(count))
        col_c = read_integers(int(next(tokens)))
        cur_r, cur_c = read_integers(2)
        print(bot.move(col_r, col_c, cur_r, cur_c), flush=True)  # Without the flush, the tester never sees the move.


if __name__ == "__main__":
    main()
