package dev.limen.vision.engine;

import dev.limen.kernels.Exp2;
import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.LaneTable;
import dev.limen.kernels.Lanes;
import dev.limen.kernels.Log2;
import dev.limen.kernels.Rows;
import dev.limen.vision.Hypotheses;
import java.util.Arrays;

/**
 * Eq. 3 of Peterson et al. 2009 for a noisy image in each lane, drawn in the span of the templates. Where an identity has
 * exemplars or a prior, its likelihood is the sum of each one's prior times its likelihood.
 */
final class Evidence {
    /**
     * The largest d' that is simulated between the closest templates. No answer changes above it, and it is too small
     * to overflow.
     */
    private static final double CERTAIN_D_PRIME = 1000;

    private final Geometry geometry;
    private final Hypotheses hypotheses;
    private final float scale;
    private final LaneTable means;
    private final LaneTable.Scratch scratch;
    private final float[][] deviates;
    private final float[] panel;

    /** Each template's log likelihood in the two blocks of a pair. There are none where templates are identities. */
    private final float[][] plus;

    private final float[][] minus;
    private final float[] top = Lanes.row();
    private final float[] ones = Lanes.numbers(2)[1];
    private final float[] total = Lanes.row();
    private final float[] zero = Lanes.row();

    /** {@code noiseSd} is the geometry's unit, and may be 0. */
    Evidence(Geometry geometry, Hypotheses hypotheses, int relevant, double contrast, double noiseSd) {
        this.geometry = geometry;
        this.hypotheses = hypotheses;
        double extent = contrast * geometry.extent() == 0 ? 0 : contrast / noiseSd * geometry.extent();
        scale = (float) Math.min(extent, CERTAIN_D_PRIME / geometry.closest());
        means = geometry.means(relevant);
        scratch = means.new Scratch();
        deviates = Lanes.rows(geometry.noise().inputRows());
        panel = geometry.noise().panel();
        plus = Lanes.rows(hypotheses.isPlain() ? 0 : hypotheses.size());
        minus = Lanes.rows(plus.length);
    }

    /**
     * Draws one sample of noise, and gives the log terms of each feature's each identity, in bits: in {@code first} with
     * that noise, and in {@code second} with its opposite.
     *
     * @param shown the template, counted within the relevant feature
     * @param firstPriors the log weight of the feature, for each of the terms
     */
    void draw(
            LaneRandom random,
            float[] shown,
            float[][] first,
            float[][] second,
            float[][] firstPriors,
            float[][] secondPriors) {
        for (int row = 0; row < Math.min(geometry.rank(), deviates.length); row += 2) {
            random.normals(scale, deviates[row], deviates[row + 1]);
        }
        boolean plain = plus.length == 0;
        geometry.noise().multiply(deviates, panel, plain ? second : minus);
        means.column(shown, scale * scale, scratch, plain ? first : plus);
        for (int k = 0; k < plus.length; k++) {
            Rows.sumAndDifference(plus[k], minus[k]);
        }
        for (int term = 0; term < first.length; term++) {
            if (plain) {
                Rows.sumAndDifference(first[term], second[term], firstPriors[term], secondPriors[term]);
            } else {
                sumExemplars(term, plus, firstPriors[term], first[term]);
                sumExemplars(term, minus, secondPriors[term], second[term]);
            }
        }
    }

    private void sumExemplars(int term, float[][] templates, float[] logWeight, float[] into) {
        int identity = term % hypotheses.responses();
        int from = hypotheses.number(term / hypotheses.responses(), identity);
        float[][] exemplars = Arrays.copyOfRange(templates, from, from + hypotheses.exemplars(identity));
        if (exemplars.length == 1) {
            Log2.add(ones, (float) hypotheses.prior(from), exemplars[0], logWeight, into);
            return;
        }
        Rows.max(exemplars, top);
        for (int n = 0; n < exemplars.length; n++) {
            Exp2.add(exemplars[n], top, n == 0 ? zero : total, total);
        }
        Log2.add(total, (float) hypotheses.prior(from), top, logWeight, into);
    }
}
