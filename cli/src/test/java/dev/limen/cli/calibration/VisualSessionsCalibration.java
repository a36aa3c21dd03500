package dev.limen.cli.calibration;

import static dev.limen.cli.calibration.Sets.covers;
import static dev.limen.study.jobs.PersonSessions.Followed.EFFICIENCY;

import dev.limen.Workers;
import dev.limen.psychophysics.Verdict;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.jobs.PersonSessions;
import dev.limen.study.jobs.ScoreCurveCache;
import dev.limen.study.jobs.SessionCourses;
import dev.limen.study.trials.BlockSessions;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import dev.limen.training.TrainingCourse;
import dev.limen.vision.Block;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.Lapses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import org.hipparchus.special.Erf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Efficiency by session in visual {@code analyze}, for unequal people who have good and bad days. */
class VisualSessionsCalibration {
    private static final int SESSIONS = 4;
    private static final int GROUP = 4;

    /** Two templates of one pixel each, in noise of SD 1. The ideal observer's d' is √2 times the contrast. */
    private static final LearningTask PAIR = LearningTask.of(TemplateSet.of(
                    List.of(TemplateSet.ALL),
                    List.of("A", "B"),
                    0,
                    (feature, identity) -> GreyImage.of(2, 1, (x, y) -> (x == 0) == identity.equals("A") ? 1 : 0)))
            .withNoiseSd(1)
            .withTrialsPerBlock(1);

    private record ShownBlock(double contrast, Block block) {}

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void holdUnderAStaircase(int gain) {
        check(
                "staircases of 150 trials",
                pair(),
                400,
                gain,
                (efficiency, random) -> Procedure.STAIRCASE
                        .run(4, 150, 0, contrast -> 0.5 + 0.5 * Erf.erf(contrast * Math.sqrt(efficiency) / 2), random)
                        .stream()
                        .map(cell -> new ShownBlock(
                                cell.level(),
                                new Block(
                                        TemplateSet.ALL,
                                        List.of(new Block.Trial(
                                                1, "A", Optional.empty(), cell.yes() == 1 ? "A" : "B")))))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void holdAtAFixedContrast(int gain) {
        check(
                "50 blocks at one contrast",
                Viewer.study(240_000),
                1600,
                gain,
                (efficiency, random) ->
                        Viewer.of(Viewer.CONTRAST * Math.sqrt(efficiency), 0).blocks(50, random).stream()
                                .map(block -> new ShownBlock(Viewer.CONTRAST, block))
                                .toList());
    }

    /** Each person has their own rate, from 0 to 5%, and the first session is the easiest. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void holdWithLapsesWhenTheContrastIsLowered(int gain) {
        SplittableRandom random = new SplittableRandom(gain);
        Map<Condition, List<Block>> blocks = new LinkedHashMap<>();
        Map<Condition, List<Double>> times = new HashMap<>();
        for (int n = 0; n < 1600; n++) {
            double start = 0.04 * Math.exp(0.3 * random.nextGaussian());
            double lapse = 0.05 * random.nextDouble();
            for (int day = 1; day <= SESSIONS; day++) {
                double efficiency = start
                        * Math.pow(gain, Math.log(day) / Math.log(SESSIONS))
                        * Math.exp(0.2 * random.nextGaussian());
                double contrast = 9 / Math.sqrt(day);
                double pc = 0.5 + (1 - lapse) * 0.5 * Erf.erf(contrast * Math.sqrt(efficiency) / 2);
                Condition condition =
                        new Condition("simulated-" + n, VisualStudy.NO_MASK, List.of("" + n / 8), contrast, 1);
                blocks.put(
                        condition,
                        random.doubles(400)
                                .mapToObj(draw -> new Block(
                                        TemplateSet.ALL,
                                        List.of(new Block.Trial(1, "A", Optional.empty(), draw < pc ? "A" : "B"))))
                                .toList());
                times.put(condition, Collections.nCopies(400, (double) day));
            }
        }
        Trials trials = new Trials(
                List.of("experiment"),
                blocks,
                Lapses.ORDINARY,
                new BlockSessions(times, Map.of(), List.of()),
                List.of());
        ScoreCurveCache curves = new ScoreCurveCache(pair(), Workers.all());
        List<PersonSessions> people =
                PersonSessions.of(pair(), trials, 0.75, Optional.of(curves::ideal), Workers.all());
        try (Figures figures = new Figures()) {
            changes(
                    figures,
                    "Four sessions, lapses and a falling contrast, efficiency "
                            + (gain == 1 ? "steady: " : "triples: "),
                    people,
                    "eight",
                    gain);
        }
    }

    private static VisualStudy pair() {
        return new VisualStudy(
                1,
                Map.of(VisualStudy.NO_MASK, PAIR),
                List.of(1.0),
                Map.of(),
                Map.of("ideal", Observer.ideal()),
                400_000,
                Optional.empty(),
                Map.of());
    }

    private static void check(
            String method,
            VisualStudy study,
            int count,
            int gain,
            BiFunction<Double, SplittableRandom, List<ShownBlock>> session) {
        SplittableRandom random = new SplittableRandom(gain);
        Map<Condition, List<Block>> blocks = new LinkedHashMap<>();
        Map<Condition, List<Double>> times = new HashMap<>();
        Map<List<Object>, Double> truth = new HashMap<>();
        for (int n = 0; n < count; n++) {
            double start = 0.04 * Math.exp(0.3 * random.nextGaussian());
            for (int day = 1; day <= SESSIONS; day++) {
                double learned = Math.pow(gain, Math.log(day) / Math.log(SESSIONS));
                double efficiency = start * learned * Math.exp(0.2 * random.nextGaussian());
                truth.put(List.of("simulated-" + n, (double) day), efficiency);
                for (ShownBlock shown : session.apply(efficiency, random)) {
                    Condition condition = new Condition(
                            "simulated-" + n, VisualStudy.NO_MASK, List.of("" + n / GROUP), shown.contrast, 1);
                    blocks.computeIfAbsent(condition, key -> new ArrayList<>()).add(shown.block);
                    times.computeIfAbsent(condition, key -> new ArrayList<>()).add((double) day);
                }
            }
        }
        Trials trials = new Trials(
                List.of("experiment"),
                blocks,
                Lapses.ORDINARY,
                new BlockSessions(times, Map.of(), List.of()),
                List.of());
        ScoreCurveCache curves = new ScoreCurveCache(study, Workers.all());
        List<PersonSessions> people = PersonSessions.of(study, trials, 0.75, Optional.of(curves::ideal), Workers.all());
        List<Boolean> covered = new ArrayList<>();
        people.forEach(person -> person.sessions()
                .forEach((day, own) -> covered.add(covers(
                        own.efficiency(),
                        Objects.requireNonNull(
                                truth.get(List.of(person.condition().subject(), day)))))));
        String kind = "Four sessions, " + method + ", efficiency " + (gain == 1 ? "steady: " : "triples: ");
        try (Figures figures = new Figures()) {
            figures.share(kind + "covers a session's efficiency", covered, yes -> yes, 92, 98.5);
            changes(figures, kind, people, "four", gain);
        }
    }

    private static void changes(Figures figures, String kind, List<PersonSessions> people, String size, int gain) {
        List<TrainingCourse> courses = SessionCourses.of(people, Workers.all()).stream()
                .map(group -> Objects.requireNonNull(group.courses().get(EFFICIENCY)))
                .toList();
        List<Measure> own = courses.stream()
                .flatMap(course -> course.ownChanges().values().stream())
                .toList();
        List<Measure> groups =
                courses.stream().map(course -> course.change().test().measure()).toList();
        for (List<Measure> changes : List.of(own, groups)) {
            String who = changes.size() == people.size() ? "a person" : "a group of " + size;
            figures.share(kind + "covers the change of " + who, changes, one -> covers(one, Math.log(gain)), 91, 100);
            figures.share(
                    kind + who + " `learned`",
                    changes,
                    one -> SessionCourses.verdict(EFFICIENCY, one) == Verdict.LEARNED,
                    gain == 1 ? 0 : 15,
                    gain == 1 ? 6 : 100);
        }
    }
}
