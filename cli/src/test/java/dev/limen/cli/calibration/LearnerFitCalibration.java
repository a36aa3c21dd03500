package dev.limen.cli.calibration;

import dev.limen.psychophysics.Memory;
import dev.limen.psychophysics.TrackRule;
import dev.limen.stats.Measure;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.learner.LearnerFit;
import dev.limen.vision.learner.LearnerFit.Trait;
import dev.limen.vision.learner.Novice;
import dev.limen.vision.learner.TemplateLearner;
import dev.limen.vision.learner.TemplateSpan;
import dev.limen.vision.learner.YokedPractice;
import dev.limen.vision.learner.YokedPractice.SetTrial;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fits to people who are template learners, with long and short sessions, at one contrast or on staircases. */
class LearnerFitCalibration {
    private static final int PEOPLE = Integer.getInteger("limen.people", 4);
    private static final Map<Trait, Double> TRUTH =
            Map.of(Trait.DIMENSIONS, 3000.0, Trait.PRIOR_TRIALS, 150.0, Trait.DECAY, 0.01);
    private static final TemplateSpan SPAN = new TemplateSpan(
            List.of(LearningTask.of(TemplateSet.of(
                    List.of("all"),
                    List.of("0", "1"),
                    0,
                    (feature, name) ->
                            GreyImage.of(200, 200, (x, y) -> y == 0 && x == Integer.parseInt(name) ? 1 : 0)))),
            Sets.ONE);

    private static LearnerFit fit(boolean tracked, List<Trait> free, SplittableRandom random) {
        Novice person = new Novice(new TemplateLearner(new Memory(true, 0.01), 3000, 150), SPAN, 2, random);
        TrackRule rule =
                TrackRule.threeDownOneUp(new TrackRule.Levels(TrackRule.Scale.GEOMETRIC, 2, 0.1, 5, List.of(1.2), 1));
        List<List<SetTrial>> sessions = new ArrayList<>();
        List<LearnerFit.Marks> marks = new ArrayList<>();
        for (int trials : List.of(600, 600, 600, 100, 100, 100, 100, 100, 100, 100, 100, 600)) {
            List<SetTrial> shown = new ArrayList<>();
            int[] right = {0};
            rule.run(
                    trials,
                    level -> {
                        shown.add(new SetTrial(0, tracked ? level : 2, true));
                        boolean correct = person.isRight(0, tracked ? level : 2, true);
                        right[0] += correct ? 1 : 0;
                        return correct;
                    },
                    track -> {});
            person.sleep();
            sessions.add(shown);
            marks.add(new LearnerFit.Marks(right[0], trials));
        }
        TemplateLearner start = new TemplateLearner(
                new Memory(true, free.contains(Trait.DECAY) ? 0 : 0.01),
                free.contains(Trait.DIMENSIONS) ? TemplateLearner.EVERY_PIXEL : 3000,
                free.contains(Trait.PRIOR_TRIALS) ? 0 : 150);
        return LearnerFit.of(start, free, new YokedPractice(SPAN, 2, sessions), marks, random.nextLong(), Sets.ONE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void coversTheTruthWithAllFree(boolean tracked) {
        check(tracked, List.of(Trait.values()), 0);
    }

    @Test
    void determinesParametersWhenOthersAreKnown() {
        check(false, List.of(Trait.DIMENSIONS, Trait.PRIOR_TRIALS), 50);
        check(false, List.of(Trait.DECAY), 50);
    }

    private static void check(boolean tracked, List<Trait> free, double leastDetermined) {
        List<LearnerFit> fits = Sets.of("learner" + tracked, PEOPLE, random -> fit(tracked, free, random));
        try (Figures figures = new Figures()) {
            for (Trait trait : free) {
                String what = trait.label() + (tracked ? ", staircases" : ", one contrast");
                List<Measure> found = fits.stream()
                        .map(fit -> Objects.requireNonNull(fit.traits().get(trait)))
                        .toList();
                figures.share(
                        what + ": covers",
                        found,
                        own -> !own.excludes(Objects.requireNonNull(TRUTH.get(trait))),
                        75,
                        100);
                figures.share(what + ": determined", found, own -> own.value().isPresent(), leastDetermined, 100);
            }
            figures.share("called a poor fit", fits, fit -> fit.p() < 0.01, 0, 25);
        }
    }
}
