package main;

import java.io.IOException;
import java.nio.file.Path;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

/** Applies scripts/psytester.cfg to a game as psytester 0.5.2 does: file by file, and the last match wins. */
final class PsytesterConfigTest {
    private static final String EXTRACT = """
            import configparser, re, subprocess, sys
            parser = configparser.ConfigParser(interpolation=None)
            parser.read("scripts/psytester.cfg")
            config = parser["general"]
            def expand(text):
                return text.replace("%OUTPUT_DIR%", sys.argv[1]).replace("%SEED%", "2")
            arguments = "-W 20 -H 20 -R 1 -T 5 -exec '" + sys.argv[2] + "'"
            subprocess.run(expand(config["cmd_tester"]).replace("%TESTER_ARGS%", arguments), shell=True)
            patterns = [config[key] for key in config if key.startswith("extraction_regex_")]
            variables = {"id": "2"}
            for path in config["output_files"].split(","):
                for line in open(expand(path)):
                    for match in filter(None, (re.match(pattern, line) for pattern in patterns)):
                        groups = match.groupdict()
                        variables.update({groups["VARIABLE"]: groups["VALUE"]} if "VALUE" in groups else groups)
            print(*(variables[name] for name in ("id", "score", "T", "depth")))
            """;

    private static String extractVariables(String moves) throws IOException, InterruptedException {
        Path bot = Sandbox.createScript("printf '[DATA] %s = 9\\n' id score T depth >&2; " + moves);
        return Sandbox.run("python3", "-c", EXTRACT, bot.getParent().toString(), bot.toString()).out();
    }

    @Test
    static void botDataDoesNotReplaceTesterVariables() throws IOException, InterruptedException {
        Sandbox.assumeProgram("python3");
        Assert.assertEquals("2 0.0 5 9\n", extractVariables("echo 1; echo 3"));
        Assert.assertEquals("2 0 5 9\n", extractVariables("exit 1"));
    }
}
