package dev.limen.vision;

import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import dev.limen.kernels.Rows;
import java.util.List;
import java.util.SplittableRandom;

/** Plays blocks of one relevant feature, one in each lane, from one random stream. */
final class Blocks {
    /** Sees each trial after the answer and before the update. Only the first {@code lanes} lanes count. */
    interface Listener {
        void onTrial(int trial, int lanes, float[] shown, Learner learner);
    }

    private final LearningTask task;
    private final Observer.Updating updating;
    private final double[] initialWeights;
    private final List<Evidence> views;
    private final LaneRandom random;
    private final SplittableRandom glances;
    private final Learner learner;
    private final float[] shown = Lanes.row();
    private final float[] scratch = Lanes.row();
    private final float[][] glimpse;

    /** {@code geometries} are the whole image's, or one for each feature's region. */
    Blocks(LearningTask task, Observer observer, List<Geometry> geometries, int relevant, SplittableRandom stream) {
        this.task = task;
        updating = observer.updating();
        initialWeights = observer.initialWeights(task, relevant);
        double contrastOverNoise = task.contrast() / observer.noiseSd(task, relevant);
        views = geometries.stream()
                .map(geometry -> new Evidence(geometry, relevant, contrastOverNoise))
                .toList();
        // Ties and glances have streams of their own, so that every contrast and observer meets the same draws.
        random = new LaneRandom(stream);
        glances = stream.split();
        learner =
                new Learner(initialWeights.length, task.templates().identities().size(), stream.split());
        glimpse = Lanes.rows(views.size() == 1 ? 0 : learner.logTerms.length);
    }

    void play(int blocks, Listener listener) {
        for (int done = 0; done < blocks; done += Lanes.COUNT) {
            learner.reset(initialWeights);
            for (int trial = 0; trial < task.trialsPerBlock(); trial++) {
                if (trial > 0) {
                    learn();
                }
                random.indices(task.templates().identities().size(), shown);
                look();
                learner.decide();
                listener.onTrial(trial, Math.min(Lanes.COUNT, blocks - done), shown, learner);
            }
        }
    }

    private void look() {
        views.get(0).draw(random, shown, learner.logPriors, learner.logTerms);
        if (views.size() == 1) {
            return;
        }
        float[] region = scratch;
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            region[lane] = (float) drawRegion(lane);
        }
        for (int j = 1; j < views.size(); j++) {
            views.get(j).draw(random, shown, learner.logPriors, glimpse);
            for (int k = 0; k < glimpse.length; k++) {
                Rows.copyWhere(glimpse[k], region, j, learner.logTerms[k]);
            }
        }
    }

    private int drawRegion(int lane) {
        double left = glances.nextDouble() * learner.weightTotal[lane];
        int region = 0;
        for (int j = 0; j < views.size() - 1; j++) {
            left -= learner.weights[j][lane];
            region += left >= 0 ? 1 : 0;
        }
        return region;
    }

    private void learn() {
        switch (updating) {
            case ALWAYS -> learner.update(shown);
            case AFTER_CORRECT -> {
                // Lowers every lane's feedback below 0, and raises it again where the answer was right.
                Rows.addWhereEqual(shown, shown, -TemplateSet.MAX_TEMPLATES, shown, scratch);
                Rows.addWhereEqual(learner.answer, shown, TemplateSet.MAX_TEMPLATES, scratch, scratch);
                learner.update(scratch);
            }
            case NEVER -> {}
        }
    }
}
