package dev.limen.lab.export;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.study.files.Content;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * Keeps files that are not yet written out of memory, in one temporary file. The system frees that once nothing refers
 * to its contents, or when the process ends, however that happens.
 */
final class Spool {
    private @Nullable FileChannel channel;

    synchronized Content keep(byte[] bytes) {
        try {
            if (channel == null) {
                channel = FileChannel.open(
                        Files.createTempFile("limen-", ".spool"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            FileChannel file = channel;
            long start = file.position();
            Channels.newOutputStream(file).write(bytes);
            long end = file.position();
            return stream -> {
                WritableByteChannel target = Channels.newChannel(stream);
                for (long at = start; at < end; ) {
                    at += file.transferTo(at, end - at, target);
                }
            };
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "cannot write in " + System.getProperty("java.io.tmpdir") + " (" + e.getMessage()
                            + "); free some space there, or use " + parameter("no_replay"),
                    e);
        }
    }
}
