package dev.limen.spark;

import dev.limen.Workers;
import dev.limen.study.planning.Runner;
import dev.limen.study.planning.Work;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.apache.spark.api.java.JavaSparkContext;

/** Runs each unit as a Spark task. The context is the caller's to start and stop. */
final class SparkRunner implements Runner {
    private static final int SMALLEST_WAVE = 1000;
    private static final int TASKS_PER_CORE = 4;

    private final JavaSparkContext spark;
    private final int smallestWave;

    SparkRunner(JavaSparkContext spark) {
        this(spark, SMALLEST_WAVE);
    }

    SparkRunner(JavaSparkContext spark, int smallestWave) {
        this.spark = spark;
        this.smallestWave = smallestWave;
    }

    /**
     * Spark holds a record of every task in a job, so the units go in waves of one job each. The next is queued while a
     * whole wave is still to come back, so that no core waits for a slow task, and at most two waves' results can wait
     * for {@code done}.
     */
    @Override
    public void run(Work work, long[] units, Workers workers, BiConsumer<Long, byte[]> done) {
        try (Waves waves = new Waves(spark, work)) {
            int sent = 0;
            for (int received = 0; received < units.length; received++) {
                while (sent < units.length && sent - received <= waveSize(waves)) {
                    int end = Math.min(units.length, sent + waveSize(waves));
                    waves.submit(Arrays.copyOfRange(units, sent, end));
                    sent = end;
                }
                waves.handNext((unit, reply) -> {
                    done.accept(unit, Reply.result(reply));
                    workers.progress().advance(Reply.trials(reply));
                });
            }
        }
    }

    /** The number of units in a wave, which grows as executors join. */
    private int waveSize(Waves waves) {
        return Math.max(smallestWave, TASKS_PER_CORE * waves.cores());
    }
}
