// A starter bot for CollapsingMaze: it collects a few coins near the start, then takes the shortest path to an exit.
//
// Build it with g++ -std=c++17 -O2 -o bot CollapsingMaze.cpp, and play it with -exec ./bot.
// Stdout is for moves only; print anything else to stderr.

#include <algorithm>
#include <array>
#include <cstdio>
#include <functional>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;  // row, column

// The constants that --set NAME=VALUE overrides and the tuner fits.
std::map<std::string, int> constants{{"max_coins", 5}, {"search_radius", 100}};
constexpr std::array<Cell, 4> DIRECTIONS{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};  // north, east, south, west
constexpr int EAST = 1;

class CollapsingMaze {
public:
    int init(const std::vector<std::string>& maze, int T) {
        map = maze;
        height = static_cast<int>(maze.size());
        width = static_cast<int>(maze[0].size());
        drillTime = T;
        for (int r = 0; r < height; r++) {
            for (int c : {0, width - 1}) {
                if (at({r, c}) != '#') exits.insert({r, c});
            }
        }
        return 0;
    }

    int move(const std::vector<int>& colR, const std::vector<int>& colC, int curR, int curC) {
        const Cell position{curR, curC};
        if (at(position) == '*') coins++;
        at(position) = '.';
        if (!route.empty() && route.back() == position) route.pop_back();
        for (std::size_t i = 0; i < colR.size(); i++) {
            const Cell collapsed{colR[i], colC[i]};
            at(collapsed) = '#';
            if (std::count(route.begin(), route.end(), collapsed) > 0) route.clear();
        }

        if (route.empty()) replan(position);
        moveCount++;
        if (route.empty()) return EAST;  // The start is an exit only for a player who comes back to it.
        const Cell step{route.back().first - curR, route.back().second - curC};
        return static_cast<int>(std::find(DIRECTIONS.begin(), DIRECTIONS.end(), step) - DIRECTIONS.begin());
    }

private:
    std::vector<std::string> map;
    int height = 0, width = 0, drillTime = 0;
    std::set<Cell> exits;
    int coins = 0, moveCount = 0, replanCount = 0;
    bool exiting = false;
    std::vector<Cell> route;  // the cells still to enter, the next one last

    char& at(Cell cell) { return map[cell.first][cell.second]; }

    void replan(Cell position) {
        if (!exiting && coins < constants["max_coins"]) route = findRoute(position);
        if (route.empty()) {
            exiting = true;
            route = findRoute(position);
        }
        // The visualizer shows [ROUTE] and [NOTE] lines, and results keep the last value of each [DATA] name.
        std::clog << "[ROUTE] " << moveCount;
        std::for_each(route.rbegin(), route.rend(), [](Cell c) { std::clog << ' ' << c.first << ' ' << c.second; });
        std::clog << "\n[NOTE] " << moveCount << " heading for " << (exiting ? "an exit" : "a coin");
        std::clog << "\n[DATA] replans = " << ++replanCount << std::endl;
    }

    // Dijkstra's algorithm to the nearest coin or, when exiting, the nearest exit. Rock costs T more steps.
    std::vector<Cell> findRoute(Cell start) {
        const int searchRadius = constants["search_radius"];
        using QueueEntry = std::pair<int, Cell>;
        std::map<Cell, Cell> predecessors{{start, start}};
        std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> queue;
        queue.push({0, start});
        while (!queue.empty()) {
            auto [steps, cell] = queue.top();
            queue.pop();
            if (!exiting && steps > searchRadius) break;
            if (exiting ? exits.count(cell) > 0 : at(cell) == '*') {
                std::vector<Cell> path;
                for (; cell != start; cell = predecessors[cell]) path.push_back(cell);
                return path;
            }
            for (auto [dr, dc] : DIRECTIONS) {
                const int r = cell.first + dr, c = cell.second + dc;
                const Cell next{r, c};
                if (r < 0 || r >= height || c < 0 || c >= width || predecessors.count(next) > 0) continue;
                if (exiting || exits.count(next) == 0) {  // Stepping on an exit ends the game.
                    predecessors[next] = cell;
                    queue.push({steps + 1 + (at(next) == '#' ? drillTime : 0), next});
                }
            }
        }
        return {};
    }
};

// Reads a count, and then that many items.
template <typename Item>
std::vector<Item> readList() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<Item> items(count);
    for (Item& item : items) std::cin >> item;
    return items;
}

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (std::count(arguments.begin(), arguments.end(), "--list-tuning") > 0) {
        std::cout << "max_coins " << constants["max_coins"] << " 1 to 1000 step 2 Coins to collect before exiting.\n"
                  << "search_radius " << constants["search_radius"]
                  << " 1 to 5000 step 30 Maximum steps to the next coin.\n";
        return 0;
    }
    for (std::size_t i = 0; i < arguments.size(); i += 2) {
        char name[32];
        int value = 0;
        if (arguments[i] != "--set" || i + 1 == arguments.size()
            || std::sscanf(arguments[i + 1].c_str(), "%31[^=]=%d", name, &value) != 2 || constants.count(name) == 0) {
            std::cerr << "expected --list-tuning, --set max_coins=N or --set search_radius=N\n";
            return 1;
        }
        constants[name] = value;
    }

    std::ios::sync_with_stdio(false);
    const auto maze = readList<std::string>();
    int T = 0;
    if (!(std::cin >> T)) return 0;
    CollapsingMaze bot;
    bot.init(maze, T);
    while (true) {
        const auto colR = readList<int>();
        const auto colC = readList<int>();
        int curR = 0, curC = 0;
        if (!(std::cin >> curR >> curC)) return 0;
        std::cout << bot.move(colR, colC, curR, curC) << std::endl;  // endl flushes, so that the tester sees the move.
    }
}
