package dev.limen.spark;

import dev.limen.study.planning.Work;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.UUID;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/**
 * A job's work, sent to each executor once and unpacked there once, so that its units share images and features. It
 * travels as bytes, which suit whatever serializer the cluster is set to.
 *
 * @param id identifies the work; the broadcast's id would not, because another Spark context in the same JVM can reuse
 *     it
 */
record SharedWork(UUID id, Broadcast<byte[]> bytes) implements Serializable {
    private record Unpacked(UUID id, Work work) {}

    private static @Nullable Unpacked latest;

    static SharedWork broadcast(Work work, JavaSparkContext spark) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(work);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new SharedWork(UUID.randomUUID(), spark.broadcast(bytes.toByteArray()));
    }

    Work get() {
        synchronized (SharedWork.class) {
            if (latest == null || !latest.id().equals(id)) {
                latest = new Unpacked(id, unpack());
            }
            return latest.work();
        }
    }

    private Work unpack() {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.value()))) {
            return (Work) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("an executor could not unpack the study: " + e, e);
        }
    }
}
