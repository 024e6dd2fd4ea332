package report;

import game.GameResult;
import game.Status;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import options.OptionValue;
import options.UsageException;
import results.Column;

/** One predicate of {@code --where}, such as {@code D>=10}. A game that lacks the column does not match. */
record Condition(String columnName, String operator, String operand) {
    private static final Pattern SYNTAX = Pattern.compile("([^<>=!]+)(<=|>=|==|!=|<|>|=)([^<>=]+|\\s*['\"].*)");
    private static final Pattern QUOTED = Pattern.compile("^(['\"])(.*)\\1$");

    /** Parses one condition, or several joined by {@code and} or {@code &&}. */
    static List<Condition> parse(OptionValue value) {
        List<Condition> conditions = new ArrayList<>();
        for (String term : value.text().split("(?i)\\sand\\s|&&", -1)) {
            Matcher syntax = SYNTAX.matcher(term.strip());
            if (!syntax.matches()) {
                throw value.createError("a quoted condition, such as 'D>=10', 'status=crashed' or 'D>=10 and p<0.05'");
            }
            String operand = QUOTED.matcher(syntax.group(3).strip()).replaceFirst("$2");
            conditions.add(new Condition(syntax.group(1).strip(), syntax.group(2), operand));
        }
        return conditions;
    }

    /** Returns the seeds of the matching games. Throws if the operand is not a value that the column can have. */
    Set<Long> findSeeds(Column column, Collection<GameResult> games) {
        List<GameResult> candidates = games.stream().filter(game -> column.value().apply(game) != null).toList();
        Predicate<GameResult> predicate = switch (column.type()) {
            case INTEGER, DECIMAL, PROBABILITY -> createNumberPredicate(column);
            case STATUS -> createTextPredicate(column, parseStatus());
            case TEXT -> createTextPredicate(column, operand);
            case DATA -> isNumericComparison(column, candidates)
                    ? createNumberPredicate(column)
                    : createTextPredicate(column, operand);
        };
        return candidates.stream().filter(predicate).map(GameResult::seed).collect(Collectors.toSet());
    }

    private boolean isEquality() {
        return !operator.matches("[<>].*");
    }

    /** An operand that some game has verbatim is compared as text, so that version 1.1 does not match 1.10. */
    private boolean isNumericComparison(Column column, List<GameResult> games) {
        return !isEquality() || games.stream().map(column::formatValue).noneMatch(operand::equals)
                && (Column.parseNumber(operand) != null || games.stream().allMatch(g -> column.getDecimal(g) != null));
    }

    private Predicate<GameResult> createTextPredicate(Column column, String text) {
        if (!isEquality()) {
            throw new UsageException("--where: " + column.name() + " is text, so use = or !=, not " + operator);
        }
        return game -> column.formatValue(game).equals(text) != operator.equals("!=");
    }

    private Predicate<GameResult> createNumberPredicate(Column column) {
        BigDecimal bound = Column.parseNumber(operand);
        if (bound == null) {
            throw createError("a number such as 0.05");
        } else if (column.type() != Column.Type.DATA && bound.signum() < 0) {
            throw createError("a number >= 0");
        } else if (column.type() == Column.Type.PROBABILITY && bound.compareTo(BigDecimal.ONE) > 0) {
            throw createError("a probability from 0 to 1");
        } else if (column.type() == Column.Type.INTEGER && isEquality() && bound.doubleValue() % 1 != 0) {
            throw createError("an integer");
        }
        return game -> {
            BigDecimal number = column.getDecimal(game);
            if (operator.equals("!=")) {
                return number == null || number.compareTo(bound) != 0;
            }
            return number != null && operator.indexOf("<=>".charAt(1 + number.compareTo(bound))) >= 0;
        };
    }

    private String parseStatus() {
        List<String> labels = Stream.of(Status.values()).map(status -> status.label).toList();
        return labels.stream().filter(operand.replaceAll("[\\s_-]+", " ")::equalsIgnoreCase).findFirst()
                .orElseThrow(() -> createError("one of " + String.join(", ", labels)));
    }

    private UsageException createError(String expected) {
        return new UsageException("--where " + columnName + operator + " expects " + expected + ", got '" + operand
                + "'");
    }
}
