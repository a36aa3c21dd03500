package dev.limen.vision.engine;

import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import dev.limen.kernels.Rows;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;

/**
 * Plays blocks of one relevant feature from one random stream. Each lane plays an antithetic pair: two blocks with the
 * same identities, and noise of opposite sign. Either is a fair sample. Together they share the cost of the noise, and
 * their mean varies less than that of two independent blocks, because noise that misleads one tends to help the other.
 */
public final class LaneEngine {
    /** Sees each trial after the answers and before the update. Only the first {@code lanes} lanes count. */
    interface TrialSink {
        void onTrial(int trial, int lanes, float[] shown, LanePosterior first, LanePosterior second);
    }

    /** Picks a view from the weights of the features. */
    public interface ViewChoice {
        int choose(IntToDoubleFunction weights);
    }

    private final LearningTask task;
    private final Optional<ViewChoice> choice;
    private final BayesianObserver.Updating updating;
    private final List<Evidence> views;
    private final LaneRandom random;
    private final SplittableRandom glances;
    private final LanePosterior first;
    private final LanePosterior second;
    private final TemplateDraw draw;
    private final float[] shown;
    private final float[] scratch = Lanes.row();

    /**
     * For each view (the whole image, one region or one glance), the log terms of each block in a pair. The first view shares its
     * arrays with the posteriors.
     */
    private final float[][][] firstTerms;

    private final float[][][] secondTerms;

    /** {@code geometries} are the views. Without a choice, they are the whole image or the features' regions. */
    public LaneEngine(
            LearningTask task,
            BayesianObserver observer,
            List<Geometry> geometries,
            Optional<ViewChoice> choice,
            int relevant,
            SplittableRandom stream) {
        this.task = task;
        this.choice = choice;
        updating = observer.updating();
        double[] initialWeights = observer.initialWeights(task, relevant);
        double noiseSd = observer.noiseSd(task, relevant);
        draw = new TemplateDraw(task.hypotheses());
        shown = draw.identity;
        views = geometries.stream()
                .map(geometry -> new Evidence(geometry, task.hypotheses(), relevant, task.contrast(), noiseSd))
                .toList();
        // Tie-breaking and the choice of region have their own random streams, so that every contrast and observer gets
        // the same signals and noise.
        random = new LaneRandom(stream);
        glances = stream.split();
        first = new LanePosterior(initialWeights, task.hypotheses(), stream.split());
        second = new LanePosterior(initialWeights, task.hypotheses(), stream.split());
        firstTerms = termsByView(first, views.size());
        secondTerms = termsByView(second, views.size());
    }

    private static float[][][] termsByView(LanePosterior learner, int views) {
        float[][][] terms = new float[views][][];
        Arrays.setAll(terms, view -> view == 0 ? learner.logTerms : Lanes.rows(learner.logTerms.length));
        return terms;
    }

    public void play(int pairs, TrialSink listener) {
        for (int done = 0; done < pairs; done += Lanes.COUNT) {
            first.reset();
            second.reset();
            for (int trial = 0; trial < task.trialsPerBlock(); trial++) {
                if (trial > 0) {
                    learn(first);
                    learn(second);
                }
                draw.next(random);
                for (int view = 0; view < views.size(); view++) {
                    views.get(view)
                            .draw(
                                    random,
                                    draw.template,
                                    firstTerms[view],
                                    secondTerms[view],
                                    first.logPriors,
                                    second.logPriors);
                }
                answer(first, firstTerms);
                answer(second, secondTerms);
                listener.onTrial(trial, Math.min(Lanes.COUNT, pairs - done), shown, first, second);
            }
        }
    }

    private void answer(LanePosterior learner, float[][][] termsByView) {
        if (views.size() > 1) {
            choice.ifPresentOrElse(
                    rule -> choose(rule, learner.weights(), scratch), () -> drawRegions(learner.weights(), scratch));
            float[][] candidates = new float[views.size()][];
            for (int k = 0; k < learner.logTerms.length; k++) {
                for (int view = 0; view < candidates.length; view++) {
                    candidates[view] = termsByView[view][k];
                }
                Rows.select(candidates, scratch, learner.logTerms[k]);
            }
        }
        learner.decide();
    }

    private static void choose(ViewChoice rule, float[][] weights, float[] into) {
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            int own = lane;
            into[lane] = (float) rule.choose(j -> weights[j][own]);
        }
    }

    private void drawRegions(float[][] weights, float[] into) {
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            double left = glances.nextDouble();
            int region = 0;
            for (int j = 0; j < weights.length - 1; j++) {
                left -= weights[j][lane];
                region += left >= 0 ? 1 : 0;
            }
            into[lane] = (float) region;
        }
    }

    private void learn(LanePosterior learner) {
        switch (updating) {
            case ALWAYS -> learner.update(shown);
            case AFTER_CORRECT -> {
                // Negative feedback means no update. Make it negative in every lane, then restore it where the answer
                // was right.
                Rows.addWhereEqual(shown, shown, -TemplateSet.MAX_TEMPLATES, shown, scratch);
                Rows.addWhereEqual(learner.answer, shown, TemplateSet.MAX_TEMPLATES, scratch, scratch);
                learner.update(scratch);
            }
            case NEVER -> {}
        }
    }
}
