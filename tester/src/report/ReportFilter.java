package report;

import game.GameResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import options.OptionParser;
import options.UsageException;
import results.Column;
import results.Results;

/** The {@code --where} and {@code --by} options of a report or a comparison. */
final class ReportFilter {
    private final List<Condition> conditions = new ArrayList<>();
    private final List<String> conditionTexts = new ArrayList<>();
    private final List<String> groupingNames = new ArrayList<>();

    void declare(OptionParser parser) {
        parser.addOption("--where CONDITION", "filter the games by any column or [DATA] name: 'D>=10'", value -> {
            conditions.addAll(Condition.parse(value));
            conditionTexts.add(value.text());
        });
        parser.addOption("--by NAMES", "group the games by these comma-separated columns or [DATA] names",
                value -> groupingNames.add(value.text()));
    }

    /** Returns the empty string if there is no condition. */
    String describeConditions() {
        return String.join(" and ", conditionTexts);
    }

    /** Keeps the same seeds in all runs. Each condition is evaluated on the first run that has its column. */
    List<Results> filterRuns(List<Results> runs) {
        List<Results> filtered = runs;
        for (Condition condition : conditions) {
            Column column = Column.findByName(condition.columnName(), Column.of(getAllGames(runs)));
            Set<Long> seeds = condition.findSeeds(column, findSource(column, runs).games().values());
            filtered = filtered.stream().map(results -> results.filterSeeds(seeds)).toList();
        }
        for (Results results : filtered) {
            if (results.games().isEmpty()) {
                throw new UsageException("no game of " + results.name() + " has " + describeConditions());
            }
        }
        return filtered;
    }

    Breakdown createBreakdown(List<Results> runs) {
        return groupingNames.isEmpty()
                ? Breakdown.BY_MAZE
                : Breakdown.by(String.join(",", groupingNames), getAllGames(runs));
    }

    /** Returns the first run that has the column, or else the first run. */
    static Results findSource(Column column, List<Results> runs) {
        return runs.stream()
                .filter(run -> run.games().values().stream().anyMatch(game -> column.value().apply(game) != null))
                .findFirst()
                .orElse(runs.get(0));
    }

    private static List<GameResult> getAllGames(List<Results> runs) {
        return runs.stream().flatMap(run -> run.games().values().stream()).toList();
    }
}
