package dev.limen.cli.calibration;

import dev.limen.commands.Command;
import dev.limen.commands.Limen;
import dev.limen.commands.Outputs;
import dev.limen.commands.Request;
import dev.limen.psychophysics.Responses.Cell;
import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.MixedAnova;
import dev.limen.study.files.Table;
import dev.limen.training.ChangeDifference;
import dev.limen.training.DPrime;
import dev.limen.training.GroupChange;
import dev.limen.training.GroupScores;
import dev.limen.training.MeanCurve;
import dev.limen.training.PersonChange;
import dev.limen.training.SessionScore;
import dev.limen.training.Specificity;
import dev.limen.training.TrainingDesign;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The intervals and verdicts of {@code limen learning}, on simulated people who differ and have good and bad days. */
class TrainingCalibration {
    private static final int DAYS = 6;

    @TempDir
    private Path folder;

    /** The share of the whole change that is made by a day. */
    private static double done(double day) {
        return Math.expm1(-(day - 1) / 2) / Math.expm1(-(DAYS - 1) / 2.0);
    }

    /** Log thresholds under some conditions. With dropouts, the people who start worst are likeliest to leave. */
    private static List<GroupScores> people(SplittableRandom random, int count, boolean dropouts, double... changes) {
        List<Map<String, Map<Integer, Bounded>>> conditions = new ArrayList<>();
        for (int n = 0; n < changes.length; n++) {
            conditions.add(new HashMap<>());
        }
        for (int person = 0; person < count; person++) {
            double level = 0.3 * random.nextGaussian();
            double learner = 1 + 0.3 * random.nextGaussian();
            double daySd = 0.15 * Math.exp(0.3 * random.nextGaussian());
            int last = dropouts && random.nextDouble() < (level > 0 ? 0.5 : 0.05) ? 2 + random.nextInt(3) : DAYS;
            for (int n = 0; n < changes.length; n++) {
                Map<Integer, Bounded> own = new HashMap<>();
                for (int day = 1; day <= last; day++) {
                    own.put(
                            day,
                            Bounded.measured(level + changes[n] * learner * done(day) + daySd * random.nextGaussian()));
                }
                conditions.get(n).put("simulated-" + person, own);
            }
        }
        return conditions.stream().map(GroupScores::of).toList();
    }

    @Test
    void groups() {
        try (Figures figures = new Figures()) {
            for (int count : List.of(6, 20)) {
                List<List<GroupScores>> sets =
                        Sets.of("groups" + count, 1500, random -> people(random, count, true, -0.6, -0.2));
                String what = "Learning, " + count + " people with dropouts: ";
                figures.share(
                        what + "the last mean covers",
                        sets,
                        set -> {
                            MeanCurve.SessionMean last = MeanCurve.of(set.get(0)).stream()
                                    .reduce((a, b) -> b)
                                    .orElseThrow();
                            return Sets.covers(last.mean(), -0.6 * done(last.time()));
                        },
                        92,
                        98);
                figures.share(
                        what + "the change covers",
                        sets,
                        set -> {
                            GroupChange change = GroupChange.of(set.get(0));
                            return Sets.covers(
                                    change.test().measure(),
                                    -0.6
                                            * done(change.times()
                                                    .get(change.times().size() - 1)));
                        },
                        92,
                        98);
                List<ChangeDifference> differences = sets.stream()
                        .map(set -> ChangeDifference.withinPeople(set.get(0), set.get(1)))
                        .toList();
                figures.share(
                        what + "the difference covers",
                        differences,
                        own -> Sets.covers(
                                own.test().measure(), 0.4 * done(own.times().get(1))),
                        92,
                        98);
                figures.share(
                        what + "the specificity index, where given, covers",
                        differences.stream()
                                .map(Specificity::of)
                                .filter(index -> index.value().isPresent())
                                .toList(),
                        index -> Sets.covers(index, 2.0 / 3),
                        92,
                        98);
            }
        }
    }

    @Test
    void theMixedAnova() {
        List<List<MixedAnova.Effect>> sets = Sets.of("anova", 1500, random -> {
            Map<List<String>, GroupScores> cells = new LinkedHashMap<>();
            for (String group : List.of("a", "b")) {
                List<GroupScores> own = people(random, group.equals("a") ? 6 : 10, false, -0.5, -0.5);
                cells.put(List.of(group, "1"), own.get(0));
                cells.put(List.of(group, "2"), own.get(1));
            }
            return new TrainingDesign(List.of("group", "condition"), 1, cells)
                    .anovas("day")
                    .get(List.of())
                    .effects();
        });
        try (Figures figures = new Figures()) {
            for (String name : List.of("group:day", "condition:day", "group:condition:day")) {
                figures.share(
                        "Learning, ANOVA: false alarms of " + name,
                        sets,
                        effects -> effects.stream()
                                .anyMatch(effect -> effect.name().equals(name) && effect.correctedP() < 0.05),
                        2,
                        7);
            }
        }
    }

    @Test
    void onePerson() {
        try (Figures figures = new Figures()) {
            for (double change : List.of(0.0, -0.7)) {
                List<Measure> sets = Sets.of("one" + change, 2000, random -> {
                    NavigableMap<Double, SessionScore> sessions = new TreeMap<>();
                    for (double day = 1; day <= DAYS; day++) {
                        double mean = change * done(day) + 0.15 * random.nextGaussian();
                        sessions.put(
                                day,
                                SessionScore.ofThresholds(
                                        Stream.generate(() -> Bounded.measured(mean + 0.2 * random.nextGaussian()))
                                                .limit(5)
                                                .toList()));
                    }
                    return PersonChange.of(sessions);
                });
                figures.share(
                        "Learning, one person's thresholds: a change of " + change + " is covered",
                        sets,
                        own -> Sets.covers(own, change),
                        92,
                        99);
                figures.share(
                        "Learning, one person's thresholds: a change of " + change + " is called clear",
                        sets,
                        own -> own.excludes(0),
                        change == 0 ? 0 : 45,
                        change == 0 ? 6 : 100);
            }
        }
    }

    private static long right(SplittableRandom random, int trials, double p) {
        return random.doubles(trials).filter(draw -> draw < p).count();
    }

    @Test
    void sensitivity() {
        try (Figures figures = new Figures()) {
            // The normal distribution at 1.25 and 0.25, and at 1.5 / sqrt(2).
            figures.share(
                    "Learning: d' with a bias, 80 trials, covers",
                    Sets.of(
                            "biased",
                            2000,
                            random -> DPrime.ofTwoStimuli(
                                    right(random, 40, 0.89435), 40, right(random, 40, 0.59871), 40)),
                    own -> Sets.covers(own, 1.5),
                    92,
                    98);
            figures.share(
                    "Learning: d' of a forced choice, 80 trials, covers",
                    Sets.of("forced", 2000, random -> DPrime.ofForcedChoice(right(random, 80, 0.85558), 80, 2)),
                    own -> Sets.covers(own, 1.5),
                    92,
                    99);
        }
    }

    /** Six people's three days of four short staircases, through the whole command. Thresholds fall only overnight. */
    private List<Outputs> fromTrials(String kind, int count, double ratio, UnaryOperator<Request> measure) {
        return Sets.of(kind, count, random -> {
            StringBuilder table = new StringBuilder("subject,day,block,x,ok\n");
            for (int person = 0; person < 6; person++) {
                Weibull own = Weibull.any(random);
                for (int day = 0; day < 3; day++) {
                    Weibull today = own.times(Math.pow(ratio, day / 2.0) * Math.exp(0.15 * random.nextGaussian()));
                    for (int block = 0; block < 4; block++) {
                        for (Cell trial : staircase(today, random)) {
                            table.append("simulated-" + person + "," + day + "," + block + "," + (float) trial.level()
                                    + "," + trial.yes() + "\n");
                        }
                    }
                }
            }
            try {
                Path data = Files.writeString(Files.createTempFile(folder, "", ".csv"), table);
                return Limen.run(
                        measure.apply(Request.of(Command.LEARNING, data)
                                .with("over", "day")
                                .with("level", "x")
                                .with("response", "ok")
                                .with("log", true)
                                .with("no_report", true)),
                        Sets.ONE);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** 45 trials of 2-down 1-up, from three times the usual threshold. */
    private static List<Cell> staircase(Weibull observer, SplittableRandom random) {
        List<Cell> trials = new ArrayList<>();
        double level = 0.3;
        for (int run = 0; trials.size() < 45; ) {
            boolean correct = random.nextDouble() < observer.applyAsDouble(level);
            trials.add(new Cell(level, 0, correct ? 1 : 0, 1));
            run = correct ? (run + 1) % 2 : 0;
            level *= !correct ? 1.3 : run == 0 ? 1 / 1.3 : 1;
        }
        return trials;
    }

    private static Measure row(Outputs outputs, String name, int row) {
        Table table = outputs.table(name);
        return Measure.of(table.numbers("change")[row], table.numbers("lower")[row], table.numbers("upper")[row]);
    }

    @Test
    void trials() {
        Map<String, UnaryOperator<Request>> measures = new TreeMap<>(Map.of(
                "fits", request -> request.with("afc", 2).with("sigmoid", "weibull"),
                "reversals", request -> request.with("track", "block")));
        try (Figures figures = new Figures()) {
            measures.forEach((name, measure) -> {
                List<Outputs> sets = fromTrials(name, 250, 0.6, measure);
                String what = "Learning, from " + name + ": ";
                figures.share(
                        what + "the change covers",
                        sets,
                        set -> Sets.covers(row(set, "change", 0), Math.log10(0.6)),
                        91,
                        99);
                figures.share(
                        what + "a fall of 40% is found",
                        sets,
                        set -> row(set, "change", 0).isBelow(0),
                        85,
                        100);
                figures.share(
                        what + "false alarms of a gain within sessions",
                        sets,
                        set -> row(set, "gains", 0).excludes(0),
                        1,
                        9);
                figures.share(
                        what + "the overnight gain covers",
                        sets,
                        set -> Sets.covers(row(set, "gains", 1), Math.log10(0.6) / 2),
                        91,
                        99);
                figures.share(
                        what + "a person's change covers",
                        sets.stream()
                                .flatMap(set -> IntStream.range(0, 6).mapToObj(n -> row(set, "people", n)))
                                .toList(),
                        own -> Sets.covers(own, Math.log10(0.6)),
                        91,
                        100);
            });
        }
    }
}
