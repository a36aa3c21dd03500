package dev.limen.fit.snobfit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.fit.snobfit.Partition.SitedBox;
import dev.limen.fit.snobfit.Snobfit.Value;
import dev.limen.internal.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.junit.jupiter.api.Test;

class SnobfitPartsTest {
    private static final double GOLDEN = 0.6180339887498949;

    private final SplittableRandom random = Seeds.stream(1, "test");

    private static Site site(double value, double uncertainty, double... x) {
        Site site = new Site(Coordinates.of(x));
        site.add(new Value(value, uncertainty));
        return site;
    }

    /** On a coarse grid, so that many share a coordinate or a distance. */
    private List<Site> scattered(int count, Lattice grid) {
        return IntStream.range(0, count)
                .mapToObj(k -> grid.round(Box.cube(grid.dimensions()).draw(random)))
                .distinct()
                .map(point -> site(random.nextDouble(), 1, point.toArray()))
                .toList();
    }

    private static boolean holds(Box box, Coordinates point) {
        return IntStream.range(0, point.dimensions()).allMatch(i -> box.clamp(i, point.get(i)) == point.get(i));
    }

    @Test
    void boxesTileTheCubeWithOneSiteEach() {
        List<Site> sites = scattered(200, new Lattice(3, 0.1));
        Partition partition = new Partition(3);
        for (int k = 0; k < sites.size(); k += 9) {
            partition.add(sites.subList(k, Math.min(sites.size(), k + 9)));
        }
        List<SitedBox> cells = partition.cells();
        assertThat(cells).map(SitedBox::site).containsExactlyInAnyOrderElementsOf(sites);
        assertThat(cells).allMatch(cell -> holds(cell.box(), cell.site().point()));
        assertThat(cells.stream()
                        .map(SitedBox::box)
                        .mapToDouble(box -> box.side(0) * box.side(1) * box.side(2))
                        .sum())
                .isCloseTo(1, within(1e-12));
        for (int k = 0; k < 200; k++) {
            Coordinates probe = Box.cube(3).draw(random);
            assertThat(cells).filteredOn(cell -> holds(cell.box(), probe)).containsExactly(partition.cellAt(probe));
        }
    }

    @Test
    void theBetterSiteGetsTheGoldenShareOfTheWidestGap() {
        for (double other : new double[] {1, -1}) {
            Site left = site(0, 1, 0.4, 0.2);
            Partition partition = new Partition(2);
            partition.add(List.of(left, site(other, 1, 0.5, 0.7)));
            assertThat(partition.cellAt(left.point()).box().upper().toArray())
                    .containsExactly(new double[] {1, 0.2 + 0.5 * (other > 0 ? GOLDEN : 1 - GOLDEN)}, within(1e-12));
        }
    }

    @Test
    void smallnessCountsHalvings() {
        assertThat(Box.cube(3).smallness()).isZero();
        assertThat(new Box(Coordinates.of(0, 0, 0), Coordinates.of(0.72, 0.7, 0.125)).smallness())
                .isEqualTo(4);
    }

    @Test
    void neighboursIncludeADistantSiteIfNoOtherDiffersAlongAnAxis() {
        List<Site> sites = new ArrayList<>();
        for (int k = 0; k < 12; k++) {
            sites.add(site(0, 1, 0.01 * k, 0));
        }
        sites.add(site(0, 1, 1, 1));
        assertThat(Neighbours.NONE
                        .with(sites.get(0), sites, new Lattice(2, 0.01))
                        .sites())
                .hasSize(7)
                .containsAll(sites.subList(1, 7))
                .contains(sites.get(12));
    }

    @Test
    void fitsKeptUpToDateEqualThoseMadeAfresh() {
        Lattice grid = new Lattice(3, 1e-3);
        Survey stepwise = new Survey(grid);
        Survey atOnce = new Survey(grid);
        List<Coordinates> points = new ArrayList<>();
        for (int k = 0; k < 150; k++) {
            // Some are repeats, some share a coordinate, and some fail.
            Coordinates drawn = Box.cube(3).draw(random);
            points.add(k % 7 == 6 ? points.get(k / 2) : k % 4 > 0 ? drawn.with(0, 0.5) : drawn);
            Value value = new Value(k % 5 == 0 ? Double.NaN : random.nextDouble(), 0.1);
            stepwise.add(points.get(k), value);
            atOnce.add(points.get(k), value);
            if (stepwise.canFit()) {
                stepwise.update();
            }
        }
        atOnce.update();
        assertThat(stepwise.fits().stream().map(LinearFit::gradient).toList())
                .isEqualTo(atOnce.fits().stream().map(LinearFit::gradient).toList());
    }

    @Test
    void repeatsAddTheirScatterToTheirUncertainty() {
        Site site = site(1, 3, 0.5);
        site.add(new Value(9, 3));
        site.add(new Value(Double.NaN, 0));
        assertThat(site.value()).isEqualTo(5);
        assertThat(site.uncertainty()).isCloseTo(5, within(1e-12));
    }

    @Test
    void aFailureStandsJustAboveItsHighestNeighbour() {
        Site site = site(Double.NaN, 0, 0.5);
        site.standIn(List.of(site(12, 3, 0.4), site(2, 1, 0.6)));
        assertThat(site.value()).isCloseTo(12.01, within(1e-12));
        assertThat(site.failed()).isTrue();
    }

    @Test
    void anUncertainValuePullsTheSlopeLess() {
        assertThat(slopeWithOutlier(0, 1)).isCloseTo(2, within(1e-9));
        double pull = slopeWithOutlier(1, 1) - 2;
        assertThat(pull).isGreaterThan(1);
        assertThat(slopeWithOutlier(1, 100) - 2).isBetween(0.0, pull / 100);
    }

    private static double slopeWithOutlier(double offset, double uncertainty) {
        List<Site> neighbours = new ArrayList<>(List.of(site(2 * 0.51 + offset, uncertainty, 0.51)));
        for (double x : new double[] {0.47, 0.48, 0.49, 0.52, 0.53}) {
            neighbours.add(site(2 * x, 1, x));
        }
        return LinearFit.of(site(1, 1, 0.5), neighbours, new Lattice(1, 0.01))
                .gradient()
                .get(0);
    }

    @Test
    void aQuadraticFitFindsTheBottomOfANarrowValleyAtOnce() {
        List<Site> sites = new ArrayList<>();
        for (int k = 0; k < 11; k++) {
            double x = random.nextDouble();
            double y = random.nextDouble();
            sites.add(site(1e4 * (x - y - 0.1) * (x - y - 0.1) + (x + y - 1) * (x + y - 1), 1, x, y));
        }
        assertThat(QuadraticFit.of(sites.get(0), sites, 1e-5).step().toArray())
                .containsExactly(new double[] {0.55, 0.45}, within(1e-8));
    }

    @Test
    void aQuadraticStepLeavesASaddleThatIsAMinimumAlongEachAxis() {
        Quadratic saddle =
                new Quadratic(new ArrayRealVector(2), new Array2DRowRealMatrix(new double[][] {{1, 2}, {2, 1}}));
        Coordinates step = saddle.minimise(new Box(Coordinates.of(-1, -1), Coordinates.of(1, 1)));
        assertThat(step.get(0) * step.get(1)).isCloseTo(-1, within(1e-12));
    }

    @Test
    void aQuadraticStepEndsWhereNoCoordinateCanGoDownhill() {
        Box box = new Box(new Coordinates(5, i -> -0.3 * i), new Coordinates(5, i -> 1));
        for (int trial = 0; trial < 200; trial++) {
            Array2DRowRealMatrix hessian = new Array2DRowRealMatrix(5, 5);
            for (int i = 0; i < 5; i++) {
                for (int j = 0; j <= i; j++) {
                    hessian.setEntry(i, j, random.nextDouble(-1, 1) + (i == j ? trial % 3 : 0));
                    hessian.setEntry(j, i, hessian.getEntry(i, j));
                }
            }
            double[] gradient = random.doubles(5, -1, 1).toArray();
            Coordinates s = new Quadratic(new ArrayRealVector(gradient), hessian).minimise(box);
            double[] bend = hessian.operate(s.toArray());
            assertThat(new Coordinates(5, i -> box.clamp(i, s.get(i) - gradient[i] - bend[i])).separation(s))
                    .isLessThan(1e-6);
        }
    }
}
