package dev.limen.cli;

import dev.limen.Workers;
import dev.limen.lab.Lab;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.Presentation;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.lab.store.StoredStudy;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.study.trials.OrderedTrial;
import dev.limen.vision.GreyImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A study of 8 x 8 pixels, and scripted participants who know a trial only by the bytes that a browser would get. */
final class Scripted {
    static final int PIXELS = 64;
    static final double NOISE_SD = 20;

    /** Answers a trial. {@code shown} holds an image's linear levels, and is empty for a sound. */
    interface Script {
        int choose(PlannedTrial trial, double[] shown);
    }

    private Scripted() {}

    /** By feature and identity, the signals of templates that are also written to a folder. */
    static double[][][] templates(Path folder, int features, int identities) throws IOException {
        Files.createDirectories(folder);
        SplittableRandom random = new SplittableRandom(5);
        double[][][] signals = new double[features][identities][];
        for (int j = 0; j < features; j++) {
            for (int i = 0; i < identities; i++) {
                double[] signal = random.ints(PIXELS, -40, 41).asDoubleStream().toArray();
                signals[j][i] = signal;
                Files.write(
                        folder.resolve("f" + j + "_i" + i + ".png"),
                        ImageFiles.png(GreyImage.of(8, 8, (x, y) -> 128 + signal[8 * y + x])));
            }
        }
        return signals;
    }

    static Lab open(Path study, Path database, String... overrides) {
        return Lab.open(StoredStudy.read(study, List.of(overrides), Workers.of(1)), database, Clock.systemUTC());
    }

    /** Does up to a number of trials. On every tenth, the tab is hidden. */
    static void play(Lab lab, String name, int most, Script script) {
        var run = lab.add(name, "");
        run.open("tab");
        for (int number = 1; number <= most && run.state().step().isPresent(); number++) {
            run.release();
            double[] shown = {};
            if (lab.experiment() instanceof VisualExperiment visual) {
                byte[] codes = run.stimulus(number, 0);
                shown = IntStream.range(0, codes.length)
                        .mapToDouble(n -> visual.protocol().monitor().level(codes[n] & 0xff))
                        .toArray();
            }
            run.start("tab", number);
            OptionalDouble none = OptionalDouble.empty();
            run.answer(
                    "tab",
                    number,
                    script.choose(run.current(number), shown),
                    0,
                    new Presentation(500, 250, none, none, none, none, none, number % 10 == 0, false));
        }
    }

    /**
     * Eqs. 2 of Peterson et al. 2009 to 4 as the paper prints them, with internal noise in each pixel. Any mask covers
     * the top three rows.
     */
    static Script observer(double[][][] signals, boolean featureKnown, double internalSd) {
        SplittableRandom random = new SplittableRandom(11);
        double[] prior = new double[signals.length];
        int identities = signals[0].length;
        double variance = NOISE_SD * NOISE_SD + internalSd * internalSd;
        return (trial, shown) -> {
            OrderedTrial image = VisualExperiment.image(trial);
            if (trial.position() == 1) {
                Arrays.setAll(prior, j -> !featureKnown || image.feature().equals("f" + j) ? 1 : 0);
            }
            double[] seen = Arrays.stream(shown)
                    .map(level -> level - 128 + internalSd * random.nextGaussian())
                    .toArray();
            double[][] terms = new double[identities][signals.length];
            for (int j = 0; j < signals.length; j++) {
                for (int i = 0; i < identities; i++) {
                    double exponent = 0;
                    for (int p = image.mask().equals("none") ? 0 : 24; p < PIXELS; p++) {
                        double signal = image.contrast() * signals[j][i][p];
                        exponent += signal * seen[p] - signal * signal / 2;
                    }
                    terms[i][j] = prior[j] * StrictMath.exp(exponent / variance);
                }
            }
            int answer = argMax(Arrays.stream(terms)
                    .mapToDouble(row -> Arrays.stream(row).sum())
                    .toArray());
            Arrays.setAll(prior, j -> terms[Integer.parseInt(image.identity().substring(1))][j]);
            return argMax(terms[answer]) * identities + answer;
        };
    }

    private static int argMax(double[] values) {
        return IntStream.range(0, values.length)
                .reduce((a, b) -> values[b] > values[a] ? b : a)
                .orElseThrow();
    }

    /** Runs the command that an export printed. None of its words may hold a space. */
    static Run analyze(Run export, Path out) {
        String line = export.out()
                .lines()
                .filter(one -> one.startsWith("To analyse"))
                .findFirst()
                .orElseThrow();
        String words = line.substring(line.indexOf("analyze ")).replace("'", "") + " --no-report --out " + out;
        return Run.ok((Object[]) words.split(" ", -1));
    }
}
