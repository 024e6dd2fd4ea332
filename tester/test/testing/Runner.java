package testing;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the {@link Test} methods in a class directory: {@code Runner DIRECTORY [NAME_SUBSTRING]}. The run fails if a
 * test fails, if none passes, or if one is skipped while the environment has {@code CI=true}.
 */
public final class Runner {
    private Runner() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        String filter = args.length > 1 ? args[1] : "";
        int passed = 0;
        int failed = 0;
        int skipped = 0;
        for (Method test : findTests(Path.of(args[0]))) {
            if (!getName(test).contains(filter)) {
                continue;
            }
            try {
                test.setAccessible(true);
                test.invoke(null);
                System.out.println("ok      " + getName(test));
                passed++;
            } catch (InvocationTargetException e) {
                if (e.getCause() instanceof Assert.Skipped reason) {
                    System.out.println("skipped " + getName(test) + ": " + reason.getMessage());
                    skipped++;
                } else {
                    System.out.println("FAILED  " + getName(test));
                    e.getCause().printStackTrace(System.out);
                    failed++;
                }
            }
            Sandbox.deleteDirectories();
        }
        String skips = skipped > 0 ? ", " + skipped + " skipped" : "";
        System.out.println(passed + " passed, " + failed + " failed" + skips);
        boolean skipsAllowed = !"true".equals(System.getenv("CI"));
        System.exit(failed == 0 && passed > 0 && (skipped == 0 || skipsAllowed) ? 0 : 1);
    }

    private static List<Method> findTests(Path directory) throws IOException, ClassNotFoundException {
        List<Method> tests = new ArrayList<>();
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.filter(path -> path.toString().endsWith("Test.class")).toList()) {
                String name = directory.relativize(file).toString().replace(File.separatorChar, '.');
                Method[] methods = Class.forName(name.replaceFirst("\\.class$", "")).getDeclaredMethods();
                Stream.of(methods).filter(method -> method.isAnnotationPresent(Test.class)).forEach(tests::add);
            }
        }
        tests.sort(Comparator.comparing(Runner::getName));
        return tests;
    }

    private static String getName(Method test) {
        return test.getDeclaringClass().getName() + "." + test.getName();
    }
}
