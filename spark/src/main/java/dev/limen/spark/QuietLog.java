package dev.limen.spark;

import java.net.URI;
import java.util.Objects;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.spark.SparkConf;

/** Keeps the driver's log to warnings. Left alone, Spark prints two lines for every task. */
final class QuietLog {
    private QuietLog() {}

    static void unlessConfigured() {
        // Spark restores its default levels when it first logs, so make that happen before the level is set.
        new SparkConf(false).initializeLogIfNecessary(/* isInterpreter= */ false, /* silent= */ true);
        if (LogManager.getContext(false) instanceof LoggerContext log && isSparksDefault(log.getConfiguration())) {
            log.setConfigLocation(URI.create(Objects.requireNonNull(QuietLog.class.getResource("quiet.properties"))
                    .toString()));
        }
    }

    private static boolean isSparksDefault(Configuration settings) {
        return String.valueOf(settings.getConfigurationSource().getLocation())
                .endsWith("org/apache/spark/log4j2-defaults.properties");
    }
}
