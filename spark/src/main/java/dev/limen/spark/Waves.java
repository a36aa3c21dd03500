package dev.limen.spark;

import dev.limen.study.planning.Work;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.spark.FutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * The Spark jobs of one piece of work. Their replies pass through a queue to the caller's thread, so that a slow or full
 * disk neither stalls nor fails Spark's scheduler. Spark delivers one reply for each unit, however often it ran.
 */
final class Waves implements AutoCloseable {
    private static final String STOPPED = "Spark stopped the job";

    /** A reply to hand over, or a failure to throw. */
    private interface Event {
        void happen(BiConsumer<Long, byte[]> receiver);
    }

    private final JavaSparkContext spark;
    private final SharedWork work;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private final Set<FutureAction<?>> running = ConcurrentHashMap.newKeySet();

    Waves(JavaSparkContext spark, Work work) {
        this.spark = spark;
        this.work = ask(() -> SharedWork.broadcast(work, spark));
    }

    int cores() {
        return ask(spark::defaultParallelism);
    }

    void submit(long[] units) {
        List<Object> partitions =
                IntStream.range(0, units.length).<Object>mapToObj(n -> n).toList();
        FutureAction<?> job = ask(() -> spark.sc()
                .submitJob(
                        spark.parallelize(LongStream.of(units).boxed().toList(), units.length)
                                .rdd(),
                        new UnitTask(work),
                        CollectionConverters.asScala(partitions).toIndexedSeq(),
                        (index, reply) -> post(receiver -> receiver.accept(units[(Integer) index], reply)),
                        () -> BoxedUnit.UNIT));
        running.add(job);
        job.onComplete(
                outcome -> {
                    running.remove(job);
                    return outcome.isSuccess()
                            ? BoxedUnit.UNIT
                            : post(receiver -> {
                                throw SparkFailure.of(STOPPED, outcome.failed().get());
                            });
                },
                ExecutionContext.fromExecutor(Runnable::run));
    }

    private BoxedUnit post(Event event) {
        events.add(event);
        return BoxedUnit.UNIT;
    }

    /** Waits for the next unit's reply. */
    void handNext(BiConsumer<Long, byte[]> receiver) {
        try {
            Event event;
            // A job that is submitted just as the context stops never ends.
            while ((event = events.poll(1, TimeUnit.SECONDS)) == null) {
                if (spark.sc().isStopped()) {
                    throw SparkFailure.of(STOPPED, new IllegalStateException("its context was shut down"));
                }
            }
            event.happen(receiver);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    /** Spark throws checked exceptions without declaring them. */
    private static <T> T ask(Supplier<T> call) {
        try {
            return call.get();
        } catch (Exception e) {
            throw SparkFailure.of(STOPPED, e);
        }
    }

    /** Cancels what is left. Spark frees the broadcast itself once nothing refers to it. */
    @Override
    public void close() {
        running.forEach(FutureAction::cancel);
    }
}
