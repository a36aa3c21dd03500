package dev.limen;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** How many threads share a computation, and where its progress is reported. No result depends on either. */
public record Workers(int threads, Progress progress) {
    static final int MAX_THREADS = 1024;

    /**
     * Checks the values.
     *
     * @throws InvalidInputException unless the threads are from 1 to 1,024
     */
    public Workers {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new InvalidInputException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
        }
    }

    /**
     * This many threads, with no reports of progress.
     *
     * @throws InvalidInputException unless the threads are from 1 to 1,024
     */
    public static Workers of(int threads) {
        return new Workers(threads, Progress.NONE);
    }

    /** One thread for each processor. */
    public static Workers all() {
        return of(Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
    }

    /**
     * The results of tasks 0 to {@code count - 1}, in that order. A task's failure is thrown as in {@link #forEach}.
     *
     * @throws CancellationException if the calling thread is interrupted
     */
    public <T> List<T> map(int count, IntFunction<T> task) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        forEach(count, index -> results.set(index, task.apply(index)));
        return IntStream.range(0, count).mapToObj(results::get).toList();
    }

    /**
     * Runs tasks 0 to {@code count - 1}. If any fails, no more start, and the failure thrown is that of the lowest
     * task, as it would be on one thread. Interrupting the caller cancels the rest.
     *
     * @throws CancellationException if the calling thread is interrupted
     */
    public void forEach(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        ConcurrentSkipListMap<Integer, Throwable> failures = new ConcurrentSkipListMap<>();
        Thread caller = Thread.currentThread();
        Runnable worker = () -> {
            int index;
            while (failures.isEmpty() && (index = next.getAndIncrement()) < count) {
                try {
                    if (caller.isInterrupted()) {
                        throw new CancellationException("interrupted");
                    }
                    task.accept(index);
                } catch (RuntimeException | Error e) {
                    failures.put(index, e);
                }
            }
        };
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int n = 1; n < Math.min(threads, count); n++) {
            helpers.add(CompletableFuture.runAsync(worker, job -> new Thread(job, "limen-worker").start()));
        }
        worker.run();
        helpers.forEach(CompletableFuture::join);
        if (!failures.isEmpty()) {
            Throwable first = failures.firstEntry().getValue();
            if (first instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) first;
        }
    }
}
