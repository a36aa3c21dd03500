package dev.limen.spark;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import java.io.Serializable;
import java.util.concurrent.atomic.LongAdder;
import org.apache.spark.TaskContext;
import scala.Function1;
import scala.collection.Iterator;

/** Runs a partition's one unit on an executor. It changes nothing there, so Spark may run it again. */
record UnitTask(SharedWork work) implements Function1<Iterator<Long>, byte[]>, Serializable {
    // cpus() is deprecated, but its replacement is not in Spark 4.1.
    @SuppressWarnings("deprecation")
    @Override
    public byte[] apply(Iterator<Long> partition) {
        LongAdder trials = new LongAdder();
        try {
            byte[] result = work.get()
                    .run(partition.next(), new Workers(TaskContext.get().cpus(), trials::add));
            return Reply.of(trials.sum(), result);
        } catch (InvalidInputException e) {
            // Return the error. If it were thrown, Spark would retry the task and log a stack trace each time.
            return Reply.refusing(e);
        }
    }
}
