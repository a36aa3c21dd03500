package dev.limen.lab.export;

import dev.limen.internal.Grouping;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.files.Table;
import dev.limen.study.trials.OrderedTrial;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Sorts trials into groups. */
final class Groups {
    private Groups() {}

    /** Visual trials by their set of stimuli and their noise, in that order, under names such as "noise 8, main". */
    static Map<String, List<Answered>> byShowing(VisualExperiment experiment, List<Answered> trials) {
        List<String> sets = experiment.study().stimuli();
        Function<Answered, OrderedTrial> image = answered -> VisualExperiment.image(answered.trial());
        Comparator<OrderedTrial> order = Comparator.comparingInt((OrderedTrial one) -> sets.indexOf(one.stimuli()))
                .thenComparingDouble(OrderedTrial::noiseSd);
        return Grouping.by(
                trials.stream().sorted(Comparator.comparing(image, order)).toList(),
                image.andThen(one ->
                        "noise " + Table.format(one.noiseSd(), 4) + (sets.size() > 1 ? ", " + one.stimuli() : "")));
    }
}
