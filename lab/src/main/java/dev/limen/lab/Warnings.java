package dev.limen.lab;

import dev.limen.lab.design.Answered;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.VisualExperiment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What the experimenter should look into. Only the latest trials count, so that good days do not hide a bad one. */
final class Warnings {
    static final int LATEST = 60;

    /** With fewer, someone who gets 79% of two intervals right would too often look like a guesser. */
    private static final int FEWEST = 30;

    /** A guesser scores less than this many SDs above chance 19 times in 20. */
    private static final double Z = 1.645;

    private static final int FEWEST_FLAGGED = 5;
    private static final double SHARE_FLAGGED = 0.15;

    private Warnings() {}

    static List<String> of(Experiment experiment, List<Answered> latest) {
        List<String> warnings = new ArrayList<>();
        int count = latest.size();
        if (count >= FEWEST) {
            double chance = experiment instanceof AuditoryExperiment auditory
                    ? auditory.study().form().chance()
                    : ((VisualExperiment) experiment).study().task().chance();
            long correct = latest.stream().filter(Answered::correct).count();
            if (correct < count * chance + Z * Math.sqrt(count * chance * (1 - chance))) {
                warnings.add("Near chance: " + correct + " of the last " + count + " answers were right, and guessing"
                        + " gives " + Math.round(count * chance)
                        + ". Check that they understand the task, and can see or hear the stimuli.");
            }
        }
        List<List<String>> flagged = latest.stream()
                .map(Answered::flags)
                .filter(flags -> !flags.isEmpty())
                .toList();
        if (flagged.size() >= Math.max(FEWEST_FLAGGED, SHARE_FLAGGED * count)) {
            warnings.add("Many flagged trials: " + flagged.size() + " of the last " + count + " ("
                    + flagged.stream().flatMap(List::stream).distinct().sorted().collect(Collectors.joining(", "))
                    + "). Have them keep the page in front, and close other programs.");
        }
        return warnings;
    }
}
