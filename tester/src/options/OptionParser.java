package options;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A command's option table, which drives both argument parsing and the help text.
 *
 * <p>An option is given with one dash or two, in any letter case, and its value follows after a space or {@code =}.
 * Every error is a {@link UsageException} that names the option.
 */
public final class OptionParser {
    public static final String QUOTING_HINT = "a command with arguments needs quotes, as in -exec \"bot --fast\"";

    private static final int HELP_COLUMN = 29;
    /** Matches one wrapped line of an option's description, which ends by column 120. */
    private static final String HELP_LINE_REGEX = "(.{1,91}|\\S+)(?: |$)";
    private static final int MIN_SIMILAR_LENGTH = 3;

    /** {@code valueName} is empty for a flag. */
    private record Option(String name, String valueName, Consumer<OptionValue> action) {}

    private final String helpCommand;
    /** By name without dashes. */
    private final Map<String, Option> options = new LinkedHashMap<>();
    /** The help's paragraphs and options, in declaration order. They are formatted only if it is requested. */
    private final List<Supplier<String>> helpEntries = new ArrayList<>();
    private final OverwriteGuard overwriteGuard = new OverwriteGuard();
    private Consumer<String> onOperand;
    private Consumer<String> onUnknownOption = name -> { };
    private boolean followsCommand;

    /** Error messages refer to {@code helpCommand}, the shell command that prints the help. */
    public OptionParser(String helpCommand) {
        this.helpCommand = helpCommand;
    }

    /** Every input file and output file of the command is registered here. */
    public OverwriteGuard getOverwriteGuard() {
        return overwriteGuard;
    }

    /** Adds a heading or a paragraph to the help, after a blank line. */
    public OptionParser addText(String paragraph) {
        String separator = helpEntries.isEmpty() ? "" : "\n";
        helpEntries.add(() -> separator + paragraph.stripTrailing() + "\n");
        return this;
    }

    /** Declares an option without a value, as in {@code "-printRuntime -pr"}. A null help hides it. */
    public OptionParser addFlag(String names, String help, Runnable action) {
        return add(names, "", help, value -> action.run());
    }

    /** Declares an option with a value, as in {@code "--jobs -j N"}, or with an optional one: {@code "-sa [DIR]"}. */
    public OptionParser addOption(String form, String help, Consumer<OptionValue> action) {
        int index = form.lastIndexOf(' ');
        return add(form.substring(0, index), form.substring(index + 1), help, action);
    }

    /** Sets the handler for operands. Without one, an operand is an error. */
    public OptionParser onOperand(Consumer<String> action) {
        onOperand = action;
        return this;
    }

    /** Sets a handler that may reject an unknown option with a more specific message. */
    public OptionParser onUnknownOption(Consumer<String> handler) {
        onUnknownOption = handler;
        return this;
    }

    /** Runs the arguments' actions from left to right. If they request the help, prints it and returns false. */
    public boolean parse(String... arguments) {
        if (requestsHelp(arguments)) {
            System.out.print(helpEntries.stream().map(Supplier::get).collect(Collectors.joining()));
            return false;
        }
        Deque<String> rest = new ArrayDeque<>(List.of(arguments));
        while (!rest.isEmpty()) {
            String argument = rest.remove();
            if (isOption(argument)) {
                parseOption(argument.split("=", 2), rest);
            } else if (onOperand != null) {
                onOperand.accept(argument);
                followsCommand = false;
            } else {
                throw createError("unexpected argument '" + argument + "'");
            }
        }
        return true;
    }

    /** Whether the current argument directly follows the value of a {@code CMD} option, and may belong to it. */
    public boolean followsCommand() {
        return followsCommand;
    }

    /** An error that refers to the help. */
    public UsageException createError(String message) {
        return new UsageException(message + "; see " + helpCommand);
    }

    private OptionParser add(String names, String valueName, String help, Consumer<OptionValue> action) {
        for (String name : names.split(" ")) {
            if (options.put(stripDashes(name), new Option(name, valueName, action)) != null) {
                throw new IllegalStateException(name + " is declared twice");
            }
        }
        if (help != null) {
            helpEntries.add(() -> formatOptionHelp(names.replace(" ", ", ") + " " + valueName, help));
        }
        return this;
    }

    /** {@code nameAndValue} has a second element only if the value was given after {@code =}. */
    private void parseOption(String[] nameAndValue, Deque<String> rest) {
        String name = nameAndValue[0];
        Option option = findOption(name);
        followsCommand = option.valueName.equals("CMD");
        String text = nameAndValue.length > 1 ? nameAndValue[1] : null;
        if (!option.valueName.isEmpty()) {
            // A following option is not the value, which was then omitted.
            text = text != null || rest.isEmpty() || isOption(rest.peek()) ? text : rest.remove();
            if (text == null ? !option.valueName.startsWith("[") : text.isEmpty()) {
                throw new UsageException(name + " needs a value");
            }
        } else if (text != null) {
            throw new UsageException(name + " takes no value");
        }
        option.action.accept(new OptionValue(name, text));
    }

    /** Prefers a match in the same letter case. Throws if there is no match. */
    private Option findOption(String name) {
        String key = stripDashes(name);
        for (String knownKey : options.keySet()) {
            if (knownKey.equalsIgnoreCase(key)) {
                return options.getOrDefault(key, options.get(knownKey));
            }
        }
        onUnknownOption.accept(name);
        String message = "unknown option '" + name + "'";
        throw options.values().stream().map(Option::name).filter(known -> isSimilar(name, known))
                .findFirst().map(known -> new UsageException(message + "; did you mean " + known + "?"))
                .orElse(followsCommand ? new UsageException(message + "; " + QUOTING_HINT) : createError(message));
    }

    /** Whether deleting at most one letter from each name makes them equal, ignoring case and dashes. */
    private static boolean isSimilar(String givenName, String knownName) {
        return !Collections.disjoint(listDeletions(givenName), listDeletions(knownName));
    }

    private static List<String> listDeletions(String name) {
        String letters = name.replace("-", "").toLowerCase(Locale.ROOT);
        return IntStream.rangeClosed(0, letters.length())
                .mapToObj(i -> letters.substring(0, i) + letters.substring(Math.min(i + 1, letters.length())))
                .filter(deletion -> deletion.length() >= MIN_SIMILAR_LENGTH).toList();
    }

    private static String formatOptionHelp(String form, String help) {
        String head = "  " + form.strip();
        String body = help.replaceAll(HELP_LINE_REGEX, "$1\n").indent(HELP_COLUMN);
        return head + (head.length() < HELP_COLUMN - 1 ? body.substring(head.length()) : "\n" + body);
    }

    /** Before a number, {@code -h} is the maze's height in another letter case. */
    private static boolean requestsHelp(String[] arguments) {
        for (int i = 0; i < arguments.length; i++) {
            String name = isOption(arguments[i]) ? stripDashes(arguments[i]) : "";
            if (name.equalsIgnoreCase("help")
                    || name.equals("h") && (i + 1 == arguments.length || !arguments[i + 1].matches("[\\d,+]+"))) {
                return true;
            }
        }
        return false;
    }

    /** Whether an argument is an option, unlike a negative number or a lone dash. */
    private static boolean isOption(String argument) {
        return argument.matches("(?s)--?\\p{L}.*");
    }

    private static String stripDashes(String name) {
        return name.substring(name.startsWith("--") ? 2 : 1);
    }
}
