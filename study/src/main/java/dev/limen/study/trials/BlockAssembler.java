package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.tabular.Row;
import dev.limen.vision.Block;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers trials into blocks, in whatever order they come, and refuses those that contradict each other. */
final class BlockAssembler {
    private record BlockRow(
            Path file, long line, int number, Block.@Nullable Trial answered, boolean unseen, boolean flagged) {
        String place() {
            return Row.place(file, line);
        }
    }

    private record Partial(String session, Condition condition, String feature, double place, List<BlockRow> entries) {}

    /** By what the table calls a block. Block numbers may start again for each condition, so a label may have several. */
    private final Map<String, List<Partial>> partials = new LinkedHashMap<>();

    /** A block's trials mostly come together. */
    private List<String> lastLabel = List.of();

    private List<Partial> lastNamesakes = List.of();

    private final Map<Condition, List<String>> sessions = new HashMap<>();
    private final Map<Condition, List<Double>> places = new HashMap<>();
    private final boolean learns;
    private long afterUnseen;
    private int flagged;

    /** {@code learns} is whether a block's earlier trials help with its later ones. */
    BlockAssembler(boolean learns) {
        this.learns = learns;
    }

    /** {@code answered} is null for a trial that has no response, or is left out. */
    void add(
            Row row,
            List<String> label,
            String session,
            Condition condition,
            String feature,
            int number,
            Block.@Nullable Trial answered) {
        if (!label.equals(lastLabel)) {
            // As one text, because the hashes of lists of numbered names collide. No cell of a table holds this
            // character.
            lastNamesakes = partials.computeIfAbsent(String.join("\uFFFD", label), key -> new ArrayList<>(1));
            lastLabel = label;
        }
        Partial partial = find(lastNamesakes, session, condition, feature, row);
        for (BlockRow earlier : partial.entries()) {
            if (earlier.number() == number) {
                throw row.error("this trial is also at " + earlier.place()
                        + "; remove the copy, or give each session its own value in a session column");
            }
        }
        if (!partial.feature().equals(feature)) {
            throw row.error("the feature is " + feature + ", but " + partial.feature() + " in the same block at "
                    + partial.entries().get(0).place() + "; a block keeps one feature");
        }
        partial.entries()
                .add(new BlockRow(
                        row.file(),
                        row.line(),
                        number,
                        answered,
                        RecordedColumns.saysUnseen(row.text("flags")),
                        RecordedColumns.isFlagged(row)));
    }

    private static Partial find(List<Partial> namesakes, String session, Condition condition, String feature, Row row) {
        for (Partial partial : namesakes) {
            if (partial.condition().equals(condition)) {
                return partial;
            }
        }
        namesakes.add(new Partial(session, condition, feature, place(row), new ArrayList<>(4)));
        return namesakes.get(namesakes.size() - 1);
    }

    /** By the numbers of its block and trial. The line stands in for a trial's, and for both if blocks have names. */
    private static double place(Row row) {
        double block = row.isMissing("block") ? 0 : row.numberOrNaN("block");
        double trial = row.numberOrNaN("trial");
        return Double.isNaN(block)
                ? (double) row.line()
                : 1e7 * block + (Double.isNaN(trial) ? (double) row.line() : trial);
    }

    /** The number of blocks with fewer rows than a whole one has. */
    long unfinished(int trialsPerBlock) {
        return partials.values().stream()
                .flatMap(List::stream)
                .filter(partial -> partial.entries().size() < trialsPerBlock)
                .count();
    }

    Map<Condition, List<Block>> blocks(Comparator<Condition> order) {
        Map<Condition, List<Block>> blocks = new HashMap<>();
        for (List<Partial> namesakes : partials.values()) {
            for (Partial partial : namesakes) {
                if (namesakes.size() > 1 && partial.entries().stream().noneMatch(entry -> entry.number() == 1)) {
                    throw new InvalidInputException(
                            partial.entries().get(0).place() + ": the mask, contrast, noise or a " + parameter("by")
                                    + " column changes within a block; the ideal observer runs whole blocks under one condition");
                }
                List<Block.Trial> trials = usable(partial.entries());
                if (!trials.isEmpty()) {
                    blocks.computeIfAbsent(partial.condition(), key -> new ArrayList<>())
                            .add(new Block(partial.feature(), trials));
                    sessions.computeIfAbsent(partial.condition(), key -> new ArrayList<>())
                            .add(partial.session());
                    places.computeIfAbsent(partial.condition(), key -> new ArrayList<>())
                            .add(partial.place());
                }
            }
        }
        Map<Condition, List<Block>> sorted = new TreeMap<>(order);
        sorted.putAll(blocks);
        return sorted;
    }

    /** After a trial that was not seen, the participant lacks evidence that the ideal observer is credited with. */
    private List<Block.Trial> usable(List<BlockRow> entries) {
        int firstUnseen = Integer.MAX_VALUE;
        for (BlockRow entry : entries) {
            firstUnseen = learns && entry.unseen() ? Math.min(firstUnseen, entry.number()) : firstUnseen;
        }
        List<Block.Trial> trials = new ArrayList<>();
        for (BlockRow entry : entries) {
            if (entry.answered() != null && entry.number() > firstUnseen) {
                afterUnseen++;
            } else if (entry.answered() != null) {
                trials.add(entry.answered());
                flagged += entry.flagged() ? 1 : 0;
            }
        }
        return trials;
    }

    /** Once {@link #blocks} has run, the session of each of them. */
    Map<Condition, List<String>> sessions() {
        return sessions;
    }

    /** And the place of each in its session. */
    Map<Condition, List<Double>> places() {
        return places;
    }

    /** Once {@link #blocks} has run, the trials that it left out because an earlier one was not seen. */
    long afterUnseen() {
        return afterUnseen;
    }

    /** Once {@link #blocks} has run, the trials that it kept although they have a flag. */
    int flagged() {
        return flagged;
    }
}
