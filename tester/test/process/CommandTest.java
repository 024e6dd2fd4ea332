package process;

import game.GameResult;
import game.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import options.UsageException;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class CommandTest {
    @Test
    static void parsesQuotesAndBackslashes() {
        Assert.assertEquals(List.of("bot", "a b", "it's", "", "c d", "$HOME", "say \"hi\""),
                Command.parse(" bot  'a b' \"it's\" '' c\\ d $HOME \"say \\\"hi\\\"\"\r\n").arguments());
        Assert.assertEquals(List.of("C:\\bots\\a.exe"), Command.parse("C:\\bots\\a.exe").arguments());
    }

    @Test
    static void programIsLongestPrefixThatNamesFile() throws IOException {
        Path bot = Sandbox.createScript("");
        for (String rest : List.of("", " v2", "  two\tgaps", "'s \"best", "\\ $x;*", " ")) {
            String path = Files.writeString(Path.of(bot + rest), "").toString();
            Assert.assertEquals(List.of(path), Command.parse(path).arguments());
            Assert.assertEquals(List.of(path, "--name", "a b"), Command.parse(path + " --name 'a b'").arguments());
        }
        Assert.assertEquals(List.of(bot.toString(), "v2"), Command.parse("'" + bot + "' v2").arguments());
    }

    @Test
    static void rejectsEmptyCommandAndUnclosedQuote() {
        Assert.assertContains(Assert.assertThrows(UsageException.class, () -> Command.parse("bot 'a")).getMessage(),
                "unclosed ' quote");
        Assert.assertContains(Assert.assertThrows(UsageException.class, () -> Command.parse("  ")).getMessage(),
                "empty");
    }

    @Test
    static void distinguishesStartErrorFromCrash() throws IOException {
        assertStartError("./no-such-bot", "no such program");
        assertStartError("./Makefile", "not an executable file");
        assertStartError("./docs", "a directory");
        assertStartError("~/bot --fast", "$HOME");
        assertStartError("env no-such-bot", "no-such-bot");
        assertStartError(createProgram("#!/bin/sh\r\necho 1\r\n"), "CRLF");
        assertStartError(createProgram("#!/usr/bin/env sh\r\necho 1\r\n"), "CRLF");
        assertStartError(createProgram("#!/bin/sh -e\r\necho 1\r\n"), "CRLF");
        assertStartError(createProgram("#! /no/python -u\n"), "interpreter /no/python,");
        Assert.assertEquals(Status.CRASHED, play(createProgram("#!/bin/sh\necho oops >&2; exit 1")).status());
        Assert.assertEquals(Status.CRASHED, play(createProgram("#!/bin/sh\necho 1; no-such-bot")).status());
    }

    private static String createProgram(String text) throws IOException {
        return Files.writeString(Sandbox.createScript(""), text).toString();
    }

    private static GameResult play(String line) throws IOException {
        return MisbehavingBotTest.playCommand(MisbehavingBotTest.NO_COLLAPSES, Command.parse(line), null, null);
    }

    private static void assertStartError(String line, String cause) {
        String message = Assert.assertThrows(IOException.class, () -> play(line)).getMessage();
        Assert.assertContains(message, "cannot start '");
        Assert.assertContains(message, cause);
    }
}
