package dev.limen.study.trials;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Row;
import dev.limen.vision.Block;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Gathers trials into blocks, in whatever order they come, and refuses those that contradict each other. */
final class BlockAssembler {
    /** What a table calls a block. */
    record Label(String subject, String session, String block) {}

    private record Key(Label label, Condition condition) {}

    private record Entry(Path file, long line, int number, Optional<Block.Trial> answered) {
        String place() {
            return Row.place(file, line);
        }
    }

    private record Partial(String feature, List<Entry> entries) {}

    private final Map<Key, Partial> partials = new LinkedHashMap<>();

    /** {@code answered} is empty for a trial that was shown but got no response. */
    void add(
            Path file,
            Row row,
            Label label,
            Condition condition,
            String feature,
            int number,
            Optional<Block.Trial> answered) {
        Partial partial =
                partials.computeIfAbsent(new Key(label, condition), key -> new Partial(feature, new ArrayList<>(4)));
        for (Entry earlier : partial.entries()) {
            if (earlier.number() == number) {
                throw row.error("this trial is also at " + earlier.place()
                        + "; remove the copy, or give each session its own value in a session column");
            }
        }
        if (!partial.feature().equals(feature)) {
            throw row.error("the feature is " + feature + ", but " + partial.feature() + " in the same block at "
                    + partial.entries().get(0).place() + "; a block keeps one feature");
        }
        partial.entries().add(new Entry(file, row.line(), number, answered));
    }

    /** The number of blocks with fewer rows than a whole one has. */
    long unfinished(int trialsPerBlock) {
        return partials.values().stream()
                .filter(partial -> partial.entries().size() < trialsPerBlock)
                .count();
    }

    Map<Condition, List<Block>> blocks(Comparator<Condition> order) {
        checkConditionsHold();
        Map<Condition, List<Block>> blocks = new HashMap<>();
        partials.forEach((key, partial) -> {
            List<Block.Trial> trials = partial.entries().stream()
                    .flatMap(entry -> entry.answered().stream())
                    .toList();
            if (!trials.isEmpty()) {
                blocks.computeIfAbsent(key.condition(), condition -> new ArrayList<>())
                        .add(new Block(partial.feature(), trials));
            }
        });
        Map<Condition, List<Block>> sorted = new TreeMap<>(order);
        sorted.putAll(blocks);
        return sorted;
    }

    /** Block numbers may start again for each condition, but then each such block has a first trial of its own. */
    private void checkConditionsHold() {
        Map<Label, Integer> uses = new HashMap<>();
        partials.keySet().forEach(key -> uses.merge(key.label(), 1, Integer::sum));
        partials.forEach((key, partial) -> {
            if (uses.getOrDefault(key.label(), 0) > 1
                    && partial.entries().stream().noneMatch(entry -> entry.number() == 1)) {
                throw new InvalidInputException(
                        partial.entries().get(0).place() + ": the mask, contrast, noise or a --by"
                                + " column changes within a block; the ideal observer runs whole blocks under one condition");
            }
        });
    }
}
