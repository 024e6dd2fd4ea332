package results;

import java.io.IOException;

/** A results file holds the games of another bot or build, or of other game options. */
public final class ProvenanceMismatchException extends IOException {
    private static final long serialVersionUID = 1;

    public ProvenanceMismatchException(String message) {
        super(message);
    }
}
