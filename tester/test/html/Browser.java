package html;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import testing.Assert;
import testing.Sandbox;

/** Runs the browser tests of tester/web/test on pages that a Java test has written. */
public final class Browser {
    /** Text that logs an error or adds an element if a page parses it as HTML or as a script. */
    public static final String MARKUP = "</script><img src=x onerror=\"console.error('run')\"><!-- \\ %s ${1} é";

    private Browser() {}

    /** Skips the test unless Node.js, playwright-core and Chromium are installed. */
    public static void assumeInstalled() {
        Sandbox.assumeProgram("node");
        Sandbox.assumeProgram("chromium");
        Assert.assumeTrue(Files.isDirectory(Path.of("tester/web/node_modules/playwright-core")),
                "playwright-core is not installed: npm ci --prefix tester/web");
    }

    /** {@code expected} is written to expected.json in {@code pageDirectory}. */
    public static void runTests(String script, Path pageDirectory, Object expected)
            throws IOException, InterruptedException {
        Files.writeString(pageDirectory.resolve("expected.json"), Json.format(expected));
        ProcessBuilder builder = new ProcessBuilder("node", "--test-reporter=spec", "tester/web/test/" + script);
        builder.environment().put("FIXTURES", pageDirectory.toString());
        Sandbox.run(builder).assertStatus(0);
    }
}
