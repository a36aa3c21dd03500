package dev.limen.study.planning;

import dev.limen.Checks;
import dev.limen.InvalidInputException;
import dev.limen.Seeds;
import dev.limen.Workers;
import dev.limen.stats.GroupMean;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.vision.Block;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.Efficiency;
import dev.limen.vision.analysis.LearningByContrast;
import dev.limen.vision.analysis.Sample;
import dev.limen.vision.analysis.Significance;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Experiments that look for a change in efficiency over a block (Eq. 7), with no mask and all features pooled. */
final class VisualExperiments extends Experiments {
    private static final long serialVersionUID = 1;
    private static final List<Integer> PEOPLE = List.of(1, 3, 5, 10);
    private static final List<Integer> BLOCKS = List.of(100, 250, 500, 1000, 2500);
    private static final int COUNT = 200;

    /** What a process reads and simulates once, for all its experiments. */
    private record Shared(VisualStudy study, ScoreCurve ideal) {}

    /** One person's first blocks. Only the first person of an experiment is also tested alone. */
    private record Person(OptionalDouble change, @Nullable Significance alone) {}

    private final List<Integer> blocks;
    private final List<Double> contrasts;
    private final double recommended;
    private final int trialsPerBlock;
    private transient @Nullable Shared shared;

    VisualExperiments(PackedStudy packed, VisualStudy study, PowerPlan plan, double recommended) {
        super(
                packed,
                observer(study, plan),
                plan.people().isEmpty() ? PEOPLE : plan.people(),
                plan.experiments().orElse(COUNT),
                plan.spread());
        this.recommended = recommended;
        blocks = blocks(study, plan);
        trialsPerBlock = study.task().trialsPerBlock();
        contrasts = Stream.concat(study.contrasts().stream(), Stream.of(recommended))
                .filter(contrast -> contrast > 0)
                .distinct()
                .toList();
    }

    /** By default the first that has a limit, since the ideal observer's efficiency never changes. */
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
        return observer.updating() == Observer.Updating.ALWAYS
                && observer.regions().isEmpty()
                && observer.priors().values().stream().distinct().count() <= 1
                && observer.internalNoiseSd().values().stream().distinct().count() <= 1;
    }

    private static List<Integer> blocks(VisualStudy study, PowerPlan plan) {
        int most = Simulation.MAX_RECORDED_TRIALS / study.task().trialsPerBlock();
        plan.blocks().forEach(count -> Checks.count("--blocks", count, 1, most));
        return plan.blocks().isEmpty()
                ? BLOCKS.stream().filter(count -> count <= most).toList()
                : plan.blocks();
    }

    /** An observer that never updates gains nothing, and falls furthest behind where it would have gained most. */
    static LearningByContrast learning(VisualStudy study, PowerPlan plan, Workers workers) {
        if (!study.task().allowsLearning()) {
            throw new InvalidInputException("power is for a change in efficiency over a block, which needs paradigm ="
                    + " \"opl\", two trials a block or more, and a feature that is not known");
        }
        // Bad sizes are refused before the simulation.
        blocks(study, plan);
        Observer observer = study.observer(observer(study, plan));
        Observer learner = observer.updating() == Observer.Updating.NEVER
                ? observer.withUpdating(Observer.Updating.ALWAYS)
                : observer;
        return LearningByContrast.of(
                new Simulation(study.task(), learner, study.seed(), workers).curve(study.blocks()));
    }

    private synchronized Shared shared(Workers workers) {
        if (shared == null) {
            Workers quiet = Workers.of(workers.threads());
            VisualStudy read = study.source().visual(quiet);
            shared = new Shared(
                    read, new Simulation(read.task(), Observer.ideal(), read.seed(), quiet).curve(read.blocks()));
        }
        return shared;
    }

    @Override
    Table experiment(int number, Workers workers) {
        Shared common = shared(workers);
        Table.Builder table = Table.named("", "observer", "contrast", "recommended", "blocks", "people", FINDINGS);
        for (double contrast : contrasts) {
            List<List<Person>> group = workers.map(mostPeople(), n -> person(common, contrast, number, n, workers));
            for (int size = 0; size < blocks.size(); size++) {
                int length = size;
                for (int n : people) {
                    table.row(
                            List.of(participant, contrast, contrast == recommended ? 1 : 0, blocks.get(size), n),
                            test(group.stream()
                                    .limit(n)
                                    .map(own -> own.get(length))
                                    .toList()));
                }
            }
        }
        return table.build();
    }

    private List<Person> person(Shared common, double contrast, int experiment, int number, Workers workers) {
        long seed = common.study().seed();
        long id = (long) experiment * PowerPlan.MAX_PEOPLE + number;
        LearningTask shown = common.study().task().withContrast(contrast);
        // Scores depend on contrast over noise alone.
        LearningTask seen = shown.withContrast(contrast / noiseFactor(seed, Long.toString(id)));
        List<Block> all = new Simulation(seen, common.study().observer(participant), seed, Workers.of(1))
                .participant(id, mostBlocks());
        long resamples = Seeds.stream(seed, "power", id).nextLong();
        List<Person> sizes = blocks.stream()
                .map(count -> Efficiency.of(Sample.of(shown, all.subList(0, count), resamples), common.ideal()))
                .map(efficiency -> new Person(
                        efficiency.changeValue(TemplateSet.ALL),
                        number == 0 && people.contains(1) ? efficiency.changeTest(TemplateSet.ALL) : null))
                .toList();
        workers.progress().advance((long) mostBlocks() * trialsPerBlock);
        return sizes;
    }

    /** As {@code analyze} does: the bootstrap test of tests.csv for one person, and group.csv's interval for more. */
    private static List<Double> test(List<Person> group) {
        Significance alone = group.get(0).alone();
        if (group.size() == 1 && alone != null) {
            return findings(
                    alone.p().isPresent(),
                    alone.p().orElse(1) <= Powered.ALPHA,
                    group.get(0).change().orElse(Double.NaN));
        }
        double[] changes = group.stream()
                .flatMapToDouble(person -> person.change().stream())
                .toArray();
        Measure mean = GroupMean.of(changes, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        return findings(mean.lower().isPresent(), mean.excludes(0), mean.value().orElse(Double.NaN));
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
        return settings;
    }
}
