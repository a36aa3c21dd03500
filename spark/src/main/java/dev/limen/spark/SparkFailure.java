package dev.limen.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Spark's failures, in the form that the command line prints as one line. */
final class SparkFailure {
    private SparkFailure() {}

    static UncheckedIOException of(String what, Throwable cause) {
        // Spark's messages end with a stack trace, which is left out.
        String reason = Objects.requireNonNullElse(cause.getMessage(), cause.toString())
                .lines()
                .findFirst()
                .orElse("");
        return new UncheckedIOException(
                what + " (" + reason.strip() + "); run it again to resume once that is put right",
                new IOException(cause));
    }
}
