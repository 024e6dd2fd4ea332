package options;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import testing.Assert;
import testing.Games;
import testing.Test;

final class OptionParserTest {
    private static List<String> parseLine(String line) {
        List<String> parsed = new ArrayList<>();
        new OptionParser("-help")
                .addFlag("-noVis -nv", "", () -> parsed.add("noVis"))
                .addOption("--jobs N", "", value -> parsed.add("jobs " + value.parseInt(-5, 5)))
                .addOption("-save [DIR]", "", value -> parsed.add("save " + value.parsePath()))
                .onOperand(parsed::add)
                .parse(line.split(" "));
        return parsed;
    }

    private static long[] parseSeeds(String text) {
        return Seeds.parse(new OptionValue("-seed", text)).stream().toArray();
    }

    private static void assertRejected(String cause, Assert.Action action) {
        Assert.assertContains(Assert.assertThrows(UsageException.class, action).getMessage(), cause);
    }

    @Test
    static void ignoresDashCountAndLetterCase() {
        Assert.assertEquals(List.of("noVis", "noVis", "jobs 2", "jobs -3", "a=b", "-"),
                parseLine("--NOVIS -Nv -jobs=2 --Jobs -3 a=b -"));
        Assert.assertEquals(List.of("save .", "save a=b", "save x", "save ."),
                parseLine("-save -save=a=b -save x -save"));
        assertRejected("-jobs needs a value", () -> parseLine("-jobs -nv"));
        assertRejected("-nv takes no value", () -> parseLine("-nv=1"));
        assertRejected("unknown option '-job'; did you mean --jobs?", () -> parseLine("-job 1"));
    }

    @Test
    static void formatsGameOptionsCanonically() {
        List<String> arguments = List.of("-H", "30", "-T", "5", "-D", "3,6", "-p", "0.0,0.1", "-timeLimit", "0");
        Assert.assertEquals(arguments, Games.parseOptions("-TL 0 -P 0,0.1 -d 3,6 -t 5,5 -h 30").toArguments());
        Assert.assertEquals(arguments, Games.parseOptions(String.join(" ", arguments)).toArguments());
        assertRejected("lower bound 6 is greater than upper bound 3", () -> Games.parseOptions("-D 6,3"));
        Assert.assertEquals(List.of("-H", "30,31", "-D", "3,4", "-p", "0.05"),
                Games.parseOptions("-D 3+2 -h 30+2 -p 0.05+1").toArguments());
        assertRejected("COUNT in -D START+COUNT takes an integer from 1 to 2", () -> Games.parseOptions("-D 99+3"));
        assertRejected("such as 0.05", () -> Games.parseOptions("-p 0,1"));
    }

    @Test
    static void samplesRangeWithoutChangingOtherParameters() {
        GameOptions options = Games.parseOptions("-D 3,6");
        Assert.assertEquals(Set.of(3, 4, 5, 6), LongStream.range(1, 60)
                .mapToObj(seed -> options.parameters(seed).maxDepth()).collect(Collectors.toSet()));
        Assert.assertEquals(Games.parseOptions("-D " + options.parameters(7).maxDepth()).parameters(7),
                options.parameters(7));
    }

    @Test
    static void parsesTopCoderSeedForms() {
        Assert.assertEquals(new long[] {2, 3, 4}, parseSeeds("2+3"));
        Assert.assertEquals(new long[] {2, 3, 4}, parseSeeds(" 2, 4"));
        Assert.assertEquals(new long[] {2, 3, 4}, parseSeeds("2-4"));
        Assert.assertEquals(new long[] {9, 2, 9}, parseSeeds("{9, 2,9}"));
        Assert.assertEquals(new long[] {2, 2, 2}, parseSeeds("2*3"));
        Assert.assertEquals(new long[] {2, 2, 3, 3}, parseSeeds("2,3*2"));
        Assert.assertEquals(new long[] {2, 2, 3, 3}, parseSeeds("2+2 * 2"));
        Assert.assertEquals(new long[] {5, 5, 2, 2}, parseSeeds("{5,2}*2"));
        for (String text : List.of("{}", "{2,}", "2+0", "2*0", "2,5,9", "+2", "2*3*4", "2*", "1,9223372036854775806*2",
                "9223372036854775806+5")) {
            assertRejected("-seed takes", () -> parseSeeds(text));
        }
    }
}
