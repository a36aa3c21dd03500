package dev.limen.study.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Normal;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Table;
import dev.limen.study.trials.Trials;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DetectionAnalysisTest {
    private static final String HEADER = "subject,session,contrast,present,response\n";
    private static final String GABOR = "{ name = 'g', frequency = 0.125, sigma = 4 }";

    @TempDir
    Path folder;

    private VisualStudy study(String patterns, String more) throws IOException {
        return VisualStudy.read(Files.writeString(
                folder.resolve("study.toml"),
                "paradigm = 'detection'\n[stimuli]\nsize = 32\ncontrast = 0.1\nnoise_sd = 20\npatterns = [" + patterns
                        + "]\n[design]\nblocks = 100000\n" + more));
    }

    private Trials read(VisualStudy study, String table) throws IOException {
        return Trials.read(study, List.of(Files.writeString(folder.resolve("t.csv"), table)), List.of(), new Inputs());
    }

    private Analysed analyse(VisualStudy study, String table) throws IOException {
        Analysed results = Analysed.of(study, read(study, table), Workers.of(1));
        assertThat(results.tables()).isNotEmpty();
        assertThat(results.summary().rows()).isNotEmpty();
        return results;
    }

    private static DetectionSeries.AtContrast level(Analysed results, int n) {
        return new DetectionTables(results).levels().get(n);
    }

    private static double value(Measure measure) {
        return measure.value().orElseThrow();
    }

    private static String hundred(String start, int yes) {
        return (start + ",1\n").repeat(yes) + (start + ",0\n").repeat(100 - yes);
    }

    private static double idealDPrime(VisualStudy study) {
        return 0.1 * Math.sqrt(study.templates().meanEnergy()) / 20;
    }

    @Test
    void catchTrialsServeEveryContrastWhateverThePriors() throws IOException {
        VisualStudy study = study(GABOR, "");
        Analysed results = analyse(
                study, HEADER + hundred("a,1,0.1,yes", 80) + hundred("a,1,0.2,TRUE", 100) + hundred("a,1,,absent", 10));
        // From a table of the normal distribution: z(0.8) = 0.841621 and z(0.1) = -1.281552.
        assertThat(value(level(results, 0).sensitivity().dPrime())).isCloseTo(2.123173, within(1e-5));
        assertThat(value(level(results, 0).sensitivity().criterion())).isCloseTo(0.219965, within(1e-5));
        assertThat(value(level(results, 0).efficiency()))
                .isCloseTo(Math.pow(2.123173 / idealDPrime(study), 2), withinPercentage(0.01));
        Measure perfect = level(results, 1).sensitivity().dPrime();
        assertThat(value(perfect)).isCloseTo(Normal.quantile(100.5 / 101) - Normal.quantile(10.5 / 101), within(1e-5));
        assertThat(perfect.upper()).isEmpty();
        assertThat(results.tables()).extracting(Table::name).containsExactly("detection");
    }

    @Test
    void aShiftOfCriterionIsNeitherLearningNorInefficiency() throws IOException {
        Analysed results = analyse(
                study(GABOR, ""),
                HEADER
                        + hundred("a,1,0.1,1", 50)
                        + hundred("a,1,0.1,0", 5)
                        + hundred("a,2,0.1,1", 95)
                        + hundred("a,2,0.1,0", 50));
        assertThat(value(level(results, 0).sensitivity().dPrime())).isCloseTo(1.644854, within(1e-4));
        Measure change = results.sessions()
                .get(0)
                .courses()
                .values()
                .iterator()
                .next()
                .change()
                .test()
                .measure();
        assertThat(value(change)).isCloseTo(0, within(1e-4));
    }

    @Test
    void sessionsAtFixedContrastsStayBesideThoseWithThresholds() throws IOException {
        VisualStudy study = study(GABOR, "");
        StringBuilder table = new StringBuilder(HEADER);
        for (String session : List.of("a,1,", "a,2,")) {
            table.append(hundred(session + "0.05,1", 30))
                    .append(hundred(session + "0.1,1", 60))
                    .append(hundred(session + "0.2,1", 95))
                    .append(hundred(session + "0,0", 10));
        }
        table.append(hundred("a,3,0.1,1", 80)).append(hundred("a,3,0,0", 10));
        table.append(hundred("a,4,0.1,1", 80)).append(hundred("a,4,0.2,1", 95)).append(hundred("a,4,0,0", 10));
        List<Table> tables = new SessionTables(analyse(study, table.toString())).all();
        assertThat(tables.get(0).numbers("session")).containsExactly(1, 2, 3, 4);
        assertThat(tables.get(0).numbers("efficiency")[2])
                .isCloseTo(Math.pow(2.123173 / idealDPrime(study), 2), withinPercentage(0.01));
        assertThat(tables.get(0).texts("note").get(3)).contains("two contrasts");
        // Each change names the last session that it rests on.
        assertThat(tables.get(1).texts("measure")).containsExactly("threshold", "efficiency");
        assertThat(tables.get(1).numbers("last_session")).containsExactly(2, 3);
    }

    @Test
    void forcedChoiceHasTheDPrimeOfOneInterval() throws IOException {
        String header = "subject,interval,response\n";
        VisualStudy two = study(GABOR, "intervals = 2\n");
        DetectionSeries.AtContrast biased = level(
                analyse(
                        two,
                        header
                                + "a,2,2\n".repeat(80)
                                + "a,2,1\n".repeat(20)
                                + "a,1,2\n".repeat(10)
                                + "a,1,1\n".repeat(90)),
                0);
        assertThat(value(biased.sensitivity().dPrime())).isCloseTo(2.123173 / Math.sqrt(2), within(1e-5));
        assertThat(value(biased.efficiency()))
                .isCloseTo(Math.pow(2.123173 / idealDPrime(two), 2) / 2, withinPercentage(0.01));
        StringBuilder table = new StringBuilder(header);
        for (int n = 1; n <= 4; n++) {
            table.append(("a," + n + "," + n + "\n").repeat(70))
                    .append(("a," + n + "," + (n % 4 + 1) + "\n").repeat(30));
        }
        // SciPy's integral gives 70% of four alternatives at this d'.
        assertThat(value(level(analyse(study(GABOR, "intervals = 4\n"), table.toString()), 0)
                        .sensitivity()
                        .dPrime()))
                .isCloseTo(1.49325, within(1e-4));
    }

    @Test
    void theIdealObserverOfOneOfTwoSignalsIsFullyEfficient() throws IOException {
        VisualStudy study =
                study(GABOR + ", { name = 'h', frequency = 0.125, sigma = 4, phase = 180 }", "p_present = 0.3\n");
        double d = idealDPrime(study) / 2;
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder table = new StringBuilder(HEADER);
        for (int t = 0; t < 40_000; t++) {
            // With a signal of either sign, the likelihood ratio is a hyperbolic cosine.
            double x = (t % 2) * d + Normal.draw(random, 1);
            table.append("a,1,0.05,").append(t % 2).append(Math.cosh(d * x) > Math.exp(d * d / 2) ? ",1\n" : ",0\n");
        }
        assertThat(value(level(analyse(study, table.toString()), 0).efficiency()))
                .isCloseTo(1, within(0.05));
    }

    @Test
    void eachSetAndSizeOfNoisePixelHasItsOwnIdealObserver() throws IOException {
        VisualStudy study =
                study(GABOR, "[stimulus_sets.big]\npatterns = [{ name = 'g', frequency = 0.125, sigma = 5 }]\n");
        StringBuilder table = new StringBuilder("subject,stimuli,noise_pixel,present,response\n");
        List<String> sets = List.of("main", "big");
        sets.forEach(set -> table.append(hundred("a," + set + ",2,1", 80)).append(hundred("a," + set + ",2,0", 10)));
        Analysed results = analyse(study, table.toString());
        for (int n = 0; n < 2; n++) {
            double ideal = idealDPrime(study.withStimuli(sets.get(n)).withPixelSize(2));
            assertThat(level(results, n).condition().levels()).containsExactly(sets.get(n));
            assertThat(value(level(results, n).efficiency()))
                    .isCloseTo(Math.pow(2.123173 / ideal, 2), withinPercentage(0.01));
        }
    }

    @Test
    void theAreaIsTheChanceThatASignalIsRatedHigher() throws IOException {
        Analysed results = analyse(
                study(GABOR, "[experiment]\nratings = 4\n"),
                "subject,present,rating\na,1,4\na,1,3\na,1,2\na,0,3\na,0,1\n");
        assertThat(value(level(results, 0).roc().area())).isCloseTo(4.5 / 6, within(1e-12));
        assertThat(level(results, 0).counts().hits()).isEqualTo(2);
    }

    @Test
    void twoPassesWithoutASignalFollowTheArcsineLawAndCountOnce() throws IOException {
        StringBuilder table = new StringBuilder("subject,contrast,present,pair,pass,response\n");
        for (int pair = 0; pair < 120; pair++) {
            table.append("a,0,0," + pair + ",1," + pair % 2 + "\n");
            table.append("a,0,0," + pair + ",2," + (pair < 80 ? pair % 2 : 1 - pair % 2) + "\n");
        }
        Analysed results = analyse(study(GABOR, ""), table.toString());
        // An agreement of 2/3 is a correlation of 1/2, and so equal noises.
        assertThat(value(results.passes().get(0).agreement())).isCloseTo(2.0 / 3, within(1e-12));
        assertThat(value(results.passes().get(0).ratio())).isCloseTo(1, within(1e-5));
        assertThat(results.trials().blocks().values().iterator().next()).hasSize(120);
    }

    @Test
    void aTableThatLeavesWhatWasShownInDoubtIsRefused() throws IOException {
        VisualStudy study = study(GABOR, "[experiment]\nnoise_sd = [10, 20]\n");
        assertThatThrownBy(() -> read(study, HEADER + "a,1,0.1,1,1\n")).hasMessageContaining("no column noise_sd");
        VisualStudy plain = study(GABOR, "");
        assertThatThrownBy(() -> read(plain, HEADER + "a,1,0.1,1,2\n")).hasMessageContaining("line 2: column response");
        assertThatThrownBy(() -> read(plain, HEADER + "a,1,,1,1\n")).hasMessageContaining("column contrast is empty");
        assertThatThrownBy(() -> read(plain, "subject,present,response,pair,pass\na,1,1,7,1\na,0,1,7,2\n"))
                .hasMessageContaining("differs from that of the first pass");
    }
}
