package results;

import game.BotDiagnostics;
import game.GameResult;
import game.Parameters;
import game.Status;
import java.math.BigDecimal;

/** One line of a results file. Each carries its own version and provenance, so it is self-contained. */
public record ResultRecord(Provenance provenance, GameResult result) {
    /** Increment when a field changes its meaning, and keep reading the older versions. New fields are optional. */
    static final int VERSION = 1;
    static final String LINE_PREFIX = "{\"version\":";

    /** Throws an IllegalArgumentException that says what is wrong with the line. */
    public static ResultRecord parse(String text) {
        JsonLine line = JsonLine.parse(text);
        int version = line.getInt("version");
        if (version != VERSION) {
            throw new IllegalArgumentException(
                    "it has format version " + version + ", and this tester reads only " + VERSION);
        }
        String mode = line.getString("mode");
        boolean expected = mode.equals(Provenance.EXPECTED);
        if (!expected && !mode.equals(Provenance.REAL)) {
            throw new IllegalArgumentException("its \"mode\" is neither expected nor real");
        }
        Parameters parameters = new Parameters(line.getInt("W"), line.getInt("H"), line.getInt("T"), line.getInt("D"),
                line.getInt("R"), line.getDouble("p"), line.getDouble("q"));
        double megabytes = line.hasNumber("memory") ? line.getDouble("memory") : 0;
        BotDiagnostics diagnostics = new BotDiagnostics(line.getOptionalString("moves"),
                Math.round(megabytes * Column.KILOBYTES_IN_MEGABYTE), line.getOptionalString("stderr"),
                line.getStringMap("data"));
        GameResult result = new GameResult(line.getLong("seed", Long.MAX_VALUE), parameters, expected,
                Status.fromLabel(line.getString("status")), line.getString("detail"), line.getDouble("score"),
                line.getInt("coins"), line.getInt("total_coins"), line.getInt("steps"),
                Math.round(line.getDouble("time") * 1000), line.getDouble("survival"), diagnostics);
        Provenance provenance = new Provenance(line.getString("bot"), line.getString("fingerprint"), expected,
                line.getString("overrides"), line.getOptionalString("rules"), line.getString("folder"));
        return new ResultRecord(provenance, result);
    }

    public String toJson() {
        JsonLine line = new JsonLine().put("version", BigDecimal.valueOf(VERSION));
        Column.SAVED.forEach(column -> line.put(column.name(), column.value().apply(result)));
        JsonLine data = new JsonLine();
        result.diagnostics().data().forEach(data::put);
        return line.put("data", result.diagnostics().data().isEmpty() ? null : data)
                .put("mode", provenance.mode())
                .put("overrides", provenance.overrides())
                .put("rules", provenance.rules())
                .put("bot", provenance.bot())
                .put("fingerprint", provenance.fingerprint())
                .put("folder", provenance.directory())
                .toString();
    }
}
