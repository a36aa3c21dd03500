package dev.limen.study.planning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.Block;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.BlockEnds;
import dev.limen.vision.analysis.Efficiency;
import dev.limen.vision.analysis.Sample;
import dev.limen.vision.analysis.Significance;
import dev.limen.vision.analysis.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Experiments that look for a change in efficiency over a block (Eq. 7 of Peterson et al. 2009), with no mask. */
final class VisualExperiments extends Experiments {
    private static final long serialVersionUID = 1;
    private static final List<Integer> PEOPLE = List.of(1, 3, 5, 10);
    private static final List<Integer> BLOCKS = List.of(100, 250, 500, 1000, 2500);
    private static final int COUNT = 200;

    /** What a process reads and simulates once, for all its experiments. */
    private record Groundwork(VisualStudy study, ScoreCurve ideal, Map<Double, AtContrastShown> byContrast) {}

    /** {@code direction} is the sign of the observer's own change; 0 if a change in either direction counts. */
    private record AtContrastShown(BlockEnds ends, double direction) {}

    /** One person's first blocks. Only the first person of an experiment is also tested alone. */
    private record PersonsTest(Span change, @Nullable Significance alone) {}

    private final List<Integer> blocks;
    private final List<Double> contrasts;
    private final double recommended;
    private final int trialsPerBlock;

    /** False if the observer's efficiency is constant. Then so is each person's, and power is the false-alarm rate. */
    private final boolean changesDiffer;

    /** The observer's curve, in the process that has already begun it. */
    private final transient @Nullable ScoreCurve known;

    private transient @Nullable Groundwork shared;

    VisualExperiments(PackedStudy packed, VisualStudy study, PowerPlan plan, ScoreCurve learning, double recommended) {
        super(
                packed,
                observer(study, plan),
                plan.people().isEmpty() ? PEOPLE : plan.people(),
                plan.experiments().orElse(COUNT),
                plan.spread());
        this.recommended = recommended;
        known = neverUpdates(study.observer(participant)) ? null : learning;
        blocks = blocks(study, plan);
        trialsPerBlock = study.task().trialsPerBlock();
        changesDiffer = plan.spread() > 0 && !hasSteadyEfficiency(study.observer(participant));
        contrasts = Stream.concat(study.contrasts().stream(), Stream.of(recommended))
                .filter(contrast -> contrast > 0)
                .distinct()
                .toList();
    }

    /** By default the first observer that is not ideal, since the ideal observer's efficiency never changes. */
    static String observer(VisualStudy study, PowerPlan plan) {
        List<String> names = List.copyOf(study.observers().keySet());
        return plan.participant()
                .or(() -> names.stream()
                        .filter(name -> !hasSteadyEfficiency(study.observer(name)))
                        .findFirst())
                .orElse(names.get(0));
    }

    /** Noise that is the same for every feature only scales the contrast, so it costs the same on every trial. */
    static boolean hasSteadyEfficiency(Observer observer) {
        return observer instanceof BayesianObserver bayesian
                && bayesian.updating() == BayesianObserver.Updating.ALWAYS
                && bayesian.regions().isEmpty()
                && bayesian.sight().isEmpty()
                && bayesian.priors().values().stream().distinct().count() <= 1
                && bayesian.internalNoiseSd().values().stream().distinct().count() <= 1;
    }

    static boolean neverUpdates(Observer observer) {
        return observer instanceof BayesianObserver bayesian && bayesian.updating() == BayesianObserver.Updating.NEVER;
    }

    private static List<Integer> blocks(VisualStudy study, PowerPlan plan) {
        int most = Simulation.MAX_RECORDED_TRIALS / study.task().trialsPerBlock();
        plan.blocks().forEach(count -> Checks.count(parameter("blocks"), count, 1, most));
        return plan.blocks().isEmpty()
                ? BLOCKS.stream().filter(count -> count <= most).toList()
                : plan.blocks();
    }

    /**
     * The curve that gives the learning at each contrast. An observer that never updates has none, so this gives the learning that it would
     * have with updating: its efficiency falls most where that is greatest.
     */
    static ScoreCurve learning(VisualStudy study, PowerPlan plan, Workers workers) {
        if (!study.task().allowsLearning()) {
            throw new InvalidInputException("power is for a change in efficiency over a block, which needs paradigm ="
                    + " \"opl\", two trials a block or more, and a feature that is not known. For a change over"
                    + " sessions, add an observer with type = \"template_model\"");
        }
        if (study.noiseSds().size() > 1 || study.task().noiseSd() == 0) {
            throw new InvalidInputException("power for a change in efficiency is for one level of noise, above 0; add "
                    + parameter("set") + " stimuli.noise_sd=SD");
        }
        // Bad sizes are refused before the simulation.
        blocks(study, plan);
        Observer observer = study.observer(observer(study, plan));
        if (plan.spread() > 0 && !(observer instanceof BayesianObserver) && !observer.isScaleInvariant()) {
            throw new InvalidInputException("people who differ in their noise are simulated by changing the contrast,"
                    + " which is right only for an observer whose isScaleInvariant is true; use a spread of 0");
        }
        Observer learner = observer instanceof BayesianObserver bayesian && neverUpdates(bayesian)
                ? bayesian.withUpdating(BayesianObserver.Updating.ALWAYS)
                : observer;
        return new Simulation(study.task(), learner, study.seed(), workers).curve(curveBlocks(study));
    }

    /** These give scores to about 0.001, and the error of a power is fifty times that. */
    private static long curveBlocks(VisualStudy study) {
        return Math.min(study.blocks(), 62_500L * study.templates().features().size());
    }

    private synchronized Groundwork shared(Workers workers) {
        if (shared == null) {
            Workers quiet = Workers.of(workers.threads());
            VisualStudy read = study.source().visual(quiet);
            Simulation simulation = new Simulation(read.task(), Observer.ideal(), read.seed(), quiet);
            ScoreCurve ideal = simulation.curve(curveBlocks(read));
            Simulation observer = simulation.withObserver(read.observer(participant));
            ScoreCurve own = known != null ? known : observer.curve(curveBlocks(read));
            Map<Double, AtContrastShown> byContrast = new HashMap<>();
            for (double contrast : contrasts) {
                BlockEnds ends = new BlockEnds(observer.withTask(read.task().withContrast(contrast)), own);
                byContrast.put(
                        contrast, new AtContrastShown(ends, changesDiffer ? direction(own, ideal, contrast) : 0));
            }
            shared = new Groundwork(read, ideal, byContrast);
        }
        return shared;
    }

    /** Efficiency rises where the ideal observer needs more contrast to match the last trial than the first. */
    private double direction(ScoreCurve observer, ScoreCurve ideal, double contrast) {
        double[] matched = IntStream.of(1, trialsPerBlock)
                .mapToObj(trial ->
                        ideal.pooled(trial).contrastFor(observer.pooled(trial).scoreAt(contrast)))
                .flatMapToDouble(OptionalDouble::stream)
                .toArray();
        return matched.length == 2 ? Math.signum(matched[1] - matched[0]) : 0;
    }

    @Override
    Table experiment(int number, Workers workers) {
        Groundwork common = shared(workers);
        Table.Builder table = Table.named("", "observer", "contrast", "recommended", "blocks", "people", FINDINGS);
        for (double contrast : contrasts) {
            List<List<PersonsTest>> group =
                    workers.map(mostPeople(), n -> person(common, contrast, number, n, workers));
            for (int size = 0; size < blocks.size(); size++) {
                int length = size;
                for (int n : people) {
                    table.row(
                            List.of(participant, contrast, contrast == recommended ? 1 : 0, blocks.get(size), n),
                            test(
                                    group.stream()
                                            .limit(n)
                                            .map(own -> own.get(length))
                                            .toList(),
                                    Objects.requireNonNull(common.byContrast().get(contrast))
                                            .direction()));
                }
            }
        }
        return table.build();
    }

    private List<PersonsTest> person(Groundwork common, double contrast, int experiment, int number, Workers workers) {
        long seed = common.study().seed();
        long id = (long) experiment * PowerPlan.MAX_PEOPLE + number;
        LearningTask shown = common.study().task().withContrast(contrast);
        BlockEnds ends =
                Objects.requireNonNull(common.byContrast().get(contrast)).ends();
        long resamples = Seeds.stream(seed, "power", id).nextLong();
        List<PersonsTest> sizes = play(ends, contrast, traits(seed, Long.toString(id))).stream()
                .map(own -> Efficiency.of(Sample.of(shown, own, resamples), common.ideal()))
                .map(efficiency -> new PersonsTest(
                        efficiency.changeSpan(TemplateSet.ALL),
                        number == 0 && people.contains(1) ? efficiency.quickChangeTest(TemplateSet.ALL) : null))
                .toList();
        workers.progress().advance((long) mostBlocks() * trialsPerBlock);
        return sizes;
    }

    /**
     * One person's blocks, for each size. Multiplying their total noise by a factor is the same as dividing the contrast by it. That
     * holds for a Bayesian observer and for one that is scale invariant, and {@link #learning} refuses any other.
     */
    private List<List<Block>> play(BlockEnds ends, double contrast, SplittableRandom traits) {
        double seen = contrast / variability().noiseFactor(traits);
        double factor = changesDiffer ? variability().blockFactor(traits) : 1;
        return ends.draw(seen / factor, seen * factor, blocks, traits);
    }

    /**
     * As {@code analyze} does: the bootstrap test of tests.csv for one person, and group.csv's interval for more. For
     * one person, a significant change in the direction opposite to the observer's does not count.
     */
    private static List<Double> test(List<PersonsTest> group, double direction) {
        Significance alone = group.get(0).alone();
        if (group.size() == 1 && alone != null) {
            double change = group.get(0).change().value();
            return findings(
                    alone.p().isPresent(), alone.p().orElse(1) <= Powered.ALPHA && change * direction >= 0, change);
        }
        return findings(Span.mean(Span.defined(group.stream().map(PersonsTest::change))));
    }

    private int mostBlocks() {
        return blocks.get(blocks.size() - 1);
    }

    @Override
    long trials() {
        return (long) contrasts.size() * mostPeople() * mostBlocks() * trialsPerBlock;
    }

    @Override
    Map<String, Object> settings() {
        Map<String, Object> settings = super.settings();
        settings.put("blocks", blocks);
        settings.put("spread_of_change", changesDiffer ? variability().withinBlock() : 0.0);
        return settings;
    }
}
