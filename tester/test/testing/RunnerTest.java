package testing;

import java.io.File;

final class RunnerTest {
    /** Makes {@link #sampleSkipsOnRequest} skip in a child process. */
    private static final String SKIP_VARIABLE = "RUNNER_TEST_SKIP";

    private RunnerTest() {}

    @Test
    static void sampleSkipsOnRequest() {
        Assert.assumeTrue(System.getenv(SKIP_VARIABLE) == null, "requested");
        Assert.assertThrows(Assert.Skipped.class, () -> Assert.assumeTrue(false, "unavailable"));
    }

    @Test
    static void sampleComparesArraysByContent() {
        Assert.assertEquals(new int[] {1, 2}, new int[] {1, 2});
    }

    @Test
    static void skippedTestFailsInCiOrWhenNoTestPasses() throws Exception {
        runTests("RunnerTest.sample", "").assertStatus(0);
        runTests("RunnerTest.sample", "true").assertStatus(1);
        runTests("RunnerTest.sampleSkips", "").assertStatus(1);
    }

    private static Sandbox.ProcessResult runTests(String filter, String ci) throws Exception {
        String classes = "target/tester-tests";
        ProcessBuilder builder = new ProcessBuilder(
                Sandbox.JAVA, "-cp", Sandbox.JAR + File.pathSeparator + classes, "testing.Runner", classes, filter);
        builder.environment().put(SKIP_VARIABLE, "1");
        builder.environment().put("CI", ci);
        return Sandbox.run(builder);
    }
}
