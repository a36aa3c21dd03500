package dev.limen.study.files.sound;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import dev.limen.hearing.sound.Sound;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Mutations;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundFilesTest {
    private static final int CHANNELS_AT = 22;
    private static final int RATE_AT = 24;
    private static final int SIZE_AT = 52;

    @TempDir
    Path folder;

    /** A file at 16 kHz, with a chunk of odd length before its samples, which are given in hexadecimal. */
    private static ByteBuffer wav(ByteOrder order, int tag, boolean extensible, int channels, int width, String hex) {
        byte[] data = HexFormat.of().parseHex(hex.replace(" ", ""));
        int extra = extensible ? 24 : 0;
        ByteBuffer file = ByteBuffer.allocate(56 + extra + data.length).order(order);
        file.put((order == BIG_ENDIAN ? "RIFX" : "RIFF").getBytes(US_ASCII)).putInt(file.capacity() - 8);
        file.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16 + extra);
        file.putShort((short) (extensible ? 0xFFFE : tag))
                .putShort((short) channels)
                .putInt(16_000);
        file.putInt(16_000 * channels * width)
                .putShort((short) (channels * width))
                .putShort((short) (8 * width));
        if (extensible) {
            file.putShort((short) 22).putShort((short) (8 * width)).putInt(0).putInt(tag);
            file.put(HexFormat.of().parseHex("00001000800000aa00389b71"));
        }
        file.put("note".getBytes(US_ASCII)).putInt(3).putInt(0);
        return file.put("data".getBytes(US_ASCII)).putInt(data.length).put(data);
    }

    private static ByteBuffer plain() {
        return wav(LITTLE_ENDIAN, 1, false, 1, 2, "0080 0040");
    }

    private Sound read(byte[] bytes) throws IOException {
        return SoundFiles.read(Files.write(folder.resolve("a.wav"), bytes));
    }

    private static double[] samples(Sound sound) {
        return IntStream.range(0, sound.length()).mapToDouble(sound::sample).toArray();
    }

    private void assertRefused(byte[] bytes, String cause) {
        assertThatThrownBy(() -> read(bytes))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("a.wav: ", cause, "; ");
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, 1, 00 c0",
        "1, 1, 2, 0080 0040",
        "1, 1, 3, 000080 000040",
        "1, 1, 4, 00000080 00000040",
        "1, 1, 8, 0000000000000080 0000000000000040",
        "3, 1, 4, 000080bf 0000003f",
        "3, 1, 8, 000000000000f0bf 000000000000e03f",
        "1, 3, 1, 000000 a0c0e0"
    })
    void readsEachEncoding(int tag, int channels, int width, String hex) throws IOException {
        for (boolean extensible : new boolean[] {false, true}) {
            assertThat(samples(read(wav(LITTLE_ENDIAN, tag, extensible, channels, width, hex)
                            .array())))
                    .containsExactly(-1, 0.5);
        }
    }

    @Test
    void readsBigEndianFilesAndThoseFromAPipe() throws IOException {
        assertThat(samples(read(wav(BIG_ENDIAN, 1, false, 1, 3, "800000 400000").array())))
                .containsExactly(-1, 0.5);
        byte[] extensible = wav(BIG_ENDIAN, 1, true, 1, 3, "800000 400000").array();
        assertThat(samples(read(extensible))).containsExactly(-1, 0.5);
        ByteBuffer.wrap(extensible).putInt(44, 1 << 16);
        assertThat(samples(read(extensible))).containsExactly(-1, 0.5);
        for (int size : new int[] {-1, 0, 0x7FFF_0000, 0x7FFF_F000, 0x7FFF_FFFF, 0x8000_0000}) {
            assertThat(samples(read(
                            plain().putInt(4, size + 48).putInt(SIZE_AT, size).array())))
                    .containsExactly(-1, 0.5);
        }
    }

    @Test
    void damageGivesASoundOrARefusal() {
        Path file = Path.of("a.wav");
        for (byte[] valid : List.of(
                plain().array(),
                wav(LITTLE_ENDIAN, 3, true, 2, 4, "000080bf 0000003f").array())) {
            Mutations.check(valid, 300, bytes -> SoundFiles.read(file, new Inputs(Map.of(file, bytes))));
        }
    }

    @Test
    void hashesTheChunksThatItSkips() throws IOException {
        byte[] bytes = Arrays.copyOf(plain().array(), 100);
        Inputs inputs = new Inputs();
        SoundFiles.read(Files.write(folder.resolve("a.wav"), bytes), inputs);
        assertThat(inputs.hashes().values()).containsExactly(Inputs.sha256(bytes));
    }

    @Test
    void writesSixteenBitsAndClips() throws IOException {
        byte[] bytes = SoundFiles.wav(Sound.of(16_000, new float[] {-2, 0.5f, 1}));
        assertThat(HexFormat.of().formatHex(bytes, 44, bytes.length)).isEqualTo("00800040ff7f");
        assertThat(samples(read(bytes))).containsExactly(-1, 0.5, 32_767 / 32_768.0);
    }

    @Test
    void refusesAFileCutOffAnywhere() {
        byte[] whole = plain().array();
        for (int length = 4; length < whole.length; length++) {
            assertRefused(Arrays.copyOf(whole, length), "cut off");
        }
    }

    @Test
    void namesEachOtherFault() {
        assertRefused(new byte[0], "empty");
        assertRefused("subject,trial\n1,1\n".getBytes(US_ASCII), "not a WAV");
        assertRefused(wav(LITTLE_ENDIAN, 1, false, 1, 2, "").array(), "no samples");
        assertRefused(wav(LITTLE_ENDIAN, 7, false, 1, 1, "00").array(), "mu-law");
        assertRefused(wav(LITTLE_ENDIAN, 3, false, 1, 4, "00000000 0000c07f").array(), "sample 2 is NaN");
        assertRefused(plain().putShort(CHANNELS_AT, (short) 0).array(), "damaged");
        assertRefused(plain().putInt(RATE_AT, 0).array(), "damaged");
        assertRefused(plain().putInt(RATE_AT, 1).array(), "the least is 100");
        assertRefused(plain().putInt(SIZE_AT, 2 * 16_000 * 61 * 60).array(), "61 minutes");
    }
}
