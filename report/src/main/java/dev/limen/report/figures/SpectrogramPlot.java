package dev.limen.report.figures;

import static dev.limen.hearing.sound.FrontEnd.CHANNELS;

import dev.limen.hearing.sound.FrontEnd;
import dev.limen.hearing.sound.Spectrogram;
import dev.limen.vision.GreyImage;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.Range;

/** An auditory spectrogram in decibels, against time and log frequency, with a colour bar. */
public final class SpectrogramPlot implements Drawing {
    private static final double DEPTH_DB = 50;
    private static final int LEFT = 42;
    private static final int TOP = 8;
    private static final int WIDTH = 400;
    private static final int HEIGHT = 170;
    private static final int BAR_WIDTH = 8;
    private static final int MOST_COLUMNS = (int) (WIDTH * Format.DOTS_PER_POINT);
    private static final int DOTS_PER_CHANNEL = (int) (HEIGHT * Format.DOTS_PER_POINT / CHANNELS);

    private final int frames;
    private final Picture cells;
    private final Picture bar;

    public SpectrogramPlot(Spectrogram spectrogram) {
        frames = spectrogram.frames();
        int columns = Math.min(frames, MOST_COLUMNS);
        double[] shades = shades(averaged(spectrogram, columns));
        int dots = MOST_COLUMNS / columns;
        GreyImage image = GreyImage.of(
                columns * dots,
                CHANNELS * DOTS_PER_CHANNEL,
                (x, y) -> shades[x / dots * CHANNELS + CHANNELS - 1 - y / DOTS_PER_CHANNEL]);
        cells = Picture.of(image, Palette.BLUE, image.width() / Format.DOTS_PER_POINT);
        bar = Picture.colourBar(Palette.BLUE, BAR_WIDTH);
    }

    private static double[] averaged(Spectrogram spectrogram, int columns) {
        double[] means = new double[columns * CHANNELS];
        long frames = spectrogram.frames();
        for (int column = 0; column < columns; column++) {
            int first = (int) (column * frames / columns);
            int end = (int) ((column + 1) * frames / columns);
            for (int frame = first; frame < end; frame++) {
                for (int c = 0; c < CHANNELS; c++) {
                    means[column * CHANNELS + c] += (double) spectrogram.level(frame, c) / (end - first);
                }
            }
        }
        return means;
    }

    private static double[] shades(double[] levels) {
        double peak = Arrays.stream(levels).max().orElse(0);
        return Arrays.stream(levels)
                .map(level -> level > 0 ? 255 * Math.max(0, 1 + 20 * StrictMath.log10(level / peak) / DEPTH_DB) : 0)
                .toArray();
    }

    /** Whether the sound has more frames than the page has dots. */
    public boolean averagesFrames() {
        return frames > MOST_COLUMNS;
    }

    @Override
    public int width() {
        return Style.FULL_WIDTH;
    }

    @Override
    public int height() {
        return TOP + HEIGHT + 30;
    }

    @Override
    public void draw(Graphics2D page) {
        Rectangle2D area = new Rectangle2D.Double(LEFT, TOP, WIDTH, HEIGHT);
        cells.draw(page, area);
        // A channel's band reaches halfway to its neighbours.
        double half = Math.sqrt(FrontEnd.frequencyHz(1) / FrontEnd.frequencyHz(0));
        Range hertz = new Range(FrontEnd.frequencyHz(0) / half, FrontEnd.frequencyHz(CHANNELS - 1) * half);
        Range seconds = new Range(0, frames * Spectrogram.FRAME_SECONDS);
        drawAxis(page, Axis.logarithmic("Frequency (Hz)"), hertz, area, RectangleEdge.LEFT);
        drawAxis(page, Axis.linear("Time (s)"), seconds, area, RectangleEdge.BOTTOM);

        Rectangle2D key = new Rectangle2D.Double(area.getMaxX() + 14, TOP, BAR_WIDTH, HEIGHT);
        bar.draw(page, key);
        drawAxis(page, Axis.linear("Level (dB re peak)"), new Range(-DEPTH_DB, 0), key, RectangleEdge.RIGHT);
    }

    private static void drawAxis(Graphics2D page, Axis axis, Range range, Rectangle2D area, RectangleEdge edge) {
        NumberAxis drawn = new FittedAxis(axis, range, RectangleEdge.isTopOrBottom(edge) ? WIDTH : HEIGHT);
        // An axis asks its plot for settings as it draws.
        drawn.setPlot(new XYPlot());
        Graphics2D own = (Graphics2D) page.create();
        drawn.draw(own, RectangleEdge.coordinate(area, edge), area, area, edge, null);
        own.dispose();
    }
}
