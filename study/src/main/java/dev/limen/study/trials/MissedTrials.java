package dev.limen.study.trials;

import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds trials that had no answer but were scored 0, as PsychoPy and jsPsych score them. Such a row lacks a key or a
 * response time. A blank is not always a miss, though: the column may belong to an instruction screen, or holding back
 * may be an answer, as in a go/no-go task. So a column shows misses only if the rows scored 1 have it filled in and,
 * unless the task is a forced choice, so do some of those scored 0.
 */
final class MissedTrials {
    private static final Pattern TIME = Pattern.compile("(.*_)?(rt|response_?time|reaction_?time)(_m?s)?");
    private static final Pattern KEY = Pattern.compile("(.*_)?(keys|key_?press)|key|resp|response");

    /** A share of rows this small does not count against the rule. */
    private static final double STRAY = 0.1;

    /** A column of keys or times, with its filled and blank cells among the rows scored 0 and 1. */
    private static final class Witness {
        final String name;
        final boolean isTime;
        final long[] filled = new long[2];
        final long[] blank = new long[2];

        /** Whether a cell has the -1 by which jsPsych marks a miss. */
        boolean hasMarks;

        Witness(String name, boolean isTime) {
            this.name = name;
            this.isTime = isTime;
        }

        double blankShare(int score) {
            return (double) blank[score] / (double) Math.max(1, blank[score] + filled[score]);
        }

        boolean showsMisses(boolean isForcedChoice) {
            boolean isInUse = filled[1] > 0 || hasMarks;
            return isInUse && blankShare(1) < STRAY * blankShare(0) && (isForcedChoice || blankShare(0) < 1 - STRAY);
        }
    }

    private final String scores;
    private final List<Witness> witnesses = new ArrayList<>();
    private @Nullable Object table;
    private int[] inFile = {};

    /** {@code scores} is the column of responses, which says nothing of itself. */
    MissedTrials(String scores) {
        this.scores = scores;
    }

    /** Notes a row. Returns a bit for each column that is blank in it, if it was scored 0. */
    long see(Row row, boolean yes) {
        if (!row.table().equals(table)) {
            open(row);
        }
        long blanks = 0;
        for (int index : inFile) {
            Witness witness = witnesses.get(index);
            String text = row.text(witness.name);
            boolean blank = row.isMissing(witness.name)
                    || (witness.isTime ? text.startsWith("-") || text.equals("0") : text.equals("-1"));
            witness.hasMarks |= text.equals("-1");
            (blank ? witness.blank : witness.filled)[yes ? 1 : 0]++;
            blanks |= blank && !yes ? 1L << index : 0;
        }
        return blanks;
    }

    private void open(Row row) {
        table = row.table();
        List<String> names = row.columns().stream().map(Labels::column).toList();
        for (String name : names) {
            boolean isTime = TIME.matcher(name).matches();
            boolean isNew = witnesses.stream().noneMatch(known -> known.name.equals(name));
            if ((isTime || KEY.matcher(name).matches()) && isNew && !name.equals(scores) && witnesses.size() < 64) {
                witnesses.add(new Witness(name, isTime));
            }
        }
        inFile = IntStream.range(0, witnesses.size())
                .filter(n -> Collections.frequency(names, witnesses.get(n).name) == 1)
                .toArray();
    }

    /** Once every row has been seen, the bits of the columns whose blanks are misses. */
    long misses(boolean isForcedChoice) {
        return IntStream.range(0, witnesses.size())
                .filter(n -> witnesses.get(n).showsMisses(isForcedChoice))
                .mapToLong(n -> 1L << n)
                .sum();
    }

    /** The names of the columns with some bits. */
    String columns(long bits) {
        return IntStream.range(0, witnesses.size())
                .filter(n -> (bits >> n & 1) == 1)
                .mapToObj(n -> witnesses.get(n).name)
                .collect(Collectors.joining(" or "));
    }
}
