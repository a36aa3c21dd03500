package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.vision.Block;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Simulation;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.analysis.Sample;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Participants' blocks, by condition. In a yes-or-no task, the trials without a signal may be under a contrast of 0.
 *
 * @param by the names of any further condition columns
 * @param lapses what is known of the participants' lapse rate
 * @param sessions when the blocks were done
 * @param noisePixel the side of the noise's pixels; 0 if it is the study's
 * @param repeated the trials that were answered twice. A second pass is not a new trial, so it is not in the blocks.
 * @param notes what was left out or is unusual, a sentence each
 */
public record Trials(
        List<String> by,
        Map<Condition, List<Block>> blocks,
        Lapses lapses,
        BlockSessions sessions,
        int noisePixel,
        List<RepeatedTrial> repeated,
        List<String> notes) {
    public static final List<String> COLUMNS = ResultTable.VISUAL_TRIALS.names();

    public Trials {
        by = List.copyOf(by);
        blocks = Collections.unmodifiableMap(new LinkedHashMap<>(blocks));
        repeated = List.copyOf(repeated);
        notes = List.copyOf(notes);
    }

    /** With the study's noise pixels, and one pass. */
    public Trials(
            List<String> by,
            Map<Condition, List<Block>> blocks,
            Lapses lapses,
            BlockSessions sessions,
            List<String> notes) {
        this(by, blocks, lapses, sessions, 0, List.of(), notes);
    }

    /** All in one session. */
    public Trials(List<String> by, Map<Condition, List<Block>> blocks, Lapses lapses, List<String> notes) {
        this(by, blocks, lapses, BlockSessions.NONE, notes);
    }

    /** With ordinary lapses. */
    public Trials(List<String> by, Map<Condition, List<Block>> blocks, List<String> notes) {
        this(by, blocks, Lapses.ORDINARY, notes);
    }

    public Trials withLapses(Lapses value) {
        return new Trials(by, blocks, value, sessions, noisePixel, repeated, notes);
    }

    /** The study with the noise pixels that were shown. */
    public VisualStudy shown(VisualStudy study) {
        return noisePixel == 0 ? study : study.withPixelSize(noisePixel);
    }

    /** The name of a condition's set of stimuli. Where a study has several, they are one of the {@link #by} columns. */
    public String stimuli(VisualStudy study, Condition condition) {
        return study.stimuli().size() > 1 && by.contains("stimuli")
                ? condition.levels().get(by.indexOf("stimuli"))
                : VisualStudy.MAIN_STIMULI;
    }

    /** The trials of each set of stimuli that has any, in the study's order. */
    public Map<String, Trials> byStimuli(VisualStudy study) {
        Map<String, Trials> sets = new LinkedHashMap<>();
        for (String name : study.stimuli()) {
            Map<Condition, List<Block>> own = new LinkedHashMap<>(blocks);
            own.keySet().removeIf(condition -> !stimuli(study, condition).equals(name));
            List<RepeatedTrial> twice = repeated.stream()
                    .filter(pair -> stimuli(study, pair.condition()).equals(name))
                    .toList();
            if (!own.isEmpty() || !twice.isEmpty()) {
                sets.put(name, new Trials(by, own, lapses, sessions, noisePixel, twice, notes));
            }
        }
        return sets;
    }

    /** Reads tables of trials, and keeps apart the values of the columns named in {@code by}. */
    public static Trials read(VisualStudy study, List<Path> files, List<String> by, Inputs inputs) {
        return read(study, DataFiles.of(files), by, inputs);
    }

    /** The same, with options for reading the tables. */
    public static Trials read(VisualStudy study, DataFiles files, List<String> by, Inputs inputs) {
        return read(study, files, by, List.of(), inputs);
    }

    /** The same, with the labels of the sessions from first to last, if they need that. */
    public static Trials read(VisualStudy study, DataFiles files, List<String> by, List<String> order, Inputs inputs) {
        return new TrialReader(study, by, order).read(files.orColumns(study.columns()), inputs);
    }

    /** Simulated participants: some of each observer, who each do a number of blocks at every contrast, mask and
     * level of noise, with every set of stimuli. In a study with a foveated observer, they do so at each of the experiment's fixations. */
    public static Trials simulate(VisualStudy study, int participants, int blocksEach, Workers workers) {

        Checks.count(parameter("blocks_each"), blocksEach, 1, Simulation.MAX_RECORDED_TRIALS);
        ForcedFixations forced = ForcedFixations.of(study);
        boolean free = forced.points().isEmpty();
        List<String> fixations =
                free ? List.of("") : List.copyOf(forced.points().keySet());
        double conditions = (double) fixations.size()
                * study.contrasts().size()
                * study.tasks().size()
                * study.noiseSds().size()
                * study.stimuli().size();
        List<String> by = Stream.of("fixation", "stimuli")
                .filter(column ->
                        column.equals("fixation") ? !free : study.stimuli().size() > 1)
                .toList();
        checkSize(
                participants,
                conditions
                        * blocksEach
                        * study.task().trialsPerBlock()
                        * study.observers().size());
        Map<Condition, List<Block>> blocks = new LinkedHashMap<>();
        study.observers().forEach((name, observer) -> {
            for (int n = 1; n <= participants; n++) {
                String subject = Condition.SIMULATED + "-" + name + "-" + n;
                for (double contrast : study.contrasts()) {
                    for (String fixation : fixations) {
                        Observer held = forced.held(observer, fixation);
                        for (String stimuli : study.stimuli()) {
                            List<String> levels = by.stream()
                                    .map(column -> column.equals("fixation") ? fixation : stimuli)
                                    .toList();
                            for (double noiseSd : study.noiseSds()) {
                                for (String mask : study.masks()) {
                                    Condition condition = new Condition(subject, mask, levels, contrast, noiseSd);
                                    LearningTask task = shown(study.withStimuli(stimuli), condition);
                                    blocks.put(
                                            condition,
                                            new Simulation(task, held, study.seed(), workers)
                                                    .participant(blocks.size(), blocksEach));
                                }
                            }
                        }
                    }
                }
            }
        });
        return new Trials(by, blocks, Lapses.NONE, List.of());
    }

    /** {@code trialsEach} are those of one participant of every observer. */
    static void checkSize(int participants, double trialsEach) {
        Checks.count(parameter("participants"), participants, 1, 10_000);
        Checks.count(
                "the simulated participants' trials, in all,",
                (long) (participants * trialsEach),
                1,
                Simulation.MAX_RECORDED_TRIALS);
    }

    /** The task as it was shown under a condition. */
    static LearningTask shown(VisualStudy study, Condition condition) {
        return study.task(condition.mask()).withContrast(condition.contrast()).withNoiseSd(condition.noiseSd());
    }

    /** The blocks of one condition, resampled from a seed that depends on nothing else in the data. */
    public Sample sample(VisualStudy study, Condition condition) {
        return sample(study, condition, Objects.requireNonNull(blocks.get(condition)));
    }

    /** The same, with only some of its blocks. */
    public Sample sample(VisualStudy study, Condition condition, List<Block> some) {
        long seed =
                Seeds.stream(study.seed(), String.join("\n", condition.cells())).nextLong();
        return Sample.of(shown(study, condition), some, lapses, seed);
    }

    /** The conditions in which the ideal observer can err, and so can be compared with. */
    public List<Condition> inNoise() {
        return blocks.keySet().stream()
                .filter(condition -> condition.noiseSd() > 0)
                .toList();
    }

    public boolean anySimulated() {
        return blocks.keySet().stream().anyMatch(Condition::isSimulated);
    }

    /** The trials in the form that {@link #read} takes. */
    public Table table(String name) {
        Table.Builder table = ResultTable.VISUAL_TRIALS.start(by);
        Map<String, Integer> done = new HashMap<>();
        blocks.forEach((condition, list) -> {
            for (Block block : list) {
                int number = done.merge(condition.subject(), 1, Integer::sum);
                for (Block.Trial trial : block.trials()) {
                    table.row(
                            List.of(condition.subject(), 1, number, trial.number(), block.feature(), trial.identity()),
                            List.of(trial.responseFeature().orElse(""), trial.responseIdentity(), condition.mask()),
                            condition.stimulus(),
                            condition.levels());
                }
            }
        });
        return table.build().renamed(name);
    }
}
