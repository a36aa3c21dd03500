package dev.limen.vision.analysis;

import static dev.limen.vision.TemplateSet.ALL;
import static dev.limen.vision.analysis.Participants.CURVE;
import static dev.limen.vision.analysis.Participants.IDEAL;
import static dev.limen.vision.analysis.Participants.TASK;
import static dev.limen.vision.analysis.Participants.byFeature;
import static dev.limen.vision.analysis.Participants.scripted;
import static dev.limen.vision.analysis.Participants.simulated;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.Block;
import dev.limen.vision.Observer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModelFitTest {
    private static final Model NOISE = Model.differentialNoise(CURVE);
    private static final Model PRIORS = Model.inhomogeneousPriors(IDEAL, 600_000, CURVE);
    private static final BayesianObserver UNEQUAL_NOISE = Observer.ideal().withInternalNoiseSd(byFeature(0.6, 1, 2));

    private static ModelFit fit(Model model, Sample sample) {
        return ModelFit.of(model, sample, Workers.all());
    }

    @Test
    void noiseLevelsComeBackAndPredictBest() {
        Sample sample = simulated(UNEQUAL_NOISE, 1, 100_000);
        ModelFit fit = fit(NOISE, sample);
        UNEQUAL_NOISE
                .internalNoiseSd()
                .forEach((feature, sd) -> assertThat(fit.parameters()
                                .get("internal_noise_sd." + feature)
                                .value())
                        .hasValueCloseTo(sd, withinPercentage(5)));
        assertThat(fit.rmsError()).isLessThan(0.008);
        assertThat(fit.advantageOver(fit(PRIORS, sample)).isAbove(0)).isTrue();
    }

    @Test
    void priorsComeBackAndPredictBest() {
        BayesianObserver biased = Participants.NOISY.withPriors(byFeature(0.05, 0.6, 0.35));
        Sample sample = simulated(biased, 1, 100_000);
        ModelFit fit = fit(PRIORS, sample);
        biased.priors()
                .forEach((feature, prior) -> assertThat(
                                fit.parameters().get("prior." + feature).value())
                        .hasValueCloseTo(prior, within(0.025)));
        assertThat(fit.parameters().get("contrast").value()).hasValueCloseTo(2.2 / 1.5, withinPercentage(1.5));
        assertThat(fit.predicted("f0", 4).value())
                .hasValueCloseTo(sample.proportionCorrect("f0", 4).value().orElseThrow(), within(0.012));
        assertThat(fit.advantageOver(fit(NOISE, sample)).isAbove(0)).isTrue();
        assertThat(fit.advantageOver(fit(Model.matched("ideal", CURVE), sample)).isAbove(0))
                .isTrue();
    }

    @Test
    void scoresThatNoParametersGiveAreSaidToBeSo() {
        List<Block> blocks = Stream.of(
                        scripted("f0", 100, 100, 90, 90, 90),
                        scripted("f1", 100, 15, 50, 50, 50),
                        scripted("f2", 100, 60, 60, 60, 60))
                .flatMap(List::stream)
                .toList();
        Sample sample = Sample.of(TASK, blocks, 1);
        Map<String, Measure> noise = fit(NOISE, sample).parameters();
        assertThat(noise.get("internal_noise_sd.f0").value()).hasValue(0);
        assertThat(noise.get("internal_noise_sd.f0").note()).contains("bound");
        assertThat(noise.get("internal_noise_sd.f1").value()).isEmpty();
        assertThat(noise.get("internal_noise_sd.f1").note()).contains("chance");
        assertThat(fit(PRIORS, sample).parameters().get("prior.f1").note()).contains("no priors give");
    }

    @Test
    void aFeatureWithNoTrialsLeavesOnlyThePooledModels() {
        Sample sample = Sample.of(TASK, scripted("f0", 50, 30, 35, 35, 40), 1);
        assertThat(fit(PRIORS, sample).predicted(ALL, 2)).isEqualTo(Measure.missing("no first trials of f1"));
        assertThat(fit(Model.matched("ideal", CURVE), sample).predicted(ALL, 1).value())
                .hasValueCloseTo(0.6, within(1e-6));
    }
}
