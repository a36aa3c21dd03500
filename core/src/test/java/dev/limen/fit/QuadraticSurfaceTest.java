package dev.limen.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class QuadraticSurfaceTest {
    private static double[] quadratic(double[] p) {
        return new double[] {3 + p[0] - 2 * p[1] * p[2] + p[2] * p[2], p[0] * (p[1] - 4 * p[2] + p[0] / 2)};
    }

    @Test
    void isExactForAQuadraticAndTrustedOnlyNearby() {
        double[] centre = {1, -2, 0.5};
        double[] point = {1.3, -2.1, 0.15};
        QuadraticSurface surface = new QuadraticSurface(centre, 0.25, QuadraticSurfaceTest::quadratic);
        for (int k = 0; k < 2; k++) {
            assertThat(surface.change(point)[k]).isCloseTo(quadratic(point)[k] - quadratic(centre)[k], within(1e-12));
        }
        assertThat(surface.covers(point)).isTrue();
        assertThat(surface.covers(new double[] {1, -2.5, 0.5})).isFalse();
    }
}
