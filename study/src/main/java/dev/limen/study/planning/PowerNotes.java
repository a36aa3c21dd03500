package dev.limen.study.planning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.stats.internal.Variability;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.CellFormats;
import dev.limen.vision.Observer;
import dev.limen.vision.analysis.LearningByContrast;
import dev.limen.vision.stimuli.Clipping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A power analysis in words. */
final class PowerNotes {
    private static final double OFTEN = 0.1;

    private PowerNotes() {}

    static List<String> of(Powered results) {
        if (results.isOfTemplateModel()) {
            return List.of(
                    "Each number is the share of experiments in which limen fit, on the main stimuli, finds a change, or"
                            + " names just the factors that changed (mechanism). If none changes, any finding is a false alarm.",
                    "People differ in their thresholds, and have good and bad days, but all learn as the observer does.");
        }
        List<String> notes = new ArrayList<>();
        boolean steady = false;
        if (results.study() instanceof VisualStudy study) {
            Observer observer = study.observer(results.participant());
            notes.addAll(contrast(study, observer, results.learning().orElseThrow()));
            steady = VisualExperiments.hasSteadyEfficiency(observer);
        }
        if (steady) {
            notes.add("This observer's efficiency does not change, so these are rates of false alarms, which should be"
                    + " near 0.05. For power, add an observer with uneven priors or noise, or one that updates less.");
        } else {
            results.byComparison().forEach((comparison, designs) -> notes.add(smallest(results, comparison, designs)));
        }
        if (results.designs().stream().anyMatch(design -> design.untestable() > OFTEN)) {
            notes.add("Some experiments allowed no test, as at chance or ceiling, and count as finding nothing;"
                    + " power.csv gives their share.");
        }
        notes.add(assumption(results, steady));
        if (!steady && results.designs().get(0).people() == 1 && spread(results).level() > 0) {
            notes.add("For one person, only a change in the observer's direction counts, and it may be their own"
                    + " rather than the observer's. To draw conclusions about people in general, you need a group.");
        }
        return notes;
    }

    private static Variability spread(Powered results) {
        return new Variability(
                (double) Objects.requireNonNull(results.settings().get("spread")));
    }

    private static String assumption(Powered results, boolean steady) {
        Variability people = spread(results);
        if (people.level() == 0) {
            return "These simulated people are all alike (" + parameter("spread")
                    + " 0). Real people differ, and need a larger design.";
        }
        String learning = results.learning().isPresent()
                ? ", and " + Table.format(people.withinBlock(), 2)
                        + " in the ratio of their efficiency on the last trial to that on the first"
                : ", " + Table.format(people.slope(), 2) + " in the slope of their threshold against log day, and "
                        + Table.format(people.days(), 2) + " from day to day";
        return "People are assumed to differ, with SDs (on a natural log scale) of " + Table.format(people.level(), 2)
                + " in their noise" + (steady ? "" : learning) + ". "
                + (people.equals(Variability.USUAL)
                        ? "That is as in published studies of vision; " + parameter("spread") + " changes it."
                        : "That follows from " + parameter("spread") + ".");
    }

    private static List<String> contrast(VisualStudy study, Observer observer, LearningByContrast learning) {
        LearningByContrast.ContrastScores best = learning.best();
        List<LearningByContrast.ContrastScores> near = learning.nearlyBest();
        List<String> notes = new ArrayList<>(List.of(String.format(
                Locale.ROOT,
                "Recommended contrast: %s. There this observer's score %s most over a block, from %.2f to %.2f;"
                        + " contrasts from %s to %s give at least 90%% of that rise. People with more internal noise need more contrast.",
                Table.format(best.contrast(), 2),
                VisualExperiments.neverUpdates(observer) ? "would, if it updated, rise" : "rises",
                best.first(),
                best.last(),
                Table.format(near.get(0).contrast(), 2),
                Table.format(near.get(near.size() - 1).contrast(), 2))));
        if (new Clipping(study.templates()).share(best.contrast(), study.task().noiseSd()) > Clipping.LIMIT) {
            notes.add("A display would clip that contrast in this noise; lower the two in proportion.");
        }
        return notes;
    }

    private static String smallest(Powered results, String comparison, List<PowerEstimate> designs) {
        return designs.stream()
                .filter(design -> design.power().value().orElseThrow() >= Powered.ENOUGH)
                .min(Comparator.comparingLong((PowerEstimate design) -> (long) design.length() * design.people())
                        .thenComparingInt(PowerEstimate::people))
                .map(design -> String.format(
                        Locale.ROOT,
                        "For %s, the smallest design with 80%% power has %s%s and %,d %s each (power %s, %s).",
                        comparison,
                        PowerEstimate.peopleInWords(design.people()),
                        results.learning().isPresent() ? "" : " a group",
                        design.length(),
                        results.lengthUnit(),
                        CellFormats.shown(design.power()),
                        CellFormats.interval(design.power())))
                .orElse("For " + comparison + ", none of these designs has 80% power; try more " + parameter("people")
                        + ".");
    }
}
