package report;

import static html.Json.createObject;

import game.GameResult;
import html.Page;
import java.io.IOException;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import options.OptionParser;
import options.UsageException;
import output.FileKind;
import results.Column;
import results.Results;
import view.GamePage;

/** The {@code --html} page of a report or a comparison. tester/web/types/run.d.ts declares its blocks. */
final class RunPage {
    /** For each series of a plot. More dots would hide each other. */
    private static final int MAX_DOT_COUNT = 1000;
    private static final int TABLE_DIGITS = 5;
    /** Stands for any seed in a command. It is arbitrary, so that it occurs in no bot's arguments. */
    private static final long PLACEHOLDER_SEED = 7_340_918_265_409_173_521L;

    private final List<Object> summaries = new ArrayList<>();
    private final List<Object> details = new ArrayList<>();
    private final LinkedGames linkedGames = new LinkedGames();
    /** Null without {@code --html}. */
    private Path file;

    void declare(OptionParser parser) {
        parser.addOption("--html FILE.html", "also write a page with the plots and a table of all games", value -> {
            // A forgotten name would otherwise consume the run after the option.
            if (!Page.hasHtmlExtension(value.parsePath())) {
                throw value.createError("the name of a .html file");
            }
            file = parser.getOverwriteGuard().addOutput(value, FileKind.HTML);
        });
        linkedGames.declare(parser);
    }

    /** Call after parsing the command line. */
    void validateOptions() {
        if (file == null && linkedGames.isRequested()) {
            throw new UsageException("--replays needs --html");
        }
    }

    void addFields(String title, Map<String, String> fields, List<String> warnings) {
        summaries.add(createObject("type", "fields", "title", title, "fields", fields, "warnings", warnings));
    }

    void addTable(String title, Table table) {
        details.add(createObject("type", "table", "title", title, "rows", table.getRows()));
    }

    /** {@code runs} are those of each entry's games. */
    void addSeeds(String title, List<SeedEntry> entries, List<Results> runs) throws IOException {
        List<Object> seeds = new ArrayList<>();
        for (SeedEntry entry : entries) {
            seeds.add(createObject("seed", Long.toString(entry.seed()), "description", entry.description(),
                    "command", entry.command(), "link", linkedGames.writePage(entry.games(), runs, file)));
        }
        if (!seeds.isEmpty()) {
            details.add(createObject("type", "seeds", "title", title, "seeds", seeds));
        }
    }

    /** Adds the table of all games, which links to the pages of the seeds that were added since the previous one. */
    void addGames(String title, List<GameResult> games, List<Column> columns, LongFunction<String> formatCommand) {
        if (file != null) {
            List<Map<String, Object>> cells = columns.stream()
                    .filter(column -> games.stream().anyMatch(game -> !column.formatValue(game).isEmpty()))
                    .map(column -> createObject("name", column.name(),
                            "texts", games.stream().map(game -> formatCell(column, game)).toList()))
                    .toList();
            details.add(createObject("type", "games", "title", title, "columns", cells,
                    "links", linkedGames.takeLinks(),
                    "commandParts", List.of(formatCommand.apply(PLACEHOLDER_SEED).split("" + PLACEHOLDER_SEED, -1))));
        }
    }

    /** Does nothing without {@code --html}. The first of {@code runs} is the baseline of the plots. */
    void write(String title, List<Results> runs, PrintStream out) throws IOException {
        if (file != null) {
            List<Object> blocks = new ArrayList<>(summaries);
            PlotData plots = new PlotData(runs);
            plots.rows.forEach(row -> blocks.add(createObject("type", "plots", "title", row.title(),
                    "legend", plots.legend, "reference", row.isRatio() ? 1 : null,
                    "plots", row.panels().stream().map(panel -> exportPanel(panel, row)).toList())));
            blocks.addAll(details);
            Page.write("run", createObject("palette", GamePage.exportPalette(), "title", title, "blocks", blocks),
                    file);
            out.println("\nPage: " + file);
            linkedGames.warnIfIncomplete();
        }
    }

    private static String formatCell(Column column, GameResult game) {
        return column.value().apply(game) instanceof BigDecimal number && number.scale() > 0
                ? Breakdown.formatRounded(number, TABLE_DIGITS)
                : column.formatValue(game);
    }

    private static Map<String, Object> exportPanel(PlotData.Panel panel, PlotData.Row row) {
        return createObject("title", panel.title(), "xTicks", panel.xTicks(), "yTicks", row.yTicks(),
                "series", panel.series().stream().map(series -> exportSeries(series, panel.axis())).toList());
    }

    private static Map<String, Object> exportSeries(PlotData.Series series, Column axis) {
        List<GameResult> games = series.dots();
        int dotCount = Math.min(games.size(), MAX_DOT_COUNT);
        return createObject("index", series.index(),
                "points", series.points().stream().map(point -> createObject("x", point.x(), "y", point.y().value(),
                        "low", point.y().low(), "high", point.y().high(),
                        "label", point.y().format(TABLE_DIGITS))).toList(),
                "dots", IntStream.range(0, dotCount)
                        .mapToObj(i -> games.get((int) ((long) i * games.size() / dotCount)))
                        .map(game -> List.of((float) axis.getNumber(game), (float) game.score())).toList());
    }
}
