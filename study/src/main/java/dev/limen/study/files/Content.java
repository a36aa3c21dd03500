package dev.limen.study.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** What goes into a file. It is made as it is written, so a large one is never held whole. */
@FunctionalInterface
public interface Content {
    /**
     * Writes the content, and leaves the stream open.
     *
     * @throws IOException if the stream cannot be written
     */
    void writeTo(OutputStream stream) throws IOException;

    /** Content that is already in memory. */
    static Content of(byte[] bytes) {
        return stream -> stream.write(bytes);
    }

    /**
     * Files that are made already, in their order.
     *
     * @hidden
     */
    static Map<String, Content> of(Map<String, byte[]> files) {
        Map<String, Content> contents = new LinkedHashMap<>();
        files.forEach((name, bytes) -> contents.put(name, of(bytes)));
        return contents;
    }

    /**
     * The whole content, in memory.
     *
     * @throws UncheckedIOException if it cannot be made
     */
    default byte[] bytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            writeTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
