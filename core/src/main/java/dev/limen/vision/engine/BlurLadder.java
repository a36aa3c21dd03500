package dev.limen.vision.engine;

import dev.limen.Workers;
import dev.limen.kernels.Lanes;
import dev.limen.kernels.Rows;
import dev.limen.kernels.Totals;
import dev.limen.vision.Region;
import dev.limen.vision.TemplateSet;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A task's templates under each of a ladder of filters, applied once and twice. Each pixel of an image can then have a
 * filter of its own, between two rungs. A rung is made when it is first needed. The templates are the first, and each
 * other less the first, which keeps the digits that nearly identical faces would lose. Safe to share between threads.
 */
public final class BlurLadder {
    /** A tile of pixels fills one row of lanes, and is small enough to need few rungs. */
    private static final int SIDE = 16;

    /** Where on the ladder each pixel of an interval stands. */
    public interface Places {
        /** Copies the places of some pixels of a row. */
        void copy(int x, int y, float[] into, int at, int count);
    }

    private interface TileSink {
        /** Takes each template filtered once, and then each filtered twice. */
        void onTile(int tile, float[][] rows);
    }

    private final Canvas canvas;
    private final int templates;
    private final int across;
    private final int down;
    private final FourierFilter filter;
    private final List<double[]> spectra;
    private final IntFunction<double[]> gains;

    /** By rung, tile and filtered template. */
    private final AtomicReferenceArray<float[][][]> rungs;

    /** {@code gains} gives a rung's gain at each frequency of an interval's Fourier transform. */
    public BlurLadder(TemplateSet set, int count, IntFunction<double[]> gains, Workers workers) {
        canvas = set.canvas();
        templates = set.hypotheses().size();
        across = (canvas.width() + SIDE - 1) / SIDE;
        down = (canvas.height() + SIDE - 1) / SIDE;
        filter = new FourierFilter(canvas.width(), canvas.height());
        this.gains = gains;
        rungs = new AtomicReferenceArray<>(count);
        List<Signal> signals = set.signals();
        Region whole = canvas.whole();
        spectra = workers.map(
                templates,
                k -> filter.spectra(
                        n -> canvas.isVisible(n, whole)
                                ? signals.get(k).at(n)
                                        - (k == 0 ? 0 : signals.get(0).at(n))
                                : 0,
                        canvas.pixels()));
    }

    private int tiles() {
        return across * down * canvas.intervals();
    }

    /** The pixel in a lane of a tile, or -1 past the image's edge. */
    private int pixel(int tile, int lane) {
        int x = tile % across * SIDE + lane % SIDE;
        int y = tile / across % down * SIDE + lane / SIDE;
        int top = tile / across / down * canvas.height();
        return x < canvas.width() && y < canvas.height() ? (top + y) * canvas.width() + x : -1;
    }

    private float[][][] rung(int number, Workers workers) {
        if (rungs.get(number) == null) {
            synchronized (this) {
                if (rungs.get(number) == null) {
                    rungs.set(number, filtered(gains.apply(number), workers));
                }
            }
        }
        return Objects.requireNonNull(rungs.get(number));
    }

    private float[][][] filtered(double[] gain, Workers workers) {
        float[][][] rows = new float[tiles()][2 * templates][Lanes.COUNT];
        int[] pixels = IntStream.range(0, tiles() * Lanes.COUNT)
                .map(n -> pixel(n / Lanes.COUNT, n % Lanes.COUNT))
                .toArray();
        workers.forEach(2 * templates, row -> {
            boolean twice = row >= templates;
            double[] image = filter.images(spectra.get(row % templates), n -> twice ? gain[n] * gain[n] : gain[n]);
            for (int n = 0; n < pixels.length; n++) {
                int pixel = pixels[n];
                // The templates filtered twice meet the external noise, and there is none under a mask.
                if (pixel >= 0 && !(twice && canvas.isMasked(pixel % canvas.width(), pixel / canvas.width()))) {
                    rows[n / Lanes.COUNT][row][n % Lanes.COUNT] = (float) image[pixel];
                }
            }
        });
        return rows;
    }

    private void eachTile(Places places, Workers workers, TileSink sink) {
        float[] place = Lanes.row();
        float[] share = Lanes.row();
        float[] zero = Lanes.row();
        float[][] rows = Lanes.rows(2 * templates);
        for (int tile = 0; tile < tiles(); tile++) {
            int left = tile % across * SIDE;
            int top = tile / across % down * SIDE;
            places.copy(left, top, place, 0, 1);
            Arrays.fill(place, place[0]);
            for (int y = top; y < Math.min(top + SIDE, canvas.height()); y++) {
                places.copy(left, y, place, (y - top) * SIDE, Math.min(SIDE, canvas.width() - left));
            }
            int lowest = (int) Totals.min(place);
            int highest = (int) Math.ceil(Totals.max(place));
            for (int number = lowest; number <= highest; number++) {
                for (int lane = 0; lane < Lanes.COUNT; lane++) {
                    share[lane] = Math.max(0, 1 - Math.abs(place[lane] - (float) number));
                }
                float[][] stored = rung(number, workers)[tile];
                for (int row = 0; row < rows.length; row++) {
                    Rows.addProduct(number == lowest ? zero : rows[row], share, stored[row], rows[row]);
                }
            }
            sink.onTile(tile, rows);
        }
    }

    /** The inner products of the templates filtered once, and then of those filtered twice. */
    public List<double[][]> innerProducts(Places places, Workers workers) {
        float[][][] sums = new float[2 * templates][][];
        Arrays.setAll(sums, row -> Lanes.rows(row % templates + 1));
        eachTile(places, workers, (tile, rows) -> {
            for (int a = 0; a < rows.length; a++) {
                for (int b = 0; b < sums[a].length; b++) {
                    Rows.addProduct(sums[a][b], rows[a], rows[a - b], sums[a][b]);
                }
            }
        });
        List<double[][]> products = List.of(new double[templates][templates], new double[templates][templates]);
        for (int row = 0; row < sums.length; row++) {
            double[][] matrix = products.get(row / templates);
            int a = row % templates;
            for (int b = 0; b <= a; b++) {
                for (float sum : sums[row][b]) {
                    matrix[a][a - b] += sum;
                }
                matrix[a - b][a] = matrix[a][a - b];
            }
        }
        return products;
    }

    /** The templates filtered twice, row by row. */
    public List<float[]> twiceFiltered(Places places, Workers workers) {
        float[][] images = new float[templates][canvas.pixels()];
        eachTile(places, workers, (tile, rows) -> {
            for (int lane = 0; lane < Lanes.COUNT; lane++) {
                int pixel = pixel(tile, lane);
                for (int k = 0; k < templates && pixel >= 0; k++) {
                    images[k][pixel] = rows[templates + k][lane];
                }
            }
        });
        return List.of(images);
    }
}
