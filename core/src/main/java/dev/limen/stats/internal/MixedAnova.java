package dev.limen.stats.internal;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.internal.Grouping;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.distribution.continuous.FDistribution;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.RealMatrix;

/**
 * An analysis of variance with any number of factors between subjects and within them. Sums of squares are of type
 * III, as R's car gives them with sum contrasts. A factor that has one level has no effects.
 *
 * @param effects those between subjects, then those within; main effects before interactions
 * @param cells of the subjects' means over the within factors
 * @param errorMeanSquare of those means about their cells
 */
public record MixedAnova(
        List<Effect> effects,
        List<String> betweenFactors,
        List<Subgroup> cells,
        double errorMeanSquare,
        double errorDf) {
    /** A sum of squares below this share of the values' own is rounding error, and a ratio of two such is noise. */
    private static final double ROUNDING = 1e-26;

    /** One subject: its level of each between factor, and its value at each combination of the within factors, the last changing fastest. */
    public record Case(List<String> levels, List<Double> values) {
        public Case {
            levels = List.copyOf(levels);
            values = List.copyOf(values);
        }
    }

    /**
     * One test. With no error variance, f is infinite and p is 0, or both are NaN if there is no effect either.
     *
     * @param name its factors, such as "condition:model:day"
     * @param epsilon Greenhouse and Geisser's, by which correctedP scales both degrees of freedom; 1 between subjects
     */
    public record Effect(
            String name,
            double sumOfSquares,
            double errorSumOfSquares,
            double df,
            double errorDf,
            double f,
            double p,
            double epsilon,
            double correctedP) {
        public double partialEtaSquared() {
            return sumOfSquares / (sumOfSquares + errorSumOfSquares);
        }
    }

    /** A factor of which every subject has every level. */
    public record Within(String name, int levels) {}

    /** The subjects who share a level of each between factor. */
    public record Subgroup(List<String> levels, double mean, int n) {}

    public static MixedAnova of(List<String> betweenFactors, String withinFactor, List<Case> cases) {
        int levels = cases.isEmpty() ? 1 : Math.max(1, cases.get(0).values().size());
        return of(betweenFactors, List.of(new Within(withinFactor, levels)), cases);
    }

    public static MixedAnova of(List<String> betweenFactors, List<Within> withinFactors, List<Case> cases) {
        int levels = withinFactors.stream().mapToInt(Within::levels).reduce(1, Math::multiplyExact);
        RealMatrix values = values(betweenFactors.size(), levels, cases);
        Factorial design = Factorial.of(
                betweenFactors.size(), cases.stream().map(Case::levels).toList());
        int errorDf = cases.size() - design.cells().size();
        if (errorDf < 1) {
            throw new InvalidInputException("an ANOVA needs a group with at least 2 subjects, and each has 1");
        }
        double floor = ROUNDING * values.getFrobeniusNorm() * values.getFrobeniusNorm();
        RealMatrix between = values.multiply(contrasts(withinFactors, List.of()));
        List<String> withinNames = withinFactors.stream().map(Within::name).toList();
        List<Effect> effects = new ArrayList<>();
        for (List<Integer> within :
                Factorial.terms(withinFactors.stream().map(Within::levels).toList())) {
            RealMatrix scores = values.multiply(contrasts(withinFactors, within));
            for (List<Integer> term : design.terms()) {
                String name = Stream.concat(
                                term.stream().map(betweenFactors::get),
                                within.stream().map(withinNames::get))
                        .collect(Collectors.joining(":"));
                if (!term.isEmpty() || !within.isEmpty()) {
                    effects.add(effect(name, design, term, scores, floor));
                }
            }
        }
        RealMatrix subjectMeans = between.scalarMultiply(1 / Math.sqrt(levels));
        double[] means = design.means(subjectMeans).getColumn(0);
        List<Subgroup> cells = new ArrayList<>();
        for (Factorial.Combination cell : design.cells()) {
            cells.add(new Subgroup(
                    cell.levels(), means[cells.size()], cell.members().size()));
        }
        double error = design.error(subjectMeans).getTrace() / errorDf;
        return new MixedAnova(List.copyOf(effects), List.copyOf(betweenFactors), List.copyOf(cells), error, errorDf);
    }

    /** Empty if one of its factors has a single level. */
    public Optional<Effect> effect(String name) {
        return effects.stream().filter(effect -> effect.name().equals(name)).findFirst();
    }

    /**
     * Compares the levels of a between factor, or the combinations of several, which are named as "a:b". A level's mean
     * counts its cells alike, as the ANOVA's own tests do.
     */
    public List<Tukey.Comparison> tukey(String... factors) {
        List<Integer> chosen = Arrays.stream(factors)
                .map(factor -> Checks.indexOf("between factor", factor, betweenFactors))
                .toList();
        Map<List<String>, List<Subgroup>> groups = Grouping.by(
                cells, cell -> chosen.stream().map(cell.levels()::get).toList());
        List<Tukey.CellMean> means = new ArrayList<>();
        groups.forEach((levels, own) -> means.add(new Tukey.CellMean(
                String.join(":", levels),
                own.stream().mapToDouble(Subgroup::mean).sum() / own.size(),
                own.size()
                        * (own.size()
                                / own.stream()
                                        .mapToDouble(cell -> 1.0 / cell.n())
                                        .sum()))));
        return Tukey.ofMeans(means, errorMeanSquare, errorDf);
    }

    private static RealMatrix values(int factors, int levels, List<Case> cases) {
        if (cases.size() < 2) {
            throw new InvalidInputException("an ANOVA needs at least 2 subjects, not " + cases.size());
        }
        double[][] values = new double[cases.size()][];
        for (int n = 0; n < values.length; n++) {
            Case own = cases.get(n);
            values[n] = own.values().stream().mapToDouble(Double::doubleValue).toArray();
            if (own.levels().size() != factors
                    || values[n].length != levels
                    || !Arrays.stream(values[n]).allMatch(Double::isFinite)) {
                throw new InvalidInputException("each subject of this ANOVA needs " + factors + " levels and " + levels
                        + " finite values, but number " + (n + 1) + " has " + own.levels() + " and " + own.values());
            }
        }
        return new Array2DRowRealMatrix(values, false);
    }

    /** Orthonormal columns that contrast the levels of a term's factors, and average over those of the others. */
    private static RealMatrix contrasts(List<Within> factors, List<Integer> term) {
        Array2DRowRealMatrix product = new Array2DRowRealMatrix(new double[] {1});
        for (int n = 0; n < factors.size(); n++) {
            int last = factors.get(n).levels() - 1;
            boolean varies = term.contains(n);
            product = new Array2DRowRealMatrix(
                    product.kroneckerProduct(helmert(last + 1).getSubMatrix(0, last, varies ? 1 : 0, varies ? last : 0))
                            .getData());
        }
        return product;
    }

    /** Orthonormal columns: the first is constant, and each other sets a level against those before it. */
    private static RealMatrix helmert(int levels) {
        double[][] basis = new double[levels][levels];
        for (int row = 0; row < levels; row++) {
            basis[row][0] = 1 / Math.sqrt(levels);
            for (int column = Math.max(row, 1); column < levels; column++) {
                basis[row][column] = (row == column ? -column : 1) / Math.sqrt(column * (column + 1.0));
            }
        }
        return new Array2DRowRealMatrix(basis, false);
    }

    private static Effect effect(String name, Factorial design, List<Integer> term, RealMatrix scores, double floor) {
        double width = scores.getColumnDimension();
        double df = width * design.df(term);
        double errorDf = width * (scores.getRowDimension() - design.cells().size());
        RealMatrix products = design.error(scores);
        double error = above(floor, products.getTrace());
        double sum = above(floor, design.sumOfSquares(term, scores));
        double ratio = error / products.getFrobeniusNorm();
        double epsilon = error == 0 || width == 1 ? 1 : Math.min(1, ratio * ratio / width);
        double f = (sum / df) / (error / errorDf);
        return new Effect(
                name, sum, error, df, errorDf, f, p(f, df, errorDf), epsilon, p(f, epsilon * df, epsilon * errorDf));
    }

    private static double above(double floor, double sumOfSquares) {
        return sumOfSquares > floor ? sumOfSquares : 0;
    }

    /** The lower tail of 1/F, which keeps a small p that 1 less a probability would lose. */
    private static double p(double f, double df, double errorDf) {
        return Double.isNaN(f) ? f : f == 0 ? 1 : new FDistribution(errorDf, df).cumulativeProbability(1 / f);
    }
}
