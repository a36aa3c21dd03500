package dev.limen.vision.analysis;

import static dev.limen.vision.analysis.Participants.CURVE;
import static dev.limen.vision.analysis.Participants.TASK;
import static dev.limen.vision.analysis.Participants.scripted;
import static dev.limen.vision.analysis.Participants.simulated;
import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.vision.BayesianObserver.Updating;
import dev.limen.vision.Observer;
import dev.limen.vision.analysis.Signature.Kind;
import org.junit.jupiter.api.Test;

class SignatureTest {
    private static Kind of(Observer observer, int blocks) {
        return Signature.of(simulated(observer, 1, blocks), CURVE).kind();
    }

    @Test
    void namesEachKindOfObserver() {
        assertThat(of(Participants.NOISY, 30_000)).isEqualTo(Kind.COMPLETE);
        assertThat(of(Participants.NOISY.withUpdating(Updating.NEVER), 30_000)).isEqualTo(Kind.NON_LEARNER);
        assertThat(of(Participants.NOISY.withUpdating(Updating.AFTER_CORRECT), 100_000))
                .isEqualTo(Kind.NON_COMPLETE);
        assertThat(of(Participants.NOISY.withPriors(Participants.byFeature(0.9, 0.05, 0.05)), 30_000))
                .isEqualTo(Kind.OVER_COMPLETE);
    }

    @Test
    void catchingUpLateIsSlowButComplete() {
        double last = Signature.of(Sample.of(TASK, scripted("f0", 5000, 3000, 3000, 3000, 3000), 1), CURVE)
                .matched()
                .get(3);
        Sample sample = Sample.of(TASK, scripted("f0", 5000, 3000, 3050, 3200, (int) (5000 * last)), 1);
        assertThat(Signature.of(sample, CURVE).kind()).isEqualTo(Kind.SLOW_BUT_COMPLETE);
    }

    @Test
    void isUndecidedWhereTheDataCannotTell() {
        assertThat(of(Participants.NOISY, 100)).isEqualTo(Kind.UNDECIDED);
        assertThat(of(Participants.NOISY, 5)).isEqualTo(Kind.UNDECIDED);
        Signature guessing = Signature.of(Sample.of(TASK, scripted("f0", 400, 90, 200, 300, 390), 1), CURVE);
        assertThat(guessing.kind()).isEqualTo(Kind.UNDECIDED);
        assertThat(guessing.ratio().note()).contains("chance");
    }
}
