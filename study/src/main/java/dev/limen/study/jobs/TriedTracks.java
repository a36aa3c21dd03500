package dev.limen.study.jobs;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.psychophysics.QuestPlus;
import dev.limen.psychophysics.Track;
import dev.limen.psychophysics.TrackRule;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.training.TrackAccuracy;
import dev.limen.training.TrackAccuracy.KnownFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;

/** {@code limen track}: a study's rules, stepped through given answers or run on a known psychometric function. */
public record TriedTracks(Table table, Table summary, List<String> notes) implements Results {
    /** The simulated person and how often each rule is run. The threshold, if empty, comes from the rule. */
    public record SimulatedRuns(OptionalDouble threshold, double slope, double lapse, int runs) {
        public SimulatedRuns {
            threshold.ifPresent(value -> Checks.aboveZero(parameter("threshold"), value));
            Checks.between(parameter("slope"), slope, 0.1, 100);
            Checks.between(parameter("lapse"), lapse, 0, 0.5);
            Checks.count(parameter("runs"), runs, 2, 100_000);
        }
    }

    /** Each rule, by its name, on the same answers: 1 for right and 0 for wrong. */
    public static TriedTracks replayed(Map<String, TrackRule> rules, List<Integer> answers) {
        answers.forEach(answer -> Checks.count("each of " + parameter("answers"), answer, 0, 1));
        Table.Builder table = ResultTable.TRACK.start();
        Table.Builder summary =
                Table.named("After the answers", "track", "trials", "next_level", "threshold", "pc", "note");
        rules.forEach((name, rule) -> {
            Track track = rule.start();
            for (int n = 0; n < answers.size(); n++) {
                if (track.isDone()) {
                    throw new InvalidInputException(
                            parameter("answers") + " has " + answers.size() + " answers, but track " + name
                                    + " stops after " + n + "; give fewer, or raise its trials or reversals");
                }
                double level = track.level();
                track.answer(answers.get(n) == 1);
                table.row(n + 1, level, answers.get(n), state(track), name);
            }
            String note = track.threshold().isEmpty() ? "too few reversals" : track.isDone() ? "finished" : "";
            summary.row(name, answers.size(), state(track), rule.target(), note);
        });
        return new TriedTracks(table.build(), summary.build(), List.of());
    }

    private static List<Object> state(Track track) {
        return List.of(track.isDone() ? Double.NaN : track.level(), track.threshold());
    }

    /** Each rule on a simulated person, who is right by {@code chance} at level 0 unless the rule has its own guess rate. */
    public static TriedTracks simulated(
            Map<String, TrackRule> rules, double chance, SimulatedRuns test, long seed, Workers workers) {
        Table.Builder table = ResultTable.TRACK_ACCURACY.start();
        Table.Builder summary = Table.named(
                "Errors of the threshold, in dB (1 dB is 12%)",
                List.of("track", "trials", "without_threshold", "median", "bias_db", "sd_db", "rms_db"));
        List<String> notes = new ArrayList<>();
        rules.forEach((name, rule) -> {
            KnownFunction person = new KnownFunction(
                    test.threshold().orElse(TrackAccuracy.usualThreshold(rule)),
                    test.slope(),
                    rule instanceof QuestPlus quest ? quest.guess() : chance,
                    test.lapse());
            List<TrackAccuracy> rows = InvalidInputException.naming(
                    "track " + name, () -> TrackAccuracy.of(rule, person, test.runs(), seed, workers));
            for (TrackAccuracy row : rows) {
                table.row(
                        List.of(name, row.trials(), test.runs(), row.stopped(), row.without()),
                        List.of(rule.target(), person.threshold(), row.median(), row.low(), row.high()),
                        List.of(row.bias(), row.se(), row.sd(), row.rms()));
                summary.row(name, row.trials(), row.without(), row.median(), row.bias(), row.sd(), row.rms());
            }
            TrackAccuracy last = rows.get(rows.size() - 1);
            notes.add(String.format(
                    Locale.ROOT,
                    "Track %s ran %,d times on a simulated person with %.1f%% correct at %s, a Weibull slope of %s, a guess rate of %s and a lapse rate of %s.",
                    name,
                    test.runs(),
                    100 * rule.target(),
                    Table.format(person.threshold(), 4),
                    Table.format(person.slope(), 4),
                    Table.format(person.guess(), 4),
                    Table.format(person.lapse(), 4)));
            if (last.without() > 0) {
                notes.add(String.format(
                        Locale.ROOT,
                        "After %,d trials, %,d of those runs have no threshold. The errors are those of the other runs, and so may flatter the rule.",
                        last.trials(),
                        last.without()));
            }
        });
        return new TriedTracks(table.build(), summary.build(), List.copyOf(notes));
    }

    @Override
    public List<Table> tables() {
        return List.of(table);
    }
}
