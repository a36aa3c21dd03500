package dev.limen.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.limen.InvalidInputException;
import dev.limen.internal.ParameterNames;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** What a task sends back: its count of trials, then its result. It is plain bytes, because Kryo cannot write records. */
final class Reply {
    /** Sent in place of the count, to show that an error message follows. */
    private static final long REFUSED = -1;

    private Reply() {}

    static byte[] of(long trials, byte[] result) {
        return ByteBuffer.allocate(Long.BYTES + result.length)
                .putLong(trials)
                .put(result)
                .array();
    }

    static byte[] refusing(InvalidInputException e) {
        return of(REFUSED, e.message(ParameterNames::parameter).getBytes(UTF_8));
    }

    static long trials(byte[] reply) {
        return ByteBuffer.wrap(reply).getLong();
    }

    /** The task's result. If the task reported bad input, this throws that error. */
    static byte[] result(byte[] reply) {
        byte[] rest = Arrays.copyOfRange(reply, Long.BYTES, reply.length);
        if (trials(reply) == REFUSED) {
            throw new InvalidInputException(new String(rest, UTF_8));
        }
        return rest;
    }
}
