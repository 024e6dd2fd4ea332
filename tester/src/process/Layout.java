package process;

import game.Grid;
import game.TestCase;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import options.UsageException;

/**
 * A wire format: how a tester frames the game's data.
 *
 * @param setup the order of the setup message's parts: h, w and t for H, W and T, and m for the rows of the map
 * @param list the collapsed cells as {@code n r… n c…}, {@code n r… c…}, or {@code n} and {@code r c} pairs
 * @param position whether the position comes after or before that list
 * @param spacing where lines end: after each part of a message, after each number, or only after the message
 */
public record Layout(String setup, String list, String position, String spacing, String lineEnding) {
    /** Every value of {@link #setup}. */
    static final List<String> SETUPS = List.of("hmt", "htm", "thm", "hwmt", "whmt", "hwtm", "whtm", "thwm", "twhm");
    /** The values of each component. */
    private static final List<List<String>> PARTS = List.of(SETUPS, List.of("counted", "split", "pairs"),
            List.of("after", "before"), List.of("lines", "column", "oneline"), List.of("lf", "crlf"));

    /** The project's own wire format. */
    public static final Layout DEFAULT = new Layout("hmt", "counted", "after", "lines", "lf");

    /** Parses comma-separated parts, in any order. Omitted parts are as in {@link #DEFAULT}. */
    public static Layout parse(String name) {
        String[] values = {DEFAULT.setup, DEFAULT.list, DEFAULT.position, DEFAULT.spacing, DEFAULT.lineEnding};
        for (String token : name.split(",")) {
            String part = token.strip();
            int index = IntStream.range(0, values.length).filter(i -> PARTS.get(i).contains(part)).findFirst()
                    .orElseThrow(() -> new UsageException("-layout has no part '" + part + "'; its parts are "
                            + PARTS.stream().map(group -> String.join("|", group)).collect(Collectors.joining(", "))));
            values[index] = part;
        }
        return new Layout(values[0], values[1], values[2], values[3], values[4]);
    }

    String formatSetup(TestCase testCase) {
        Grid grid = testCase.getMaze().getGrid();
        StringBuilder text = new StringBuilder();
        for (char part : setup.toCharArray()) {
            text.append(switch (part) {
                case 'h' -> grid.height();
                case 'w' -> grid.width();
                case 't' -> testCase.getParameters().drillTime();
                default -> IntStream.range(0, grid.height())
                        .mapToObj(row -> new String(testCase.getMaze().getRow(row), StandardCharsets.ISO_8859_1))
                        .collect(Collectors.joining("\n"));
            }).append('\n');
        }
        return applySpacing(text.toString());
    }

    String formatTurn(Grid grid, int[] collapsedCells, int playerCell) {
        StringBuilder text = new StringBuilder().append(collapsedCells.length);
        if (list.equals("pairs")) {
            for (int cell : collapsedCells) {
                text.append('\n').append(formatCell(grid, cell));
            }
        } else {
            String rows = formatCoordinates(collapsedCells, grid::getRow);
            String columns = formatCoordinates(collapsedCells, grid::getColumn);
            String secondLine = list.equals("counted") ? collapsedCells.length + columns : columns.strip();
            text.append(rows).append(secondLine.isEmpty() ? "" : "\n").append(secondLine);
        }
        String player = formatCell(grid, playerCell);
        return applySpacing(position.equals("before") ? player + "\n" + text + "\n" : text + "\n" + player + "\n");
    }

    private static String formatCell(Grid grid, int cell) {
        return grid.getRow(cell) + " " + grid.getColumn(cell);
    }

    /** Each number is preceded by a space. */
    private static String formatCoordinates(int[] cells, IntUnaryOperator coordinate) {
        StringBuilder text = new StringBuilder();
        for (int cell : cells) {
            text.append(' ').append(coordinate.applyAsInt(cell));
        }
        return text.toString();
    }

    /** {@code message} has the default spacing and line ending. */
    private String applySpacing(String message) {
        String text = switch (spacing) {
            case "column" -> message.replace(' ', '\n');
            case "oneline" -> message.strip().replace('\n', ' ') + "\n";
            default -> message;
        };
        return lineEnding.equals("crlf") ? text.replace("\n", "\r\n") : text;
    }
}
