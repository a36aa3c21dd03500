package dev.limen.cli.calibration;

import dev.limen.psychophysics.Responses.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/** Ways that labs choose a contrast, written plainly and apart from Limen's own tracks. Two alternatives each. */
enum Procedure {
    /** Places each trial at the posterior mean, assuming a beta of 3.5 whatever the truth. */
    QUEST("QUEST") {
        @Override
        Chooser start(double expected, SplittableRandom random) {
            double[] logs = new double[121];
            double[] posterior = new double[logs.length];
            for (int n = 0; n < logs.length; n++) {
                logs[n] = Math.log(expected) + (n - 60) * 0.05;
                posterior[n] = Math.exp(-Math.pow((n - 60) * 0.05 / 1.15, 2) / 2);
            }
            return new Chooser() {
                private double log = Math.log(expected);

                @Override
                public double level() {
                    return Math.exp(log);
                }

                @Override
                public void answer(boolean correct) {
                    double total = 0;
                    double sum = 0;
                    double power = Math.exp(3.5 * (log - logs[0]));
                    for (int n = 0; n < logs.length; n++, power *= STEP) {
                        double p = power > 40 ? 0.99 : 0.99 - 0.49 * Math.exp(-power);
                        posterior[n] *= 1.6 * (correct ? p : 1 - p);
                        total += posterior[n];
                        sum += posterior[n] * logs[n];
                    }
                    log = sum / total;
                }
            };
        }
    },
    /** Two or three down and one up, from well above the threshold, in steps of 4 dB and then 1.5 dB. */
    STAIRCASE("staircases") {
        @Override
        Chooser start(double expected, SplittableRandom random) {
            int down = 2 + random.nextInt(2);
            return new Chooser() {
                private double decibels = 10;
                private int run;
                private boolean hasErred;

                @Override
                public double level() {
                    return expected * Math.pow(10, decibels / 20);
                }

                @Override
                public void answer(boolean correct) {
                    hasErred |= !correct;
                    run = correct ? run + 1 : 0;
                    if (!correct || run == down || !hasErred) {
                        decibels += (correct ? -1 : 1) * (hasErred ? 1.5 : 4);
                        run = 0;
                    }
                }
            };
        }
    },
    /** Seven levels over a factor of 12, in turn. */
    FIXED("fixed levels") {
        @Override
        Chooser start(double expected, SplittableRandom random) {
            return new Chooser() {
                private int trial;

                @Override
                public double level() {
                    return expected * Math.pow(12, (trial % 7 - 3) / 6.0);
                }

                @Override
                public void answer(boolean correct) {
                    trial++;
                }
            };
        }
    };

    private static final double STEP = Math.exp(-3.5 * 0.05);

    interface Chooser {
        double level();

        void answer(boolean correct);
    }

    final String label;

    Procedure(String label) {
        this.label = label;
    }

    /** {@code expected} is the experimenter's guess at the threshold. */
    abstract Chooser start(double expected, SplittableRandom random);

    /** Single trials at one time, from an observer with a probability of being right at each level. */
    List<Cell> run(double expected, int trials, double time, DoubleUnaryOperator observer, SplittableRandom random) {
        Chooser chooser = start(expected, random);
        List<Cell> cells = new ArrayList<>();
        for (int n = 0; n < trials; n++) {
            double level = chooser.level();
            boolean correct = random.nextDouble() < observer.applyAsDouble(level);
            cells.add(new Cell(level, time, correct ? 1 : 0, 1));
            chooser.answer(correct);
        }
        return cells;
    }
}
