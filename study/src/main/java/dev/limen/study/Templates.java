package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.study.files.Encoding;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads templates from PNG, TIFF, JPEG, BMP or PGM files. */
public final class Templates {
    static final double DEFAULT_BACKGROUND = 128;

    private final double background;
    private final Encoding encoding;
    private final Inputs inputs;
    private final Workers workers;

    Templates(double storedBackground, Encoding encoding, Inputs inputs, Workers workers) {
        if (!(storedBackground >= 0 && storedBackground <= 255)) {
            throw new InvalidInputException("the background must be a grey level from 0 to 255, whatever the depth of"
                    + " the files, not " + storedBackground);
        }
        // Rounded as a pixel is, so that a pixel of the background has a signal of exactly 0.
        this.background = (float) encoding.toLinear(storedBackground);
        this.encoding = encoding;
        this.inputs = inputs;
        this.workers = workers;
    }

    /**
     * Reads the files that match a pattern such as {@code "{feature}_{identity}.png"}, or {@code "{identity}.png"} for
     * plain identification, as linear grey levels on a background of 128. The names come from the files found.
     *
     * @throws InvalidInputException if the pattern is malformed, a template is missing or unreadable, or the images
     *     differ in size or are too large
     */
    public static TemplateSet read(Path folder, String pattern) {
        return read(folder, pattern, DEFAULT_BACKGROUND, Encoding.LINEAR);
    }

    /**
     * Reads the files that match a pattern, with their encoding, and the background as they store it.
     *
     * @throws InvalidInputException for the same reasons as {@link #read(Path, String)}, or if the background is
     *     outside 0 to 255
     */
    public static TemplateSet read(Path folder, String pattern, double background, Encoding encoding) {
        TemplatePattern.TemplateFiles found =
                new TemplatePattern(folder, pattern, false).find(List.of(), List.of(), new Inputs());
        Templates reader = new Templates(background, encoding, new Inputs(), Workers.all());
        return reader.read(found).toIdentify(reader.background);
    }

    Exemplars read(TemplatePattern.TemplateFiles found) {
        List<List<String>> names = found.features().stream()
                .flatMap(feature -> found.identities().stream().map(identity -> List.of(feature, identity)))
                .toList();
        List<Path> files = names.stream()
                .flatMap(name -> found.files(name.get(0), name.get(1)).stream())
                .toList();
        Checks.count("the number of templates", files.size(), 1, TemplateSet.MAX_TEMPLATES);
        List<GreyImage> images = readAll(files, files.size());
        Map<List<String>, List<GreyImage>> byName = new LinkedHashMap<>();
        for (List<String> name : names) {
            List<Path> own = found.files(name.get(0), name.get(1));
            int first = files.indexOf(own.get(0));
            byName.put(name, images.subList(first, first + own.size()));
        }
        return Exemplars.of(byName);
    }

    /** Images of one size, from which a set of {@code setSize} templates will be made. */
    List<GreyImage> readAll(List<Path> files, int setSize) {
        List<GreyImage> images = workers.map(files.size(), n -> readOne(files.get(n), setSize));
        for (int n = 1; n < images.size(); n++) {
            if (!size(images.get(n)).equals(size(images.get(0)))) {
                throw new InvalidInputException(files.get(n) + " is " + size(images.get(n)) + " pixels, but "
                        + files.get(0) + " is " + size(images.get(0)) + "; crop or pad the images to one size");
            }
        }
        return images;
    }

    double background() {
        return background;
    }

    private GreyImage readOne(Path file, int setSize) {
        byte[] bytes = inputs.read(file, ImageFiles.MAX_MEBIBYTES);
        return InvalidInputException.naming(file, () -> ImageFiles.decode(bytes, encoding, background, setSize));
    }

    private static String size(GreyImage image) {
        return image.width() + " x " + image.height();
    }
}
