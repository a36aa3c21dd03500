package dev.limen.study.files.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Encoding;
import dev.limen.study.files.Mutations;
import dev.limen.vision.GreyImage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PNG and TIFF files are put together here byte by byte, so that no encoder's habits hide a decoder's. */
class ImageFilesTest {
    private static final double BACKGROUND = 100;

    private static GreyImage decode(byte[] bytes) {
        return ImageFiles.decode(bytes, Encoding.LINEAR, BACKGROUND, 1);
    }

    private static void assertLevels(byte[] file, double... expected) {
        GreyImage image = decode(file);
        assertThat(IntStream.range(0, image.width())
                        .mapToDouble(x -> image.level(x, 0))
                        .toArray())
                .containsExactly(expected, within(2e-5));
    }

    private static byte[] hex(String text) {
        return HexFormat.of().parseHex(text);
    }

    private static byte[] deflate(byte[] bytes) throws IOException {
        return new DeflaterInputStream(new ByteArrayInputStream(bytes)).readAllBytes();
    }

    private static byte[] png(int width, int height, int bits, int type, String row, String extra) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(hex("89504e470d0a1a0a"));
        chunk(
                file,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) bits)
                        .put((byte) type)
                        .array());
        for (String part : extra == null ? new String[0] : extra.split(" ", -1)) {
            chunk(file, part.substring(0, 4), hex(part.substring(5)));
        }
        chunk(file, "IDAT", deflate(hex("00" + row)));
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream file, String name, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12)
                .putInt(data.length)
                .put(name.getBytes(ISO_8859_1))
                .put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, data.length + 4);
        file.writeBytes(chunk.putInt((int) crc.getValue()).array());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "1-bit grey, 1, 0, 40, , 0, 255",
        "2-bit grey, 2, 0, 60, , 85, 170",
        "4-bit grey, 4, 0, 3c, , 51, 204",
        "8-bit grey, 8, 0, 8001, , 128, 1",
        "gamma is not applied, 8, 0, 8001, gAMA=0003d090, 128, 1",
        "16-bit grey, 16, 0, 80800001, , 128, 0.0038911",
        "4-bit grey with a key, 4, 0, 3c, tRNS=000c, 51, 100",
        "8-bit grey with a key, 8, 0, 8001, tRNS=0001, 128, 100",
        "colour, 8, 2, ff0000000064, , 76.245, 11.4",
        "16-bit colour, 16, 2, 0000ffff0000808080808080, , 149.685, 128",
        "palette, 2, 3, 40, PLTE=80808000ff00, 149.685, 128",
        "palette with alpha, 8, 3, 0001, PLTE=000000c8c8c8 tRNS=33, 80, 200",
        "grey with alpha, 8, 4, c8330000, , 120, 100",
        "16-bit colour with alpha, 16, 6, ffffffffffff3333000000000000ffff, , 131, 0"
    })
    void readsPng(String name, int bits, int type, String row, String extra, double left, double right)
            throws IOException {
        assertLevels(png(2, 1, bits, type, row, extra), left, right);
    }

    /** One row of two pixels, deflated; {@code tags} are pairs of a tag and its value. */
    private static byte[] tiff(String row, int... tags) throws IOException {
        byte[] data = deflate(hex(row));
        int[] fixed = {256, 2, 257, 1, 259, 8, 273, 8, 278, 1, 279, data.length};
        int[] all = IntStream.concat(Arrays.stream(fixed), Arrays.stream(tags)).toArray();
        ByteBuffer file = ByteBuffer.allocate(400).put(hex("4d4d002a00000040")).put(data);
        file.position(64).putShort((short) (all.length / 2));
        IntStream.range(0, all.length / 2)
                .boxed()
                .sorted((a, b) -> all[2 * a] - all[2 * b])
                .forEach(n -> file.putShort((short) all[2 * n])
                        .putShort((short) 3)
                        .putInt(1)
                        .putInt(all[2 * n + 1] << 16));
        return file.array();
    }

    @Test
    void readsTiff() throws IOException {
        int bits = 258;
        int photometric = 262;
        assertLevels(tiff("80800101", bits, 16, photometric, 1, 317, 2), 128, 129);
        assertLevels(tiff("00c8", bits, 8, photometric, 0), 255, 55);
        assertLevels(tiff("3f0000003f800000", bits, 32, photometric, 1, 339, 3), 127.5, 255);
        assertLevels(tiff("2833ffff", bits, 8, photometric, 1, 277, 2, 338, 1), 120, 255);
        assertThatThrownBy(() -> decode(tiff("4300000000000000", bits, 32, photometric, 1, 339, 3)))
                .hasMessageContaining("0-1");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "16-bit floating-point, 16, 1, 1, 3, 0",
        "signed integers, 8, 1, 1, 2, 0",
        "signed integers, 32, 1, 1, 2, 0",
        "complex numbers, 64, 1, 1, 6, 0",
        "64-bit integers, 64, 1, 1, 1, 0",
        "neither colour nor transparency, 8, 2, 4, 1, 0",
        "neither colour nor transparency, 8, 1, 3, 1, 2",
        "whose 0 is white, 8, 0, 2, 1, 2",
        "CMYK, 8, 5, 4, 1, 0"
    })
    void refusesATiffByWhatItsTagsSay(String kind, int bits, int space, int bands, int format, int extra) {
        assertThatThrownBy(() -> decode(tiff(
                        "00".repeat(bits / 4 * bands), 258, bits, 262, space, 277, bands, 338, extra, 339, format)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(kind);
    }

    @Test
    void refusesAFloatingPointTiffWhoseStripRunsPastItsEnd() throws IOException {
        byte[] file = tiff("3f0000003f800000", 258, 32, 262, 1, 339, 3);
        // The value of the eighth tag, which is the strip's length.
        ByteBuffer.wrap(file).putShort(66 + 7 * 12 + 8, (short) 1000);
        assertThatThrownBy(() -> decode(file)).hasMessageContaining("cut off");
    }

    @Test
    void refusesVastTilesAndAVastPgm() {
        assertThatThrownBy(() -> decode(tiff("0000", 258, 8, 262, 1, 322, 40_000, 323, 40_000)))
                .hasMessageContaining("16,777,216");
        assertThatThrownBy(() -> decode("P5 65536 65536 255\n".getBytes(ISO_8859_1)))
                .hasMessageContaining("16,777,216");
    }

    @ParameterizedTest
    @ValueSource(strings = {"P2 # note\n2 2 1023 0 341 9 1023", "P5 2 2 255\nabcd", "P6 1 1 65535\nabcdef"})
    void aDamagedPgmGivesAnImageOrARefusal(String valid) {
        Mutations.check(valid.getBytes(ISO_8859_1), 300, ImageFilesTest::decode);
    }

    @Test
    void readsPgmWithAnyWhite() {
        assertLevels("P2\r\n# a comment\r\n2 1\r\n1023\r\n341 1023".getBytes(ISO_8859_1), 85, 255);
        assertLevels("P5 2 1 200\n\u00a0\n".getBytes(ISO_8859_1), 204, 12.75);
        assertLevels("P5 1 1 40000\n\u008c\u00a0".getBytes(ISO_8859_1), 229.5);
        assertLevels("P3 1 1 255 255 0 0".getBytes(ISO_8859_1), 76.245);
        assertThatThrownBy(() -> decode("P5 2 1 255\nx".getBytes(ISO_8859_1))).hasMessageContaining("cut off");
    }

    private static byte[] encode(String format, int type, boolean noisy) throws IOException {
        BufferedImage image = new BufferedImage(64, 64, type);
        int[] samples = new int[64 * 64 * image.getRaster().getNumBands()];
        SplittableRandom random = new SplittableRandom(1);
        Arrays.setAll(samples, n -> noisy ? random.nextInt(256) : 128);
        image.getRaster().setPixels(0, 0, 64, 64, samples);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, bytes)).isTrue();
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "tiff", "jpeg", "bmp"})
    void midGreyStaysMidGrey(String format) throws IOException {
        assertThat(decode(encode(format, BufferedImage.TYPE_BYTE_GRAY, false)).level(9, 9))
                .isEqualTo(128);
        assertThat(decode(encode(format, BufferedImage.TYPE_3BYTE_BGR, false)).level(9, 9))
                .isEqualTo(128);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "tiff", "jpeg", "bmp"})
    void refusesACutOffFile(String format) throws IOException {
        byte[] whole = encode(format, BufferedImage.TYPE_3BYTE_BGR, true);
        for (int length : new int[] {0, 30, whole.length / 2, whole.length * 9 / 10}) {
            assertThatThrownBy(() -> decode(Arrays.copyOf(whole, length))).isInstanceOf(InvalidInputException.class);
        }
    }

    @Test
    void refusesTooManyPixelsFromTheHeaderAlone() throws IOException {
        assertThatThrownBy(() -> decode(png(40_000, 40_000, 8, 0, "00", null))).hasMessageContaining("16,777,216");
        byte[] large = png(4000, 4000, 8, 0, "00", null);
        assertThatThrownBy(() -> ImageFiles.decode(large, Encoding.LINEAR, 0, 100))
                .hasMessageContaining("in all");
    }

    @Test
    void linearisesSrgb() throws IOException {
        GreyImage image = ImageFiles.decode(png(2, 1, 8, 0, "80ff", null), Encoding.SRGB, 0, 1);
        assertThat(image.level(0, 0)).isCloseTo(0.21586 * 255, within(0.001));
        assertThat(image.level(1, 0)).isEqualTo(255);
    }
}
