package dev.limen.report.figures;

import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;

/** How a series is drawn. Markers differ as well as colours, so that a grey print can still be read. */
record Look(Series.Role role, Color colour, Stroke stroke, Shape marker) {
    static Look of(Series.Role role, int index) {
        return switch (role) {
            case PLAIN, MARKS, LINE -> new Look(role, Style.colour(index), Style.LINE, Style.marker(index));
            case MAIN, DATA -> new Look(role, Color.BLACK, Style.LINE, Style.marker(0));
            case REFERENCE, FAINT -> new Look(role, Style.GREY, Style.DASHED, Style.marker(0));
        };
    }

    /** Paler rather than transparent, which some journals refuse. */
    Look faint() {
        Color pale = new Color(pale(colour.getRed()), pale(colour.getGreen()), pale(colour.getBlue()));
        return new Look(Series.Role.FAINT, pale, Style.THIN, Style.DOT);
    }

    private static int pale(int level) {
        return 255 - (255 - level) * 35 / 100;
    }
}
