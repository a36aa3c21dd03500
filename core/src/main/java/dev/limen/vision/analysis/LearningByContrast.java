package dev.limen.vision.analysis;

import dev.limen.InvalidInputException;
import dev.limen.vision.LearningTask;
import dev.limen.vision.ScoreCurve;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How much an observer's score rises over a block, from near chance to near ceiling. Both ends hide learning, so some
 * contrast between them reveals the most.
 *
 * @param points in rising order of contrast
 */
public record LearningByContrast(List<ContrastScores> points) {
    /** Contrasts have two digits, so that one can be typed into a study, and are about this far apart. */
    private static final double RATIO = 1.04;

    private static final double SPAN = 200;
    private static final double NEARLY = 0.9;

    /** The scores on the first and last trials, with all features pooled. */
    public record ContrastScores(double contrast, double first, double last) {
        /** The score on the last trial less that on the first. */
        public double gain() {
            return last - first;
        }
    }

    public LearningByContrast {
        points = List.copyOf(points);
    }

    /**
     * The rise at a series of contrasts, read from an observer's curve.
     *
     * @throws InvalidInputException if the observer is at chance at every contrast
     */
    public static LearningByContrast of(ScoreCurve curve) {
        LearningTask task = curve.task();
        ScoreCurve.TrialCurve first = curve.pooled(1);
        ScoreCurve.TrialCurve last = curve.pooled(task.trialsPerBlock());
        double lowest = last.contrastFor(task.chance() + 0.03 * (1 - task.chance()))
                .orElseThrow(() -> new InvalidInputException(
                        "the observer is at chance at every contrast; check that the identities' images differ"));
        List<ContrastScores> points = new ArrayList<>();
        double score = 0;
        for (double exact = lowest; exact < SPAN * lowest && score < 0.99; exact *= RATIO) {
            double contrast = new BigDecimal(exact, new MathContext(2)).doubleValue();
            if (points.isEmpty() || contrast > points.get(points.size() - 1).contrast()) {
                score = first.scoreAt(contrast);
                points.add(new ContrastScores(contrast, score, last.scoreAt(contrast)));
            }
        }
        return new LearningByContrast(points);
    }

    /**
     * The point where the gain is greatest.
     *
     * @throws java.util.NoSuchElementException if there are no points
     */
    public ContrastScores best() {
        return points.stream()
                .max(Comparator.comparingDouble(ContrastScores::gain))
                .orElseThrow();
    }

    /**
     * The points with at least 90% of the greatest gain.
     *
     * @throws java.util.NoSuchElementException if there are no points
     */
    public List<ContrastScores> nearlyBest() {
        double enough = Math.min(best().gain(), NEARLY * best().gain());
        return points.stream().filter(point -> point.gain() >= enough).toList();
    }
}
