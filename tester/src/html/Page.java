package html;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import output.AtomicFile;

/**
 * Writes a self-contained HTML file from the sources in tester/web/src, which are resources of the jar. The page's
 * data is gzipped JSON in base64, so no text of a user or a bot appears in the markup.
 */
public final class Page {
    private static final Pattern IMPORT = Pattern.compile(" from '\\./([\\w-]+\\.js)';");

    private Page() {}

    /** {@code name} selects NAME.html, NAME.css and NAME.js. {@code data} is a value that {@link Json} accepts. */
    public static void write(String name, Object data, Path file) throws IOException {
        Map<String, String> moduleUrls = new TreeMap<>();
        addModule(name + ".js", moduleUrls);
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(Base64.getEncoder().wrap(compressed))) {
            out.write(Json.format(data).getBytes(StandardCharsets.UTF_8));
        }
        AtomicFile.write(file, readResource("page.html").formatted(
                readResource("common.css") + readResource(name + ".css"), readResource(name + ".html"),
                compressed.toString(StandardCharsets.US_ASCII), Json.format(Map.of("imports", moduleUrls)), name));
    }

    public static boolean hasHtmlExtension(Path file) {
        return file.toString().matches("(?is).*\\.html?");
    }

    /** Adds a module and its imports as data URLs. These resolve no relative specifier, so "./" is removed. */
    private static void addModule(String name, Map<String, String> moduleUrls) throws IOException {
        if (!moduleUrls.containsKey(name)) {
            String source = readResource(name);
            // With a sourceURL, a stack trace names the module instead of its data URL.
            byte[] bytes = (IMPORT.matcher(source).replaceAll(" from '$1';") + "//# sourceURL=" + name)
                    .getBytes(StandardCharsets.UTF_8);
            moduleUrls.put(name, "data:text/javascript;base64," + Base64.getEncoder().encodeToString(bytes));
            for (MatchResult match : IMPORT.matcher(source).results().toList()) {
                addModule(match.group(1), moduleUrls);
            }
        }
    }

    private static String readResource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream("/web/src/" + name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
