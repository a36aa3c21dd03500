package dev.limen.study.files.image;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Encoding;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.internal.MatFiles;
import dev.limen.study.files.tabular.Numbers;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.MatlabType;
import us.hebi.matlab.mat.types.Matrix;

/** Images in one array of a MAT file: height x width x identities, and then features if there are any. */
public final class MatImages {
    private static final String SHAPE = "real array of height x width x identities (x features)";

    private final String place;
    private final Matrix array;
    private final int[] sizes;

    private MatImages(String place, Matrix array) {
        this.place = place;
        this.array = array;
        sizes = array.getDimensions();
        TemplateSet.checkSize(identities() * features(), sizes[1], sizes[0]);
    }

    /** The array with a name, or else the only one of three or four dimensions. */
    public static MatImages read(Path file, Optional<String> variable, Inputs inputs) {
        Map<String, Array> variables = MatFiles.variables(file, inputs);
        List<String> fit = variables.keySet().stream()
                .filter(name ->
                        variable.orElse(name).equals(name) && isStack(Objects.requireNonNull(variables.get(name))))
                .toList();
        if (fit.size() > 1) {
            throw new InvalidInputException(file + ": " + Labels.some(fit)
                    + " could each be the templates; name one, as in variable = \"" + fit.get(0) + "\"");
        }
        if (fit.isEmpty()) {
            List<String> found = new ArrayList<>();
            variables.forEach((name, value) -> found.add(name + " ("
                    + (MatFiles.isObject(value) ? "object" : MatFiles.shape(value) + " " + value.getType()) + ")"));
            throw new InvalidInputException(file + ": there is no " + SHAPE
                    + variable.map(name -> " named " + name).orElse("") + "; it holds "
                    + (found.isEmpty() ? "nothing" : Labels.some(found)) + ". Stack the images with cat(3, ...)");
        }
        return new MatImages(file + ", " + fit.get(0), (Matrix) Objects.requireNonNull(variables.get(fit.get(0))));
    }

    private static boolean isStack(Array value) {
        return value instanceof Matrix numbers
                && !numbers.isComplex()
                && numbers.getNumElements() > 0
                && (numbers.getNumDimensions() == 3 || numbers.getNumDimensions() == 4);
    }

    public int identities() {
        return sizes[2];
    }

    public int features() {
        return sizes.length > 3 ? sizes[3] : 1;
    }

    /** The file, the variable and its size. */
    public String inWords() {
        return place + " is " + MatFiles.shape(array);
    }

    /** The images, with the identities of the first feature first. {@code white} is the value of grey level 255. */
    public List<GreyImage> images(OptionalDouble white, Encoding encoding) {
        double top = white.orElseGet(this::usualWhite);
        int height = sizes[0];
        int width = sizes[1];
        return IntStream.range(0, identities() * features())
                .mapToObj(image -> GreyImage.of(width, height, (x, y) -> {
                    // MATLAB stores an array column by column.
                    double value = array.getDouble((image * width + x) * height + y);
                    if (!(value >= 0 && value <= top)) {
                        throw outside(value, top);
                    }
                    return encoding.toLinear(value * 255 / top);
                }))
                .toList();
    }

    private double usualWhite() {
        MatlabType type = array.getType();
        if (array.isLogical() || type == MatlabType.Double || type == MatlabType.Single) {
            return 1;
        }
        if (type == MatlabType.UInt8 || type == MatlabType.UInt16) {
            return type == MatlabType.UInt8 ? 255 : 65_535;
        }
        throw new InvalidInputException(
                place + ": " + type + " has no usual scale; give the value of white, as in white = 255");
    }

    private InvalidInputException outside(double value, double white) {
        String remedy = value > white && Double.isFinite(value)
                ? "give the value of white under [stimuli], as in white = 255"
                : "save grey levels, such as (1 + contrast) / 2 with background = 127.5";
        return new InvalidInputException(place + ": it holds " + Numbers.text(value) + ", but black is 0 and white is "
                + Numbers.text(white) + "; " + remedy);
    }
}
