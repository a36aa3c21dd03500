package dev.limen.vision.learner;

import dev.limen.psychophysics.Memory;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.TemplateSet;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * One {@link TemplateLearner} under way. Images are in units of the noise's SD, and a trial's amplitude a is its
 * contrast over that SD. For each template the learner keeps the sum of a g over its examples g, and a precision: the
 * prior's, plus the sum of a^2. It takes an image to come from N(a sum / precision, (1 + a^2 / precision) I).
 *
 * <p>It learns one template for each identity. In detection there is one in all, since a blank needs no learning and
 * every interval has the same signal. One thread uses it.
 */
public final class Novice {
    private final TemplateSpan span;
    private final Memory memory;
    private final int dimensions;
    private final SplittableRandom random;
    private final boolean forcedChoice;
    private final boolean detection;
    private final double[] logPriors;
    private final StoredSums sums;
    private final double[] lastingPrecision;
    private final double[] todaysPrecision;
    private final double[] image;
    private final double[] blank;

    /** A learner that has had its prior trials, on the first set of stimuli at an amplitude, and has slept. */
    public Novice(TemplateLearner learner, TemplateSpan span, double priorAmplitude, SplittableRandom random) {
        this.span = span;
        this.random = random;
        memory = learner.memory();
        dimensions = learner.dimensionsIn(span);
        TemplateSet templates = span.task(0).templates();
        forcedChoice = templates.intervals() > 1;
        detection = templates.isDetection();
        Hypotheses all = templates.hypotheses();
        logPriors = new double[all.responses()];
        Arrays.setAll(logPriors, response -> StrictMath.log(all.responsePrior(response)));
        int count = detection ? 1 : all.responses();
        sums = new StoredSums(count, span.rank(), dimensions, random.split());
        lastingPrecision = new double[count];
        Arrays.fill(
                lastingPrecision, span.meanEnergy() > 0 ? dimensions / span.meanEnergy() : Double.POSITIVE_INFINITY);
        todaysPrecision = new double[count];
        image = new double[sums.length];
        blank = new double[sums.length];
        pretrain(all, learner.priorTrials(), priorAmplitude);
    }

    /** With no decay, n examples of a signal add up to one at the root of n times their amplitude. */
    private void pretrain(Hypotheses all, int trials, double amplitude) {
        int[] counts = new int[all.size()];
        SplittableRandom order = random.split();
        for (int trial = 0; trial < trials; trial++) {
            counts[all.draw(0, order.nextDouble())]++;
        }
        for (int shown = 0; shown < counts.length; shown++) {
            double together = amplitude * Math.sqrt(counts[shown]);
            sums.draw(span.signal(0, shown), together, image);
            learn(all.response(shown), together);
        }
        sleep();
    }

    /** Whether it is right on a trial that shows a hypothesis drawn at random. */
    public boolean isRight(int set, double amplitude, boolean feedback) {
        Hypotheses all = span.hypotheses(set);
        int shown = all.draw(0, random.nextDouble());
        return answer(set, shown, amplitude, feedback) == all.response(shown);
    }

    /** Whether it would be right on such a trial, which leaves no trace in it. */
    boolean probe(int set, double amplitude) {
        Hypotheses all = span.hypotheses(set);
        int shown = all.draw(0, random.nextDouble());
        return decide(span.signal(set, shown), all.response(shown), amplitude) == all.response(shown);
    }

    /** Its response to a hypothesis of a set of stimuli. A trial without feedback teaches nothing, but still erases. */
    public int answer(int set, int shown, double amplitude, boolean feedback) {
        int right = span.hypotheses(set).response(shown);
        int best = decide(span.signal(set, shown), right, amplitude);
        if (memory.decay() > 0) {
            sums.fade(memory.retention());
            for (int k = 0; k < todaysPrecision.length; k++) {
                todaysPrecision[k] = StoredSums.faded(todaysPrecision[k], memory.retention());
            }
        }
        if (feedback) {
            learn(right, amplitude);
        }
        return best;
    }

    /** Draws a trial, and leaves the image that holds the signal in {@link #image}. */
    private int decide(double[] signal, int right, double amplitude) {
        sums.draw(signal, amplitude, image);
        int best = 0;
        int ties = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int response = 0; response < logPriors.length; response++) {
            boolean otherInterval = forcedChoice && response != right;
            if (otherInterval) {
                sums.draw(signal, 0, blank);
            }
            double score = logPriors[response]
                    + (isBlank(response) ? 0 : evidence(template(response), amplitude, otherInterval ? blank : image));
            ties = score > most ? 1 : score == most ? ties + 1 : ties;
            if (score > most || (score == most && random.nextDouble() * ties < 1)) {
                best = response;
                most = score;
            }
        }
        return best;
    }

    private boolean isBlank(int response) {
        return detection && !forcedChoice && response == 0;
    }

    private int template(int response) {
        return detection ? 0 : response;
    }

    /** The logarithm of an image's density under a template, over its density as noise alone. */
    private double evidence(int template, double amplitude, double[] seen) {
        double[] lasting = sums.lasting[template];
        double[] today = sums.today[template];
        double share = memory.usesToday() ? 1 : 0;
        double gain = amplitude / (lastingPrecision[template] + share * todaysPrecision[template]);
        double doubt = amplitude * gain;
        double total = 0;
        for (int n = 0; n < seen.length; n++) {
            double mean = gain * (lasting[n] + share * today[n]);
            total += doubt * seen[n] * seen[n] + mean * (2 * seen[n] - mean);
        }
        return (total / (1 + doubt) - dimensions * log1p(doubt)) / 2;
    }

    /** The series of 2 atanh(x / (2 + x)), where it is exact to rounding, is much faster than StrictMath's. */
    private static double log1p(double x) {
        double s = x / (2 + x);
        double q = s * s;
        return x > 0.05
                ? StrictMath.log1p(x)
                : 2 * s * (1 + q * (1.0 / 3 + q * (1.0 / 5 + q * (1.0 / 7 + q * (1.0 / 9)))));
    }

    private void learn(int response, double amplitude) {
        if (!isBlank(response)) {
            sums.add(template(response), amplitude, image);
            todaysPrecision[template(response)] += amplitude * amplitude;
        }
    }

    /** Eq. 6 of Little and Pardo 2010. */
    public void sleep() {
        sums.consolidate();
        Arrays.setAll(lastingPrecision, k -> lastingPrecision[k] + todaysPrecision[k]);
        Arrays.fill(todaysPrecision, 0);
    }
}
