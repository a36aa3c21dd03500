package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.files.tabular.Omissions;
import dev.limen.study.files.tabular.Row;
import dev.limen.study.files.tabular.TableReader;
import dev.limen.vision.Block;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.Lapses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads tables of visual trials against a study. */
final class TrialReader {
    static final int MAX_ROWS = 5_000_000;
    private static final int MAX_SHARED = 50_000;
    private static final int MAX_CONDITIONS = 5000;

    /** Where a block is one trial, a track may give each trial a contrast of its own. */
    private static final int MAX_CONTRASTS = 100_000;

    /** Stands for the cell of a column that a file lacks. No cell is this, since cells are stripped. */
    private static final String ABSENT = " ";

    private final VisualStudy study;
    private final List<String> asked;
    private final List<String> by;
    private final List<String> conditionColumns = new ArrayList<>(List.of("subject", "mask", "contrast", "noise_sd"));
    private final boolean hasFeatures;
    private final int trialsPerBlock;
    private final Names sets;
    private final Names features;
    private final AnswerColumns answer;
    private final PassMatcher passes = new PassMatcher();
    private final Names masks;
    private final BlockAssembler assembler;
    private final Timeline timeline;
    private final boolean ordered;

    /** Each spelling of a session is looked at once. */
    private final Map<String, String> sessions = new HashMap<>();

    private final Map<List<String>, Condition> conditions = new HashMap<>();
    private final Omissions omissions = new Omissions();

    /** Few trials differ, so each that does is held once. */
    private final Map<Block.Trial, Block.Trial> distinct = new HashMap<>();

    private final String[] lastCells;
    private @Nullable Condition lastCondition;
    private int rows;
    private int noisePixel;

    /** Those of Limen's own columns that could keep conditions apart, and are in use. */
    private final Set<String> varied = new TreeSet<>();

    TrialReader(VisualStudy study, List<String> by, List<String> order) {
        this.study = study;
        ordered = !order.isEmpty();
        timeline = new Timeline("session", order);
        // These are kept apart in any case.
        List<String> always = List.of("subject", "feature", "trial", "mask", "contrast", "noise_sd");
        asked = by.stream()
                .map(Labels::column)
                .filter(name -> !always.contains(name))
                .toList();
        boolean severalFixations =
                study.section("experiment").get("fixations") instanceof Map<?, ?> points && points.size() > 1;
        this.by = Stream.of(
                        asked,
                        severalFixations ? List.of("fixation") : List.<String>of(),
                        hasSets() ? List.of("stimuli") : List.<String>of())
                .flatMap(List::stream)
                .distinct()
                .toList();
        conditionColumns.addAll(this.by);
        lastCells = new String[conditionColumns.size()];
        assembler = new BlockAssembler(study.task().allowsLearning());
        hasFeatures = study.templates().features().size() > 1;
        trialsPerBlock = study.task().trialsPerBlock();
        sets = new Names("set of stimuli", study.stimuli());
        features = new Names("feature", study.templates().features());
        answer = new AnswerColumns(study);
        masks = new Names("mask", study.masks());
    }

    private boolean hasSets() {
        return study.stimuli().size() > 1;
    }

    private String stimuli(Row row) {
        return hasSets() && !sets.isMissing(row, "stimuli") ? sets.get(row, "stimuli") : VisualStudy.MAIN_STIMULI;
    }

    Trials read(DataFiles files, Inputs inputs) {
        Set<String> required = new LinkedHashSet<>(List.of("subject"));
        required.addAll(answer.required());
        required.addAll(hasFeatures ? List.of("feature") : List.of());
        required.addAll(trialsPerBlock > 1 ? List.of("block", "trial") : List.of());
        required.addAll(asked);
        required.addAll(ordered ? List.of("session") : List.of());
        AbsentColumns absent = new AbsentColumns(
                study, files.columns().values().stream().flatMap(List::stream).toList(), by, omissions);
        MixedConditions mixed = new MixedConditions(files, conditionColumns, "session", false);
        TableReader.Summary read = TableReader.read(files, inputs, required, row -> add(row, absent, mixed));
        Set<String> unused = new LinkedHashSet<>(read.columns());
        unused.removeAll(ResultTable.RECORDED_VISUAL_TRIALS.names());
        unused.addAll(varied);
        unused.removeIf(name -> name.isEmpty() || by.contains(name));
        Map<Condition, List<Block>> blocks =
                assembler.blocks(Comparator.comparing(Condition::subject, Labels.NATURAL_ORDER)
                        .thenComparing(condition -> String.join("\n", condition.levels()), Labels.NATURAL_ORDER)
                        .thenComparingDouble(Condition::noiseSd)
                        .thenComparingDouble(Condition::contrast)
                        .thenComparingInt(condition -> study.masks().indexOf(condition.mask())));
        List<RepeatedTrial> repeated = passes.pairs();
        // Detection has a d' without noise too.
        if (repeated.isEmpty()
                && blocks.keySet().stream()
                        .noneMatch(condition -> condition.contrast() > 0
                                && (condition.noiseSd() > 0 || study.templates().isDetection()))) {
            throw new InvalidInputException(
                    files.paths().get(0) + ": no trial was seen and has a response with a contrast and noise above 0");
        }
        omissions.count(
                "Trials left out because an earlier one of their block was hidden, interrupted or repeated",
                assembler.afterUnseen());
        List<String> notes = notes(read.notes(), unused);
        Trials all = new Trials(by, blocks, Lapses.ORDINARY, BlockSessions.NONE, noisePixel, repeated, notes);
        VisualStudy shown = InvalidInputException.naming(files.paths().get(0), () -> all.shown(study));
        all.byStimuli(study).forEach((name, own) -> {
            TemplateSet templates = shown.withStimuli(name).templates();
            // Hits and false alarms tell a liking for one answer from sensitivity, whatever the share of signals.
            if (!templates.isYesOrNo()) {
                IdentityBalance.checkIdentities(templates.identities(), own.blocks());
            }
            notes.addAll(ClippingCheck.check(templates, own.blocks()));
        });
        BlockSessions times = by.contains("session")
                ? BlockSessions.NONE
                : BlockSessions.of(assembler.sessions(), timeline, ordered).withPlaces(assembler.places());
        return new Trials(by, blocks, Lapses.ORDINARY, times, noisePixel, repeated, notes);
    }

    private List<String> notes(List<String> onFiles, Set<String> unused) {
        List<String> notes = new ArrayList<>(onFiles);
        notes.addAll(omissions.sentences());
        notes.addAll(RecordedColumns.flaggedNote(assembler.flagged()));
        long unfinished = assembler.unfinished(trialsPerBlock);
        if (unfinished > 0) {
            notes.add("Unfinished blocks: " + unfinished + ". The trials that they have are used.");
        }
        if (!unused.isEmpty()) {
            notes.add("Columns not used: " + String.join(", ", unused) + ". To analyse by one, add " + parameter("by")
                    + " COLUMN.");
        }
        return notes;
    }

    private void add(Row row, AbsentColumns absent, MixedConditions mixed) {
        if (++rows > MAX_ROWS) {
            throw row.error("the limit is 5,000,000 trials in a run; analyse fewer people at a time");
        }
        if (!answer.isTrial(row)) {
            omissions.count(Omissions.INSTRUCTIONS, 1);
            return;
        }
        absent.check(row);
        Condition condition = condition(row);
        if (condition.contrast() == 0 && row.has("contrast") && row.isMissing("contrast") && !answer.isBlank(row)) {
            throw row.error("column contrast is empty on a trial with a signal; fill it in");
        }
        // The trials without a signal may be called a condition, and may serve several.
        if (!answer.isBlank(row)) {
            mixed.check(row, condition);
        }
        seeNoisePixel(row);
        if (!row.isMissing("stimuli") && !row.text("stimuli").equals(VisualStudy.MAIN_STIMULI)) {
            varied.add("stimuli");
        }
        if (!row.isMissing("fixation")) {
            varied.add("fixation");
        }
        String feature = hasFeatures
                ? features.get(row, "feature")
                : study.templates().features().get(0);
        String identity = answer.identity(row, condition.contrast());
        int number = trialsPerBlock > 1 ? trialNumber(row) : 1;
        Block.Trial answered = null;
        if (RecordedColumns.saysUnseen(row.text("flags"))) {
            omissions.count(RecordedColumns.UNSEEN_NOTE, 1);
        } else if (!answer.isAnswered(row)) {
            omissions.count(Omissions.NO_RESPONSE, 1);
        } else {
            Optional<String> choice = !hasFeatures || features.isMissing(row, "response_feature")
                    ? Optional.empty()
                    : Optional.of(features.get(row, "response_feature"));
            Block.Trial trial = new Block.Trial(number, identity, choice, answer.response(row), answer.rating(row));
            answered = distinct.size() < MAX_SHARED ? distinct.computeIfAbsent(trial, first -> first) : trial;
        }
        String session = sessions.computeIfAbsent(
                row.text("session"), text -> row.isMissing("session") ? "" : timeline.see(row));
        if (PassMatcher.isPaired(row)) {
            passes.add(row, condition, session, answered);
        }
        if (PassMatcher.isSecond(row)) {
            omissions.count("Second passes, which repeat a trial and so count only towards agreement", 1);
            return;
        }
        if (answered != null && condition.contrast() == 0 && !study.templates().isYesOrNo()) {
            omissions.count(
                    PassMatcher.isPaired(row)
                            ? "First passes at a contrast of 0, which count only towards agreement"
                            : "Trials left out because their contrast is 0",
                    1);
            answered = null;
        }
        assembler.add(row, label(row, condition.subject()), session, condition, feature, number, answered);
    }

    private void seeNoisePixel(Row row) {
        int side = row.isMissing("noise_pixel") ? study.templates().pixelSize() : row.whole("noise_pixel", 1, 64);
        if (noisePixel != 0 && side != noisePixel) {
            throw row.error("noise_pixel is " + side + ", but " + noisePixel + " on earlier trials; analyse each size"
                    + " on its own, with " + parameter("where") + " noise_pixel=" + side);
        }
        noisePixel = side;
    }

    /** Where a block is one trial, each row is a block, and the table's numbering serves only to catch copies. */
    private List<String> label(Row row, String subject) {
        if (trialsPerBlock > 1) {
            return List.of(subject, row.text("session"), row.required("block"));
        }
        boolean numbered = !row.text("trial").isEmpty();
        return numbered
                ? List.of(subject, row.text("session"), row.text("block"), row.text("trial"))
                : List.of(row.place());
    }

    private int trialNumber(Row row) {
        double number = row.number("trial");
        if (number != Math.rint(number) || number < 1 || number > trialsPerBlock) {
            throw row.error("column trial has " + row.text("trial") + ", but trials count from 1 to " + trialsPerBlock
                    + " within each block; renumber them, or set design.trials_per_block");
        }
        return (int) number;
    }

    /** Few rows bring a new condition, so each spelling of one is checked once. */
    private Condition condition(Row row) {
        boolean same = true;
        for (int n = 0; n < lastCells.length; n++) {
            String column = conditionColumns.get(n);
            String cell = row.has(column) ? row.text(column) : ABSENT;
            same &= cell.equals(lastCells[n]);
            lastCells[n] = cell;
        }
        if (lastCondition == null || !same) {
            lastCondition = conditions.computeIfAbsent(List.of(lastCells), unseen -> newCondition(row));
        }
        return lastCondition;
    }

    private Condition newCondition(Row row) {
        if (conditions.size() == (trialsPerBlock == 1 ? MAX_CONTRASTS : MAX_CONDITIONS)) {
            throw row.error("the limit is " + (trialsPerBlock == 1 ? "100,000" : "5,000")
                    + " combinations of subject, mask, contrast, noise and " + parameter("by")
                    + " columns; analyse fewer at a time");
        }
        Condition condition = new Condition(
                row.subject(),
                masks.isMissing(row, "mask") ? VisualStudy.NO_MASK : masks.get(row, "mask"),
                by.stream()
                        .map(column -> hasSets() && column.equals("stimuli") ? stimuli(row) : row.label(column))
                        .toList(),
                row.has("contrast")
                        ? (study.templates().isYesOrNo() && row.isMissing("contrast")
                                ? 0
                                : row.number("contrast") + 0.0)
                        : study.contrasts().get(0),
                row.has("noise_sd")
                        ? row.number("noise_sd") + 0.0
                        : study.task().noiseSd());
        // Thresholds without noise are what the equivalent noise is usually measured against.
        boolean noiseless = condition.noiseSd() == 0 && trialsPerBlock == 1;
        InvalidInputException.naming(
                row.place(),
                () -> noiseless ? study.task().withContrast(condition.contrast()) : Trials.shown(study, condition));
        return condition;
    }
}
