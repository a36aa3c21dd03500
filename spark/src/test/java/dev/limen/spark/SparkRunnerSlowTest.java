package dev.limen.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.cli.Main;
import dev.limen.study.planning.Runner;
import dev.limen.study.planning.Work;
import dev.limen.study.starters.Starter;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.LongStream;
import org.apache.spark.TaskContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SparkRunnerSlowTest {
    private static final String VISUAL_SWEEP = "sweep --vary stimuli.contrast=0.02..0.05:0.01 --set design.blocks=2000";

    private static LoopbackCluster cluster;

    /** With waves so small that every job has several. */
    private static Runner onSpark;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        cluster = LoopbackCluster.start();
        onSpark = new SparkRunner(cluster.spark(), 1);
    }

    @AfterAll
    static void stop() {
        cluster.close();
        assertThat(cluster.executors()).isEmpty();
    }

    @Test
    void aVisualSweepHasTheLocalBytes() throws IOException {
        assertSameAsLocal(onSpark, Starter.BARS, VISUAL_SWEEP);
    }

    @Test
    void anAuditorySweepHasTheLocalBytes() throws IOException {
        assertSameAsLocal(onSpark, Starter.AUDITORY, "sweep --vary seed=1,2 --set design={subjects=2,days=2}");
    }

    @Test
    void aVisualPowerAnalysisHasTheLocalBytes() throws IOException {
        assertSameAsLocal(
                onSpark, Starter.BARS, "power --experiments 6 --people 1,3 --blocks 50 --set design.blocks=2000");
    }

    @Test
    void anAuditoryPowerAnalysisHasTheLocalBytes() throws IOException {
        assertSameAsLocal(onSpark, Starter.AUDITORY, "power --experiments 3 --people 2 --set design.days=2");
    }

    /** Last, so that no other test waits for a new executor. */
    @Test
    @Order(Integer.MAX_VALUE)
    void killingAnExecutorInMidRunChangesNoByte() throws Exception {
        try (ServerSocket door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            CompletableFuture<ProcessHandle> killed =
                    CompletableFuture.supplyAsync(() -> killCaller(door), job -> new Thread(job).start());
            List<Long> handed = new ArrayList<>();
            assertSameAsLocal(
                    (work, units, workers, done) -> onSpark.run(
                            stalling(work, units[units.length / 2], door.getLocalPort()),
                            units,
                            workers,
                            done.andThen((unit, result) -> handed.add(unit))),
                    Starter.BARS,
                    VISUAL_SWEEP);

            assertThat(killed.get(30, TimeUnit.SECONDS).isAlive()).isFalse();
            assertThat(handed).hasSize(12).doesNotHaveDuplicates();
        }
    }

    /** The first attempt at one unit says which process it is in, and then waits to be killed. */
    private static Work stalling(Work work, long doomed, int port) {
        return (unit, workers) -> {
            byte[] result = work.run(unit, workers);
            if (unit == doomed && TaskContext.get().attemptNumber() == 0) {
                try (Socket test = new Socket(InetAddress.getLoopbackAddress(), port)) {
                    new DataOutputStream(test.getOutputStream())
                            .writeLong(ProcessHandle.current().pid());
                    return test.getInputStream().readAllBytes();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return result;
        };
    }

    private static ProcessHandle killCaller(ServerSocket door) {
        try (Socket task = door.accept()) {
            long pid = new DataInputStream(task.getInputStream()).readLong();
            ProcessHandle executor = cluster.executors().stream()
                    .filter(child -> child.pid() == pid)
                    .findAny()
                    .orElseThrow();
            assertThat(executor.destroyForcibly()).isTrue();
            return executor.onExit().join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void eachUnitRunsOnceInAnotherProcessThatKeepsOneCopyOfTheWork() {
        LongAdder trials = new LongAdder();
        List<Long> handed = new ArrayList<>();
        Map<Long, List<Long>> countsByProcess = new ConcurrentHashMap<>();
        long[] units = LongStream.range(0, 21).map(n -> n << 32).toArray();

        onSpark.run(counting(), units, new Workers(7, trials::add), (unit, result) -> {
            String[] said = new String(result, UTF_8).split(" ", -1);
            assertThat(said).startsWith(unit.toString(), "1");
            handed.add(unit);
            countsByProcess
                    .computeIfAbsent(Long.valueOf(said[2]), pid -> new ArrayList<>())
                    .add(Long.valueOf(said[3]));
        });

        assertThat(handed)
                .containsExactlyInAnyOrder(LongStream.of(units).boxed().toArray(Long[]::new));
        assertThat(trials.sum()).isEqualTo(21 * 5);
        assertThat(countsByProcess.keySet())
                .isSubsetOf(cluster.executors().stream().map(ProcessHandle::pid).toList());
        countsByProcess.values().forEach(counts -> assertThat(counts).doesNotHaveDuplicates());
    }

    /** Gives its unit, its threads, its process, and how many units this copy of it has run. */
    private static Work counting() {
        long[] count = {0};
        return (unit, workers) -> {
            workers.progress().advance(2);
            workers.progress().advance(3);
            count[0]++;
            return (unit + " " + workers.threads() + " "
                            + ProcessHandle.current().pid() + " " + count[0])
                    .getBytes(UTF_8);
        };
    }

    @Test
    void aFullDiskStopsTheRunWithItsOwnMessage() {
        UncheckedIOException full = new UncheckedIOException("no room", new IOException());
        assertThatThrownBy(() -> onSpark.run(counting(), new long[100], Workers.of(1), (unit, result) -> {
                    throw full;
                }))
                .isSameAs(full);
    }

    @Test
    void badInputInATaskReachesTheDriverAsItIs() {
        assertThatThrownBy(() -> runOne((unit, workers) -> {
                    throw new InvalidInputException("σ is too small");
                }))
                .isInstanceOf(InvalidInputException.class)
                .hasMessage("σ is too small");
    }

    @Test
    void anAbortedJobIsOneLine() {
        assertThatThrownBy(() -> runOne((unit, workers) -> {
                    throw new IllegalStateException("broken node");
                }))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageMatching("Spark stopped the job .*broken node.*run it again to resume.*");
    }

    private static void runOne(Work work) {
        onSpark.run(work, new long[1], Workers.of(1), (unit, result) -> {});
    }

    /** The study's folder is gone while the units run. */
    private void assertSameAsLocal(Runner runner, Starter starter, String command) throws IOException {
        Path study = starter.write(folder.resolve("study"));
        Path local = plan(Runner.LOCAL, study, command, "local");
        Path remote = plan(
                (work, units, workers, done) -> {
                    assertThat(study.getParent()
                                    .toFile()
                                    .renameTo(folder.resolve("gone").toFile()))
                            .isTrue();
                    runner.run(work, units, workers, done);
                },
                study,
                command,
                "spark");

        assertThat(study).doesNotExist();
        for (String file : List.of(command.substring(0, command.indexOf(' ')) + ".csv", "run.json")) {
            assertThat(Files.readAllBytes(remote.resolve(file))).isEqualTo(Files.readAllBytes(local.resolve(file)));
        }
    }

    private Path plan(Runner runner, Path study, String command, String name) {
        Path out = folder.resolve(name);
        List<String> args = new ArrayList<>(List.of(command.split(" ", -1)));
        args.addAll(List.of(study.toString(), "--no-report", "--out", out.toString()));
        assertThat(Main.plan(runner, args.toArray(String[]::new))).isZero();
        return out;
    }
}
