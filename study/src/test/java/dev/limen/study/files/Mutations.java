package dev.limen.study.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.InvalidInputException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Damages a valid file in seeded ways. Each must give a result or a refusal with a remedy, and both must occur. */
public final class Mutations {
    private static final byte[] TELLING = {0, 1, 127, -128, -1, '9', ' ', '#', '\n'};

    private Mutations() {}

    public static void check(byte[] valid, int count, Consumer<byte[]> reader) {
        SplittableRandom random = new SplittableRandom(1);
        int refused = 0;
        for (int n = 0; n < count; n++) {
            byte[] bytes = Arrays.copyOf(valid, n % 5 == 0 ? random.nextInt(1, valid.length + 9) : valid.length);
            for (int changes = random.nextInt(4); changes > 0; changes--) {
                bytes[random.nextInt(bytes.length)] =
                        random.nextBoolean() ? TELLING[random.nextInt(TELLING.length)] : (byte) random.nextInt(256);
            }
            try {
                reader.accept(bytes);
            } catch (InvalidInputException e) {
                assertThat(e.getMessage()).containsAnyOf("; ", " must ");
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError(HexFormat.of().formatHex(bytes), e);
            }
        }
        assertThat(refused).isStrictlyBetween(0, count);
    }
}
