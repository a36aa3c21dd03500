package dev.limen.vision.analysis;

import static dev.limen.vision.TemplateSet.ALL;
import static dev.limen.vision.analysis.Participants.CURVE;
import static dev.limen.vision.analysis.Participants.TASK;
import static dev.limen.vision.analysis.Participants.scripted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.vision.Block;
import dev.limen.vision.analysis.Signature.Kind;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LapsesTest {
    private static final int BLOCKS = 3000;

    /** The scores of a complete learner with an efficiency of a quarter, who guesses on 4% of trials. */
    private static final List<Block> LAPSING = scripted(
            "f0",
            BLOCKS,
            IntStream.rangeClosed(1, 4)
                    .mapToDouble(
                            trial -> CURVE.cell(new double[] {1, 0, 0}, trial).scoreAt(3))
                    .mapToInt(pc -> (int) Math.round(BLOCKS * (0.96 * pc + 0.04 / 4)))
                    .toArray());

    private static Sample sample(Lapses lapses) {
        return Sample.of(TASK.withContrast(6), LAPSING, lapses, 1);
    }

    @Test
    void aLossThatLapsesExplainIsUndecided() {
        assertThat(Efficiency.of(sample(Lapses.NONE), CURVE).change(ALL).isBelow(0))
                .isTrue();
        assertThat(Signature.of(sample(Lapses.NONE), CURVE).ratio().isBelow(1)).isTrue();
        Sample unknown = sample(Lapses.ORDINARY);
        Efficiency efficiency = Efficiency.of(unknown, CURVE);
        assertThat(efficiency.change(ALL).excludes(0)).isFalse();
        assertThat(efficiency.changeTest(ALL).p().orElseThrow()).isGreaterThan(0.5);
        assertThat(Signature.of(unknown, CURVE).kind()).isIn(Kind.UNDECIDED, Kind.COMPLETE);
    }

    @Test
    void aRateThatIsGivenIsCorrectedFor() {
        Sample known = sample(Lapses.of(0.04));
        assertThat(Efficiency.of(known, CURVE).on(ALL, 4).value()).hasValueCloseTo(0.25, within(0.003));
        assertThat(Signature.of(known, CURVE).kind()).isEqualTo(Kind.COMPLETE);
        ModelFit fit = ModelFit.of(Model.matched("ideal", CURVE), known, Workers.of(1));
        assertThat(fit.parameters().get("contrast").value()).hasValueCloseTo(3.0, within(0.01));
        assertThat(fit.rmsError()).isLessThan(0.001);
    }

    @Test
    void aGroupsIntervalLetsEachMemberHaveAnyRate() {
        // Values of -3, -2 and -1 have a standard error of 1 / sqrt(3), and t is 4.303.
        Measure mean = Span.mean(List.of(new Span(-3, -3, 1), new Span(-2, -2, 2), new Span(-1, -1, 3)));
        assertThat(mean.value()).hasValue(-2);
        assertThat(mean.lower()).hasValueCloseTo(-2 - 2.484, within(0.001));
        assertThat(mean.upper()).hasValueCloseTo(2 + 2.484, within(0.001));
    }
}
