package dev.limen.lab.store;

import dev.limen.hearing.Task;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.Presentation;
import dev.limen.lab.design.Stimulus;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.VisualStudy;
import dev.limen.study.trials.OrderedTrial;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;

/** A trial as a row of the table trials, both ways. */
final class TrialRows {
    private TrialRows() {}

    /** Selects the rows, which in an earlier format read as they would after its upgrade. */
    static String select(int format) {
        return format < 3 ? "SELECT *, NULL AS stimuli, NULL AS rating FROM trials" : "SELECT * FROM trials";
    }

    /** By column, without those that are null. */
    static Map<String, Object> row(int participant, Answered answered) {
        PlannedTrial trial = answered.trial();
        Presentation shown = answered.presentation();
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("participant", participant);
        row.put("number", trial.number());
        row.put("session", trial.session());
        row.put("block", trial.block());
        row.put("trial", trial.position());
        if (trial.stimulus() instanceof Stimulus.Image stimulus) {
            OrderedTrial image = stimulus.trial();
            row.put("feature", image.feature());
            row.put("identity", image.identity());
            row.put("mask", image.mask());
            row.put("fixation", image.fixation());
            row.put("contrast", image.contrast());
            row.put("track", image.track());
            row.put("seed", image.seed());
            row.put("stimuli", image.stimuli());
            row.put("exemplar", image.exemplar());
            row.put("noise_sd", image.noiseSd());
            row.put("rule", image.rule());
            row.put("repeats", image.repeats());
        } else if (trial.stimulus() instanceof Stimulus.TwoIntervals intervals) {
            row.put("task", intervals.task().label());
            row.put("delta", intervals.delta());
            row.put("target", intervals.target());
        }
        row.put("choice", answered.choice());
        if (answered.rating() > 0) {
            row.put("rating", answered.rating());
        }
        row.put("correct", answered.correct());
        row.put("answered_at", answered.at().toString());
        row.put("showings", answered.showings());
        row.put("checksum", answered.checksum());
        row.put("response_ms", shown.responseMs());
        row.put("duration_ms", shown.durationMs());
        shown.frameMs().ifPresent(value -> row.put("frame_ms", value));
        shown.droppedFrames().ifPresent(value -> row.put("dropped_frames", value));
        shown.pixelScale().ifPresent(value -> row.put("pixel_scale", value));
        shown.sampleRate().ifPresent(value -> row.put("sample_rate", value));
        shown.levelDb().ifPresent(value -> row.put("level_db", value));
        row.put("hidden", shown.hidden());
        row.put("interrupted", shown.interrupted());
        return row;
    }

    static Answered read(ResultSet row, Experiment experiment) throws SQLException {
        return new Answered(
                new PlannedTrial(
                        row.getInt("number"),
                        row.getInt("session"),
                        row.getInt("block"),
                        row.getInt("trial"),
                        experiment instanceof VisualExperiment visual ? image(row, visual) : intervals(row)),
                row.getInt("choice"),
                row.getInt("rating"),
                row.getBoolean("correct"),
                Instant.parse(row.getString("answered_at")),
                row.getInt("showings"),
                row.getLong("checksum"),
                new Presentation(
                        row.getDouble("response_ms"),
                        row.getDouble("duration_ms"),
                        optional(row, "frame_ms"),
                        optional(row, "dropped_frames"),
                        optional(row, "pixel_scale"),
                        optional(row, "sample_rate"),
                        optional(row, "level_db"),
                        row.getBoolean("hidden"),
                        row.getBoolean("interrupted")));
    }

    private static Stimulus image(ResultSet row, VisualExperiment experiment) throws SQLException {
        // Before format 3 a study had one set of stimuli, one exemplar, one level of noise and at most one rule.
        boolean early = row.getString("stimuli") == null;
        return new Stimulus.Image(new OrderedTrial(
                row.getInt("number"),
                row.getInt("session"),
                row.getInt("block"),
                row.getInt("trial"),
                early ? VisualStudy.MAIN_STIMULI : row.getString("stimuli"),
                row.getString("feature"),
                row.getString("identity"),
                early ? 1 : row.getInt("exemplar"),
                row.getString("mask"),
                row.getString("fixation"),
                row.getDouble("contrast"),
                early ? experiment.study().task().noiseSd() : row.getDouble("noise_sd"),
                row.getInt("track"),
                early ? Math.min(1, row.getInt("track")) : row.getInt("rule"),
                row.getLong("seed"),
                early ? 0 : row.getInt("repeats")));
    }

    private static Stimulus intervals(ResultSet row) throws SQLException {
        return new Stimulus.TwoIntervals(
                Task.valueOf(row.getString("task").toUpperCase(Locale.ROOT)),
                row.getDouble("delta"),
                row.getInt("target"));
    }

    private static OptionalDouble optional(ResultSet row, String column) throws SQLException {
        double value = row.getDouble(column);
        return row.wasNull() ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}
