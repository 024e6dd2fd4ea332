package options;

/** An invalid command line, reported as one line. Errors of files, bots and hosts are IOExceptions instead. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UsageException(String message) {
        super(message);
    }
}
