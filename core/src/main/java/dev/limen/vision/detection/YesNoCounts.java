package dev.limen.vision.detection;

import dev.limen.vision.Block;
import java.util.List;

/** The four outcomes of a task with two responses. In two intervals, the second stands for the signal. */
public record YesNoCounts(double hits, double misses, double falseAlarms, double rejections) {
    /** {@code yes} is the identity that stands for the signal. */
    public static YesNoCounts of(List<Block> blocks, String yes) {
        double[] n = new double[4];
        for (Block block : blocks) {
            for (Block.Trial trial : block.trials()) {
                n[
                        (trial.identity().equals(yes) ? 0 : 2)
                                + (trial.responseIdentity().equals(yes) ? 0 : 1)]++;
            }
        }
        return new YesNoCounts(n[0], n[1], n[2], n[3]);
    }

    public double signals() {
        return hits + misses;
    }

    public double blanks() {
        return falseAlarms + rejections;
    }

    YesNoCounts plus(double each) {
        return new YesNoCounts(hits + each, misses + each, falseAlarms + each, rejections + each);
    }
}
