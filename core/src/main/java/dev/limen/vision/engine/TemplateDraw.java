package dev.limen.vision.engine;

import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import dev.limen.kernels.Rows;
import dev.limen.vision.Hypotheses;

/** Draws the template that each lane shows, by its prior. */
final class TemplateDraw {
    /** The identity in each lane, and the template counted within its feature. */
    final float[] identity = Lanes.row();

    final float[] template;

    private final Hypotheses hypotheses;
    private final float[] uniforms = Lanes.row();

    TemplateDraw(Hypotheses hypotheses) {
        this.hypotheses = hypotheses;
        template = hypotheses.isPlain() ? identity : Lanes.row();
    }

    /** As {@link Hypotheses#draw}, in every lane. */
    void next(LaneRandom random) {
        if (hypotheses.isPlain()) {
            random.indices(hypotheses.responses(), identity);
            return;
        }
        random.uniforms(uniforms);
        double from = 0;
        for (int r = 0; r < hypotheses.responses(); r++) {
            int first = hypotheses.number(0, r);
            float last = (float) (hypotheses.number(0, r + 1) - 1);
            Rows.bin(uniforms, (float) from, (float) (1 / hypotheses.prior(first)), (float) first, last, template);
            Rows.bin(uniforms, (float) from, 0, (float) r, (float) r, identity);
            from += hypotheses.responsePrior(r);
        }
    }
}
