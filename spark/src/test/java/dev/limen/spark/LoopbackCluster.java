package dev.limen.spark;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Two executor processes, started from Maven's jars. The pom sets the environment that they need. */
record LoopbackCluster(JavaSparkContext spark) implements AutoCloseable {
    static LoopbackCluster start() throws IOException {
        Path home = Path.of(System.getenv("SPARK_HOME"));
        Files.createDirectories(home.resolve("jars"));
        Files.writeString(home.resolve("RELEASE"), "");
        return new LoopbackCluster(new JavaSparkContext(new SparkConf()
                .setMaster("local-cluster[2,1,1024]")
                .setAppName("limen-test")
                .set("spark.ui.enabled", "false")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.driver.bindAddress", "127.0.0.1")
                .set("spark.scheduler.minRegisteredResourcesRatio", "1")
                .set("spark.cores.max", "2")
                // The strictest setting that a cluster may have.
                .set("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .set("spark.kryo.registrationRequired", "true")
                .set("spark.executor.extraJavaOptions", launcherOptions())
                .set("spark.executor.extraClassPath", System.getProperty("java.class.path"))));
    }

    /** As this JVM has them. They keep the compiler off Spark, which would otherwise take most of the time. */
    private static String launcherOptions() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("-XX:"))
                .map(option -> '"' + option + '"')
                .collect(Collectors.joining(" "));
    }

    /** This JVM starts no other process. */
    List<ProcessHandle> executors() {
        return ProcessHandle.current().children().toList();
    }

    @Override
    public void close() {
        spark.close();
        for (ProcessHandle executor : executors()) {
            executor.destroyForcibly();
            executor.onExit().orTimeout(30, TimeUnit.SECONDS).join();
        }
    }
}
