package dev.limen.spark;

import dev.limen.Workers;
import dev.limen.cli.Main;
import dev.limen.study.planning.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** What {@code spark-submit} starts. */
public final class SparkMain {
    private static final String TERMINAL = "limen.terminal";

    private SparkMain() {}

    public static void main(String[] args) {
        System.getProperties().putIfAbsent(TERMINAL, String.valueOf(onTerminal()));
        QuietLog.unlessConfigured();
        System.exit(Main.plan(SparkMain::run, args));
    }

    /** The cluster is held only while units run, not while the input is checked or the report is drawn. */
    static void run(Work work, long[] units, Workers workers, BiConsumer<Long, byte[]> done) {
        try (JavaSparkContext spark = start()) {
            new SparkRunner(spark).run(work, units, workers, done);
        }
    }

    private static JavaSparkContext start() {
        try {
            // The limit is on the sum of a job's results, which the driver does not keep.
            return new JavaSparkContext(new SparkConf().setIfMissing("spark.driver.maxResultSize", "0"));
        } catch (Exception e) {
            throw SparkFailure.of("Spark could not start", e);
        }
    }

    /** Whether standard error is a terminal. Only on Linux can it be checked apart from the other streams. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean onTerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException e) {
            return System.console() != null;
        }
    }
}
