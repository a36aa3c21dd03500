package dev.limen.fit.snobfit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.fit.snobfit.Proposal.PointClass;
import dev.limen.fit.snobfit.Snobfit.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnobfitTest {
    private static final Workers ONE = Workers.of(1);

    private static Value bowl(double[] x) {
        return new Value(Arrays.stream(x).map(c -> (c - 0.3) * (c - 0.3)).sum(), 0);
    }

    private static Value ripples(double[] x) {
        return new Value(Arrays.stream(x).map(c -> c + StrictMath.sin(17 * c)).sum(), 0.01);
    }

    /** Every point asked for, in order. */
    private static List<Coordinates> run(Snobfit search, Function<double[], Value> objective, int batches, int size) {
        List<Coordinates> asked = new ArrayList<>();
        for (int batch = 0; batch < batches; batch++) {
            for (double[] x : search.ask(size)) {
                asked.add(Coordinates.of(x));
                search.tell(x, objective.apply(x));
            }
        }
        return asked;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 6})
    void findsTheBottomOfABowl(int dimensions) {
        double[] best = Snobfit.of(dimensions, 1e-4, 1).minimise(SnobfitTest::bowl, 30 * dimensions, ONE);
        assertThat(Coordinates.of(best).separation(new Coordinates(dimensions, i -> 0.3)))
                .isLessThan(1e-3);
    }

    @Test
    void findsTheDeepestOfSeveralWellsInOneDimension() {
        double bottom = (2 * Math.PI - StrictMath.acos(-1.0 / 17)) / 17;
        assertThat(Snobfit.of(1, 1e-4, 1).minimise(SnobfitTest::ripples, 60, ONE)[0])
                .isCloseTo(bottom, within(2e-4));
    }

    @Test
    void findsAMinimumInACorner() {
        assertThat(Snobfit.of(3, 1e-3, 1).minimise(x -> new Value(x[0] - x[1] + x[2], 0), 60, ONE))
                .containsExactly(0, 1, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8, 50})
    void asksForDistinctPointsOfTheGrid(int size) {
        List<Coordinates> asked = run(Snobfit.of(2, 0.03, 1), SnobfitTest::ripples, 200 / size, size);
        assertThat(asked).hasSize(200).doesNotHaveDuplicates();
        for (Coordinates point : asked) {
            for (double x : point.toArray()) {
                assertThat(x).isBetween(0.0, 1.0).isCloseTo(0.03 * Math.rint(x / 0.03), within(1e-12));
            }
        }
    }

    @Test
    void asksForEachPointOfASmallGridOnce() {
        Snobfit search = Snobfit.of(2, 0.1, 1);
        search.tell(new double[] {0.3, 0.7}, new Value(1, 0));
        List<double[]> neverTold = search.ask(5);
        List<Coordinates> asked = run(search, SnobfitTest::ripples, 20, 8);
        neverTold.forEach(x -> asked.add(Coordinates.of(x)));
        assertThat(asked).hasSize(11 * 11 - 1).doesNotHaveDuplicates();
        assertThat(search.ask(1)).isEmpty();
    }

    @Test
    void usesAllFiveClassesOfPoint() {
        Snobfit search = Snobfit.of(2, 1e-4, 1);
        run(search, SnobfitTest::ripples, 1, 8);
        Set<PointClass> kinds = EnumSet.noneOf(PointClass.class);
        for (int size : new int[] {30, 8, 8, 8, 8, 8}) {
            for (Proposal proposal : search.propose(size)) {
                kinds.add(proposal.kind());
                double[] x = proposal.point().toArray();
                search.tell(x, ripples(x));
            }
        }
        assertThat(kinds).containsExactly(PointClass.values());
    }

    @Test
    void onlyPointsThatSplitBoxesComeCloseToOthersOfTheirBatch() {
        Snobfit search = Snobfit.of(2, 1e-5, 1);
        Set<PointClass> close = EnumSet.noneOf(PointClass.class);
        for (int batch = 0; batch < 25; batch++) {
            List<Coordinates> earlier = new ArrayList<>();
            for (Proposal proposal : search.propose(8)) {
                if (earlier.stream().anyMatch(other -> other.separation(proposal.point()) < 0.01)) {
                    close.add(proposal.kind());
                }
                earlier.add(proposal.point());
                double[] x = proposal.point().toArray();
                search.tell(x, ripples(x));
            }
        }
        assertThat(close).containsExactly(PointClass.UNEXPLORED);
    }

    @Test
    void spendsItsBudgetAlikeOnAnyNumberOfThreads() {
        List<List<Coordinates>> sequels = new ArrayList<>();
        for (int threads : new int[] {1, 3}) {
            Snobfit search = Snobfit.of(3, 1e-9, 7);
            List<Coordinates> sequel = new ArrayList<>();
            sequel.add(Coordinates.of(search.minimise(SnobfitTest::ripples, 100, Workers.of(threads))));
            sequel.addAll(run(search, SnobfitTest::ripples, 1, 9));
            sequels.add(sequel);
        }
        assertThat(sequels.get(1)).isEqualTo(sequels.get(0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void findsAMinimumAtTheEdgeOfARegionThatFails(double failure) {
        double[] best = Snobfit.of(2, 1e-4, 1).minimise(x -> x[0] < 0.4 ? new Value(failure, 0) : bowl(x), 300, ONE);
        assertThat(best[0]).isBetween(0.4, 0.42);
        assertThat(best[1]).isCloseTo(0.3, within(0.05));
    }

    @Test
    void hasNoBestPointWhileEveryEvaluationFails() {
        Snobfit search = Snobfit.of(2, 1e-3, 1);
        assertThat(run(search, x -> new Value(Double.NaN, Double.NaN), 4, 8)).hasSize(32);
        assertThatThrownBy(search::best).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void spreadsOutOverAFlatFunction() {
        List<Coordinates> asked = run(Snobfit.of(2, 1e-4, 1), x -> new Value(1, 0), 5, 8);
        assertThat(asked).hasSize(40);
        for (int k = 0; k < asked.size(); k++) {
            for (int j = 0; j < k; j++) {
                assertThat(asked.get(k).separation(asked.get(j))).isGreaterThan(0.05);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.MIN_VALUE, 1e-300, 1, 1e300, Double.MAX_VALUE})
    void copesWithPlateausAndValuesOfAnySize(double size) {
        Snobfit search = Snobfit.of(3, 1e-6, 1);
        List<Coordinates> asked = run(search, x -> new Value(x[0] < 0.5 ? -size : size, x[1] < 0.5 ? size : 0), 10, 9);
        assertThat(asked).hasSize(90).doesNotHaveDuplicates();
        assertThat(search.best()[0]).isLessThan(0.5);
    }

    @Test
    void takesStartsOffTheGridOnOneLineAndAllButEqual() {
        Snobfit search = Snobfit.of(2, 0.01, 1);
        double x = 0.123;
        for (int k = 0; k < 10; k++) {
            search.tell(new double[] {x, 0.5}, new Value(1 + k, 0));
            x = Math.nextUp(x);
        }
        assertThat(search.best()).containsExactly(0.123, 0.5);
        assertThat(search.minimise(SnobfitTest::bowl, 80, ONE)).containsExactly(new double[] {0.3, 0.3}, within(1e-9));
    }

    @Test
    void averagesRepeatsBeforeChoosingTheBest() {
        Snobfit search = Snobfit.of(1, 0.1, 1);
        search.tell(new double[] {0.0}, new Value(0, 1));
        search.tell(new double[] {0.5}, new Value(1, 1));
        search.tell(new double[] {-0.0}, new Value(4, 1));
        assertThat(search.best()).containsExactly(0.5);
    }

    @Test
    void refusesBadInput() {
        Snobfit search = Snobfit.of(1, 0.1, 1);
        Value value = new Value(0, 0);
        List<Runnable> calls = List.of(
                () -> Snobfit.of(0, 0.1, 1),
                () -> Snobfit.of(1, 0, 1),
                () -> Snobfit.of(1, Double.NaN, 1),
                () -> search.ask(-1),
                () -> search.tell(new double[] {0, 0}, value),
                () -> search.tell(new double[] {1.1}, value),
                () -> search.tell(new double[] {Double.NaN}, value),
                () -> search.tell(new double[] {0}, new Value(0, -1)));
        calls.forEach(call -> assertThatThrownBy(call::run).isInstanceOf(InvalidInputException.class));
    }
}
