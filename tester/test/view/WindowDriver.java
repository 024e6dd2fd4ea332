package view;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.Arrays;
import testing.Sandbox;

/**
 * Runs on a virtual display: {@code WindowDriver KEYS COMMAND...} starts the command, waits until its window shows a
 * coin, presses the space-separated keys (named as in {@link KeyEvent}), and exits with the command's status.
 */
final class WindowDriver {
    private static final int KEY_DELAY_MILLIS = 100;

    private WindowDriver() {}

    public static void main(String[] args)
            throws AWTException, InterruptedException, IOException, ReflectiveOperationException {
        Robot robot = new Robot();
        robot.setAutoDelay(KEY_DELAY_MILLIS);
        Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
        Process tester = new ProcessBuilder(Arrays.copyOfRange(args, 1, args.length)).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(tester::destroy));
        Sandbox.waitUntil("no coin appears", () -> Arrays
                .stream(Fixtures.getPixels(robot.createScreenCapture(screen), screen.width))
                .anyMatch(pixel -> pixel == Palette.COIN.getRGB()));
        // Without a window manager, the window gets the keyboard focus from a click.
        robot.mouseMove(screen.width / 2, screen.height / 2);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        for (String key : args[0].split(" ")) {
            int keyCode = KeyEvent.class.getField("VK_" + key).getInt(null);
            robot.keyPress(keyCode);
            robot.keyRelease(keyCode);
        }
        Sandbox.waitUntil("the window does not close", () -> !tester.isAlive());
        System.exit(tester.exitValue());
    }
}
