package results;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** A JSON object on one line. A syntax error or a missing field throws an IllegalArgumentException. */
final class JsonLine {
    private static final String ESCAPE_LETTERS = "\"\\/bfnrt";
    private static final String ESCAPED_CHARACTERS = "\"\\/\b\f\n\r\t";
    /** Far more than a double needs. Longer digit strings take quadratic time to convert. */
    private static final int MAX_NUMBER_LENGTH = 400;

    private final Map<String, Object> fields = new LinkedHashMap<>();

    static JsonLine parse(String text) {
        return new Parser(text).parseLine();
    }

    /** Whether the text is a valid prefix of an object that is never closed. */
    static boolean isUnfinished(String text) {
        Parser parser = new Parser(text);
        try {
            parser.parseLine();
            return false;
        } catch (IllegalArgumentException error) {
            return parser.offset == text.length();
        }
    }

    /** The value is a String, a BigDecimal or a JsonLine. A null one is left out. */
    JsonLine put(String name, Object value) {
        if (value != null) {
            fields.put(name, value);
        }
        return this;
    }

    boolean hasNumber(String name) {
        return fields.get(name) instanceof BigDecimal;
    }

    /** Returns the empty string if the field is absent or not a string. */
    String getOptionalString(String name) {
        return fields.get(name) instanceof String text ? text : "";
    }

    /** The string fields of a nested object; empty if it is absent. */
    Map<String, String> getStringMap(String name) {
        Map<String, String> strings = new TreeMap<>();
        if (fields.get(name) instanceof JsonLine inner) {
            inner.fields.keySet().forEach(key -> strings.put(key, inner.getOptionalString(key)));
        }
        return strings.isEmpty() ? Map.of() : strings;
    }

    String getString(String name) {
        if (fields.get(name) instanceof String text) {
            return text;
        }
        throw new IllegalArgumentException("it has no text \"" + name + "\"");
    }

    double getDouble(String name) {
        return getDecimal(name, Double.MAX_VALUE).doubleValue();
    }

    int getInt(String name) {
        return (int) getLong(name, Integer.MAX_VALUE);
    }

    long getLong(String name, long max) {
        try {
            return getDecimal(name, max).longValueExact();
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException("its \"" + name + "\" is not a 64-bit integer", e);
        }
    }

    /** In ASCII, and with no exponents. */
    @Override
    public String toString() {
        StringJoiner line = new StringJoiner(",", "{", "}");
        fields.forEach((name, value) -> {
            Object text = value instanceof BigDecimal number ? number.toPlainString() : value;
            line.add(quote(name) + ":" + (value instanceof String string ? quote(string) : text));
        });
        return line.toString();
    }

    /** Rejects negative values, which no field of a game has. */
    private BigDecimal getDecimal(String name, double max) {
        if (!(fields.get(name) instanceof BigDecimal number)) {
            throw new IllegalArgumentException("it has no number \"" + name + "\"");
        } else if (number.signum() < 0 || number.doubleValue() > max) {
            throw new IllegalArgumentException("its \"" + name + "\" is out of range");
        } else {
            return number;
        }
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c < ' ' || c > '~') {
                quoted.append(String.format("\\u%04x", (int) c));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }

    private static final class Parser {
        private final String text;
        private int offset;

        Parser(String text) {
            this.text = text;
        }

        JsonLine parseLine() {
            JsonLine line = parseObject(true);
            if (!text.substring(offset).isBlank()) {
                throw createError("the end of the line");
            }
            return line;
        }

        private JsonLine parseObject(boolean isRoot) {
            JsonLine object = new JsonLine();
            expect('{');
            if (consume('}')) {
                return object;
            }
            do {
                String name = parseString();
                expect(':');
                object.fields.put(name, isRoot && peek('{') ? parseObject(false) : parseValue());
            } while (consume(','));
            expect('}');
            return object;
        }

        /** Null for anything but a string or a number: other tools may add such fields, and they are skipped. */
        private Object parseValue() {
            if (peek('"')) {
                return parseString();
            }
            int start = offset;
            for (int depth = 0; offset < text.length() && (depth > 0 || !peek(',') && !peek('}')); ) {
                if (peek('"')) {
                    parseString();
                } else {
                    char c = nextChar();
                    depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
                }
            }
            try {
                String token = text.substring(start, offset).strip();
                return token.length() > MAX_NUMBER_LENGTH ? null : new BigDecimal(token);
            } catch (NumberFormatException notANumber) {
                return null;
            }
        }

        private String parseString() {
            expect('"');
            StringBuilder string = new StringBuilder();
            for (char c = nextChar(); c != '"'; c = nextChar()) {
                string.append(c == '\\' ? parseEscape() : c);
            }
            return string.toString();
        }

        private char parseEscape() {
            char c = nextChar();
            if (ESCAPE_LETTERS.indexOf(c) >= 0) {
                return ESCAPED_CHARACTERS.charAt(ESCAPE_LETTERS.indexOf(c));
            }
            String digits = "" + nextChar() + nextChar() + nextChar() + nextChar();
            if (c != 'u' || !digits.matches("\\p{XDigit}+")) {
                throw createError("a valid escape");
            }
            return (char) Integer.parseInt(digits, 16);
        }

        private char nextChar() {
            if (offset == text.length()) {
                throw createError("another character");
            }
            return text.charAt(offset++);
        }

        private boolean peek(char c) {
            while (offset < text.length() && Character.isWhitespace(text.charAt(offset))) {
                offset++;
            }
            return offset < text.length() && text.charAt(offset) == c;
        }

        private boolean consume(char c) {
            boolean found = peek(c);
            offset += found ? 1 : 0;
            return found;
        }

        private void expect(char c) {
            if (!consume(c)) {
                throw createError("'" + c + "'");
            }
        }

        private IllegalArgumentException createError(String expected) {
            return new IllegalArgumentException(
                    "it is not a complete JSON object (expected " + expected + " at column " + (offset + 1) + ")");
        }
    }
}
