package dev.limen.spark;

import java.net.URI;
import java.util.Objects;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.DefaultConfiguration;

/** Keeps the driver's log to warnings. Left alone, Spark prints two lines for every task. */
final class QuietLog {
    private QuietLog() {}

    static void unlessConfigured() {
        if (LogManager.getContext(false) instanceof LoggerContext log && isDefault(log.getConfiguration())) {
            log.setConfigLocation(URI.create(Objects.requireNonNull(QuietLog.class.getResource("quiet.properties"))
                    .toString()));
        }
    }

    private static boolean isDefault(Configuration settings) {
        return settings instanceof DefaultConfiguration
                || String.valueOf(settings.getConfigurationSource().getLocation())
                        .endsWith("org/apache/spark/log4j2-defaults.properties");
    }
}
