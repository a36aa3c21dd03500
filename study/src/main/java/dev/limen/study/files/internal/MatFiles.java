package dev.limen.study.files.internal;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Inputs;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Char;
import us.hebi.matlab.mat.types.MatlabType;

/** Opens MAT files of versions 5 to 7.3, whose variables then look alike. */
public final class MatFiles {
    static final int HEADER = 128;

    private static final int MAX_MEBIBYTES = 512;
    private static final int MAX_DEPTH = 100;
    private static final String REMEDY =
            "; in MATLAB or Octave, load it and save it again with save('name.mat', '-v7')";

    private MatFiles() {}

    /** By name, in the file's order. */
    public static Map<String, Array> variables(Path file, Inputs inputs) {
        byte[] bytes = inputs.read(file, MAX_MEBIBYTES);
        return InvalidInputException.naming(file, () -> decode(bytes));
    }

    private static Map<String, Array> decode(byte[] bytes) {
        String header = new String(bytes, 0, Math.min(HEADER, bytes.length), StandardCharsets.ISO_8859_1);
        if (header.length() < HEADER || !(header.endsWith("IM") || header.endsWith("MI"))) {
            throw new InvalidInputException("this is not a MAT file of version 5 to 7.3" + REMEDY);
        }
        try {
            // Early releases wrote "MATLAB 7.0" on files of version 7.3 too, and only the last bytes tell.
            return header.endsWith("\0\2IM") || header.endsWith("\2\0MI")
                    ? Mat73Variables.of(bytes)
                    : Mat5Variables.of(bytes, header.endsWith("IM") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        } catch (InvalidInputException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError | NoClassDefFoundError e) {
            // The libraries report damage with whatever it happens to cause: jHDF may follow an index round a loop, or
            // look for a compression that MATLAB never uses.
            throw new InvalidInputException("the MAT file is cut off or damaged" + REMEDY, e);
        }
    }

    static void checkUnpacked(double bytes) {
        if (bytes > MAX_MEBIBYTES << 20) {
            throw new InvalidInputException(
                    "the limit for a MAT file is 512 MiB unpacked; save only the variables that are needed");
        }
    }

    static void checkHeld(boolean isHeld) {
        if (!isHeld) {
            throw new InvalidInputException("an array claims more elements than the file holds" + REMEDY);
        }
    }

    static void checkDepth(int depth) {
        if (depth > MAX_DEPTH) {
            throw new InvalidInputException("the limit for a MAT file is " + MAX_DEPTH
                    + " levels of cells and structs; save only the variables that are needed");
        }
    }

    /** The elements of an array, which may be too many for any integer. */
    static double count(int[] sizes) {
        return Arrays.stream(sizes).asDoubleStream().reduce(1, (a, b) -> a * b);
    }

    /** Text from its characters, column by column. One such as an emoji takes two places in its row. */
    static Char text(int[] sizes, int[] characters) {
        int rows = sizes[0];
        String[] lines = new String[rows];
        Arrays.setAll(lines, row -> {
            int[] line = IntStream.range(0, characters.length / rows)
                    .map(column -> characters[column * rows + row])
                    .toArray();
            return new String(line, 0, line.length);
        });
        Char text = Mat5.newChar(
                rows, Arrays.stream(lines).mapToInt(String::length).max().orElse(0));
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < lines[row].length(); column++) {
                text.setChar(row, column, lines[row].charAt(column));
            }
        }
        return text;
    }

    /** Whether a value is a table, string, categorical or other object, whose layout MATLAB does not publish. */
    public static boolean isObject(Array value) {
        return value.getType() == MatlabType.Opaque || value.getType() == MatlabType.Object;
    }

    public static String shape(Array value) {
        return Arrays.stream(value.getDimensions()).mapToObj(String::valueOf).collect(Collectors.joining(" x "));
    }
}
