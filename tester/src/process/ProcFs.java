package process;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Reads Linux's {@code /proc}. */
final class ProcFs {
    static final boolean EXISTS = new File("/proc/self/stat").exists();

    /** Indices into the result of {@link #readStat}. */
    static final int STATE = 0;
    static final int PARENT = 1;
    static final int SESSION = 3;
    static final int LAST_CORE = 36;

    private ProcFs() {}

    /** Empty without procfs. */
    static Set<String> listPids() {
        String[] names = EXISTS ? new File("/proc").list((directory, name) -> Character.isDigit(name.charAt(0))) : null;
        return names == null ? Set.of() : new HashSet<>(Arrays.asList(names));
    }

    /** {@code /proc/directory/file}; empty if it does not exist, as after its process has exited. */
    static String read(String directory, String file) {
        try (InputStream in = new FileInputStream("/proc/" + directory + "/" + file)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException exited) {
            return "";
        }
    }

    /** The fields after the command name, which may contain spaces and parentheses. Null if the process has exited. */
    static String[] readStat(long pid) {
        String line = read(Long.toString(pid), "stat");
        String[] fields = line.substring(line.lastIndexOf(')') + 1).strip().split(" ", LAST_CORE + 2);
        return fields.length <= LAST_CORE ? null : fields;
    }

    /** The kernel's id of the calling thread; empty without procfs. */
    static String getCurrentThreadId() {
        return getField(read("thread-self", "status"), "Pid");
    }

    /** The value in the line {@code name: value} of {@code text}, or an empty string. */
    static String getField(String text, String name) {
        int index = text.indexOf("\n" + name + ":");
        return index < 0 ? "" : text.substring(index + name.length() + 2, text.indexOf('\n', index + 1)).strip();
    }

    /** A field such as {@code 1234 kB}, or 0. */
    static long getKilobytes(String text, String name) {
        String value = getField(text, name);
        return value.isEmpty() ? 0 : Long.parseLong(value.substring(0, value.indexOf(' ')));
    }
}
