package dev.limen.stats.internal;

import dev.limen.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.DiagonalMatrix;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.RealMatrix;

/**
 * Cases in the cells of crossed factors, and the sums of squares of scores that have a row for each case.
 *
 * @param levels of each factor, in the order in which they first appear
 * @param cells every combination of them
 */
record Factorial(List<List<String>> levels, List<Combination> cells) {
    /** A level of each factor, and the positions of the cases that have them. */
    record Combination(List<String> levels, List<Integer> members) {}

    static Factorial of(int factors, List<List<String>> cases) {
        List<List<String>> levels = IntStream.range(0, factors)
                .mapToObj(factor ->
                        cases.stream().map(own -> own.get(factor)).distinct().toList())
                .toList();
        Map<List<String>, List<Integer>> members =
                IntStream.range(0, cases.size()).boxed().collect(Collectors.groupingBy(cases::get));
        List<Combination> cells = new ArrayList<>();
        for (List<String> combination : crossed(levels)) {
            List<Integer> own = members.get(combination);
            if (own == null) {
                throw new InvalidInputException("an ANOVA needs subjects in every combination of its factors, and "
                        + String.join(":", combination) + " has none");
            }
            cells.add(new Combination(combination, own));
        }
        return new Factorial(levels, cells);
    }

    /** Every choice of one element from each list. */
    private static <T> List<List<T>> crossed(List<List<T>> choices) {
        List<List<T>> all = List.of(List.of());
        for (List<T> choice : choices) {
            List<List<T>> longer = new ArrayList<>();
            for (List<T> start : all) {
                for (T element : choice) {
                    List<T> next = new ArrayList<>(start);
                    next.add(element);
                    longer.add(List.copyOf(next));
                }
            }
            all = longer;
        }
        return all;
    }

    /** Each set of the factors that vary, from the empty one, which stands for the grand mean, to the largest. */
    List<List<Integer>> terms() {
        return terms(levels.stream().map(List::size).toList());
    }

    /** The same, from each factor's number of levels. */
    static List<List<Integer>> terms(List<Integer> levels) {
        List<List<Integer>> terms = new ArrayList<>(List.of(List.of()));
        for (int factor = 0; factor < levels.size(); factor++) {
            if (levels.get(factor) > 1) {
                for (List<Integer> term : List.copyOf(terms)) {
                    List<Integer> wider = new ArrayList<>(term);
                    wider.add(factor);
                    terms.add(wider);
                }
            }
        }
        terms.sort((first, second) -> first.size() - second.size());
        return terms;
    }

    int df(List<Integer> term) {
        return term.stream().mapToInt(factor -> levels.get(factor).size() - 1).reduce(1, (a, b) -> a * b);
    }

    /** A row for each cell. */
    RealMatrix means(RealMatrix scores) {
        RealMatrix means = new Array2DRowRealMatrix(cells.size(), scores.getColumnDimension());
        for (int cell = 0; cell < cells.size(); cell++) {
            List<Integer> members = cells.get(cell).members();
            for (int column = 0; column < scores.getColumnDimension(); column++) {
                double sum = 0;
                for (int member : members) {
                    sum += scores.getEntry(member, column);
                }
                means.setEntry(cell, column, sum / members.size());
            }
        }
        return means;
    }

    /** The sums of squares and products about the cells' means. */
    RealMatrix error(RealMatrix scores) {
        RealMatrix means = means(scores);
        RealMatrix residuals = scores.copy();
        for (int cell = 0; cell < cells.size(); cell++) {
            for (int member : cells.get(cell).members()) {
                residuals.setRowVector(member, scores.getRowVector(member).subtract(means.getRowVector(cell)));
            }
        }
        return residuals.transposeMultiply(residuals);
    }

    /** Type III, over all columns: it tests contrasts of the cells' means, in which every cell counts alike. */
    double sumOfSquares(List<Integer> term, RealMatrix scores) {
        List<List<String>> rows = crossed(term.stream()
                .map(levels::get)
                .map(own -> own.subList(1, own.size()))
                .toList());
        RealMatrix contrasts = new Array2DRowRealMatrix(rows.size(), cells.size());
        for (int row = 0; row < rows.size(); row++) {
            for (int cell = 0; cell < cells.size(); cell++) {
                contrasts.setEntry(row, cell, weight(term, rows.get(row), cells.get(cell)));
            }
        }
        RealMatrix variances = new DiagonalMatrix(
                cells.stream().mapToDouble(cell -> 1.0 / cell.members().size()).toArray());
        RealMatrix estimates = contrasts.multiply(means(scores));
        RealMatrix covariance = contrasts.multiply(variances).multiplyTransposed(contrasts);
        return estimates
                .transposeMultiply(new LUDecomposition(covariance).getSolver().solve(estimates))
                .getTrace();
    }

    /** In the contrast that sets a chosen level of each of a term's factors against its first. */
    private int weight(List<Integer> term, List<String> chosen, Combination cell) {
        int weight = 1;
        for (int n = 0; n < term.size(); n++) {
            String level = cell.levels().get(term.get(n));
            weight *= level.equals(chosen.get(n))
                    ? 1
                    : level.equals(levels.get(term.get(n)).get(0)) ? -1 : 0;
        }
        return weight;
    }
}
