package html;

import java.awt.Color;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Formats a page's data as JSON. tester/web/types declares its fields, and tester/web/src/data.js reads it. */
public final class Json {
    private final StringBuilder out = new StringBuilder();

    private Json() {}

    /** An ordered map of alternating keys and values, without the entries whose value is null. */
    public static Map<String, Object> createObject(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int index = 0; index < keysAndValues.length; index += 2) {
            Object value = keysAndValues[index + 1];
            object.compute((String) keysAndValues[index], (key, absent) -> value);
        }
        return object;
    }

    /**
     * Accepts maps, collections, numbers, colors and int arrays; any other value is formatted as a string. A number
     * that is not finite becomes null. An int array is delta-encoded, which makes steps and paths compress well.
     */
    public static String format(Object value) {
        return new Json().append(value).toString();
    }

    private StringBuilder append(Object value) {
        if (value instanceof Map<?, ?> map) {
            out.append('{');
            map.forEach((key, element) -> {
                append(key.toString()).append(':');
                append(element).append(',');
            });
            return closeWith("}");
        } else if (value instanceof Collection<?> collection) {
            out.append('[');
            collection.forEach(element -> append(element).append(','));
            return closeWith("]");
        } else if (value instanceof int[] array) {
            out.append("{\"deltas\":[");
            for (int index = 0; index < array.length; index++) {
                out.append(array[index] - (index > 0 ? array[index - 1] : 0)).append(',');
            }
            return closeWith("]}");
        } else if (value instanceof Number number) {
            return out.append(Double.isFinite(number.doubleValue()) ? number : null);
        } else if (value instanceof Color color) {
            return append(String.format("#%06x", color.getRGB() & 0xFFFFFF));
        }
        out.append('"');
        for (char c : value.toString().toCharArray()) {
            if (c < ' ' || c == '"' || c == '\\') {
                out.append(String.format("\\u%04x", (int) c));
            } else {
                out.append(c);
            }
        }
        return out.append('"');
    }

    /** Replaces the comma after the last element, if there is one. */
    private StringBuilder closeWith(String bracket) {
        out.setLength(out.length() - (out.charAt(out.length() - 1) == ',' ? 1 : 0));
        return out.append(bracket);
    }
}
