package dev.limen.vision.engine;

import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import dev.limen.vision.Hypotheses;
import java.util.Arrays;

/** Draws the template that each lane shows, by its prior. */
final class TemplateDraw {
    private static final int CELLS = 2048;

    /** The identity in each lane, and the template counted within its feature. */
    final float[] identity = Lanes.row();

    final float[] template;

    private final Hypotheses hypotheses;

    /** By template: the sum of the priors up to it, and its identity. */
    private final float[] ends;

    private final float[] identities;

    /** For each of some equal cells from 0 to 1, its first template. The search from there seldom takes a step. */
    private final int[] guide = new int[CELLS];

    TemplateDraw(Hypotheses hypotheses) {
        this.hypotheses = hypotheses;
        template = hypotheses.isPlain() ? identity : Lanes.row();
        ends = new float[hypotheses.isPlain() ? 0 : hypotheses.number(1, 0)];
        identities = new float[ends.length];
        double sum = 0;
        for (int k = 0; k < ends.length; k++) {
            Arrays.fill(guide, (int) Math.ceil(sum * CELLS), CELLS, k);
            sum += hypotheses.prior(k);
            ends[k] = k == ends.length - 1 ? 1 : (float) sum;
            identities[k] = (float) hypotheses.response(k);
        }
    }

    void next(LaneRandom random) {
        if (ends.length == 0) {
            random.indices(hypotheses.responses(), identity);
            return;
        }
        random.uniforms(template);
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            int k = guide[(int) (template[lane] * CELLS)];
            while (template[lane] >= ends[k]) {
                k++;
            }
            template[lane] = (float) k;
            identity[lane] = identities[k];
        }
    }
}
