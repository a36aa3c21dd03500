package dev.limen.stats.internal;

import java.util.SplittableRandom;

/**
 * How simulated people differ from one another and from day to day. Every SD is of a natural logarithm, and all follow
 * from one, in the proportions found in real people.
 *
 * <p>The twelve people of Bang, Shekhar and Rahnev (2019), less their measurement error, have SDs of log threshold of
 * 0.10 in level, 0.08 in the slope against log day, and 0.07 between days. The three of Peterson, Abbey and Eckstein
 * (2009) have an SD of 0.22 in the log of their last trial's efficiency over their first's.
 *
 * @param level the SD between people of their noise
 */
public record Variability(double level) {
    public static final Variability USUAL = new Variability(0.1);

    /** The SD between people of the last trial's efficiency over the first's. */
    public double withinBlock() {
        return 2.2 * level;
    }

    /** The SD between people of the slope of log threshold against log day. */
    public double slope() {
        return 0.8 * level;
    }

    /** The SD of one person's threshold between days. */
    public double days() {
        return 0.7 * level;
    }

    /** The factor by which one person's noise differs from the model's. */
    public double noiseFactor(SplittableRandom random) {
        return Normal.logNormal(random, level);
    }

    /**
     * The factor by which one person's noise is higher on a block's first trial, and lower on its last. Efficiency is
     * proportional to the inverse square of the noise, so last over first efficiency changes by the factor's fourth
     * power. The average person gains nothing.
     */
    public double blockFactor(SplittableRandom random) {
        return Normal.logNormal(random, withinBlock() / 4);
    }

    /**
     * The factors by which one person's thresholds differ from the model's on days 1 and up, through their own rate of
     * learning and their good and bad days. Each has a mean of 1, so the group's curve is still the model's.
     */
    public double[] dailyFactors(SplittableRandom random, int count) {
        double own = StrictMath.log(Normal.logNormal(random, slope()));
        double[] factors = new double[count];
        for (int day = 1; day <= count; day++) {
            double time = StrictMath.log(day);
            double variance = slope() * slope() * time * time + days() * days();
            factors[day - 1] = Normal.logNormal(random, days()) * StrictMath.exp(own * time - variance / 2);
        }
        return factors;
    }
}
