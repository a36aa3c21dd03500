package dev.limen.training.curves;

import dev.limen.stats.internal.Normal;
import dev.limen.training.curves.CurveLikelihood.StartChangeSpread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A Markov chain over one form's curves. People's starts and changes are jointly normal, and their log rates and log
 * scatters are normal. The starts, the changes and their means are integrated out of the group's Metropolis moves and
 * drawn afterwards, which is what lets a short chain mix.
 */
final class CurveSampler {
    private static final int WARM_UP = 250;
    private static final int DRAWS = 1200;

    // Places in the group's parameters. The first two are means of logs, and each has its SD that much further on.
    private static final int RATE = 0;
    private static final int SCATTER = 1;
    private static final int SD = 2;
    private static final int START_SD = 4;
    private static final int CHANGE_SD = 5;
    private static final int CORRELATION = 6;

    /** The prior of the mean start and change, in SDs of the data. */
    private static final StartChangeSpread VAGUE = new StartChangeSpread(20, 0, 20);

    /** The scales of the half-normal priors of the SDs of log rate and log scatter. */
    private static final double[] SD_SCALES = {1, 0.5};

    final CurveShapes shapes;
    final List<PersonSeries> people;
    final List<CurveDraw> groupDraws = new ArrayList<>();
    final List<List<CurveDraw>> personDraws = new ArrayList<>();

    private final List<double[]> parameterDraws = new ArrayList<>();
    private final SplittableRandom random;
    private final int count;
    private final double[] group;
    private final double[] groupStrides = new double[CORRELATION + 1];

    /** Each person's log rate and log scatter, in SDs from the group's. */
    private final double[][] deviates;

    private final double[][] strides;
    private final double[][] values;
    private CurveLikelihood[] likelihoods;
    private boolean warm;

    /** Runs the chain. */
    CurveSampler(CurveShapes shapes, List<PersonSeries> people, SplittableRandom random) {
        this.shapes = shapes;
        this.people = people;
        this.random = random;
        count = people.size();
        // One person alone is the group.
        double sd = count > 1 ? 0.5 : 0;
        group = new double[] {StrictMath.log(2 / shapes.form.clock(shapes.span)), -1, sd, sd, sd, sd, 0};
        Arrays.fill(groupStrides, 0.5);
        deviates = new double[count][2];
        strides = new double[count][];
        Arrays.setAll(strides, person -> new double[] {2, 2});
        values = people.stream().map(PersonSeries::recorded).toArray(double[][]::new);
        people.forEach(person -> personDraws.add(new ArrayList<>()));
        likelihoods = everybody();
        for (int sweep = -WARM_UP; sweep < DRAWS; sweep++) {
            warm = sweep >= 0;
            sweep();
        }
    }

    /** At the posterior medians. */
    StartChangeSpread usualSpread() {
        double[] medians = new double[group.length];
        Arrays.setAll(medians, place -> CurveDraw.median(parameterDraws, draw -> draw[place]));
        return spread(medians);
    }

    double usualRateSd() {
        return CurveDraw.median(parameterDraws, draw -> draw[RATE + SD]);
    }

    private void sweep() {
        double density = logDensity(likelihoods);
        for (int place = 0; place < (count > 1 ? group.length : SD); place++) {
            density = moveGroup(place, density);
        }
        StartChangeSpread spread = spread(group);
        double[] mean = ofMean(likelihoods).draw(0, 0, VAGUE, random);
        if (warm) {
            groupDraws.add(new CurveDraw(mean[0], mean[1], group[RATE], StrictMath.exp(group[SCATTER])));
            parameterDraws.add(group.clone());
        }
        for (int person = 0; person < count; person++) {
            movePerson(person, mean, spread);
        }
        if (count > 1) {
            recentre(RATE);
            recentre(SCATTER);
        }
    }

    /** People keep their deviates, and so move with the group. This mixes well where each has few data. */
    private double moveGroup(int place, double density) {
        double old = group[place];
        double moved = old + groupStrides[place] * random.nextDouble(-1, 1);
        group[place] = place >= SD && place < CORRELATION ? Math.abs(moved) : moved;
        CurveLikelihood[] proposed = place < START_SD ? everybody() : likelihoods;
        double proposedDensity = logDensity(proposed);
        if (accepts(proposedDensity - density, groupStrides, place)) {
            likelihoods = proposed;
            return proposedDensity;
        }
        group[place] = old;
        return density;
    }

    private void movePerson(int person, double[] mean, StartChangeSpread spread) {
        double[] own = deviates[person];
        double density = likelihoods[person].ofMean(spread).logAt(mean[0], mean[1]);
        for (int kind = RATE; kind <= SCATTER && count > 1; kind++) {
            double old = own[kind];
            own[kind] += strides[person][kind] * random.nextDouble(-1, 1);
            CurveLikelihood proposed = likelihood(person);
            double proposedDensity = proposed.ofMean(spread).logAt(mean[0], mean[1]);
            if (accepts(proposedDensity - density + (old * old - own[kind] * own[kind]) / 2, strides[person], kind)) {
                likelihoods[person] = proposed;
                density = proposedDensity;
            } else {
                own[kind] = old;
            }
        }
        double[] line = likelihoods[person].draw(mean[0], mean[1], spread, random);
        CurveDraw curve = new CurveDraw(line[0], line[1], log(RATE, person), StrictMath.exp(log(SCATTER, person)));
        if (warm) {
            personDraws.get(person).add(curve);
        }
        double[] completed = people.get(person).completed(curve, random);
        if (completed != values[person]) {
            values[person] = completed;
            likelihoods[person] = likelihood(person);
        }
    }

    /** Moves a mean and its SD while people stay where they are. This mixes well where each has many data. */
    private void recentre(int kind) {
        double[] logs = new double[count];
        double centre = 0;
        for (int person = 0; person < count; person++) {
            logs[person] = log(kind, person);
            centre += logs[person] / count;
        }
        double old = group[kind];
        double prior = logPrior();
        group[kind] = centre + Normal.draw(random, group[kind + SD] / Math.sqrt(count));
        if (!accepts(logPrior() - prior)) {
            group[kind] = old;
        }
        double squares = 0;
        for (double log : logs) {
            squares += (log - group[kind]) * (log - group[kind]);
        }
        for (int attempt = 0; attempt < 3; attempt++) {
            double sd = group[kind + SD];
            double logFactor = random.nextDouble(-2.5, 2.5) / Math.sqrt(count);
            double moved = sd * StrictMath.exp(logFactor);
            double fit = squares / (sd * sd) - squares / (moved * moved);
            double cost = (moved * moved - sd * sd) / (SD_SCALES[kind] * SD_SCALES[kind]);
            if (accepts((fit - cost) / 2 - (count - 1) * logFactor)) {
                group[kind + SD] = moved;
            }
        }
        for (int person = 0; person < count; person++) {
            deviates[person][kind] = (logs[person] - group[kind]) / group[kind + SD];
        }
    }

    private boolean accepts(double logRatio) {
        return logRatio >= 0 || random.nextDouble() < StrictMath.exp(logRatio);
    }

    /** While warming up, also tunes the move's stride until two in five are accepted. */
    private boolean accepts(double logRatio, double[] tuned, int place) {
        boolean accepted = accepts(logRatio);
        if (!warm) {
            tuned[place] *= accepted ? 1.12 : 0.927;
        }
        return accepted;
    }

    private double logDensity(CurveLikelihood[] each) {
        return Math.abs(group[CORRELATION]) >= 1
                ? Double.NEGATIVE_INFINITY
                : logPrior() + ofMean(each).ofMean(VAGUE).logAt(0, 0);
    }

    /** The scatter is half-Cauchy with a scale of the data's SD, and the SDs of start and change with 3 times that. */
    private double logPrior() {
        double scatter = StrictMath.exp(group[SCATTER]);
        double rateSd = group[RATE + SD] / SD_SCALES[RATE];
        double scatterSd = group[SCATTER + SD] / SD_SCALES[SCATTER];
        double cauchy = (1 + scatter * scatter)
                * (9 + group[START_SD] * group[START_SD])
                * (9 + group[CHANGE_SD] * group[CHANGE_SD]);
        return StrictMath.log(shapes.prior(group[RATE]) * scatter / cauchy)
                - (rateSd * rateSd + scatterSd * scatterSd) / 2;
    }

    private CurveLikelihood ofMean(CurveLikelihood[] each) {
        StartChangeSpread spread = spread(group);
        CurveLikelihood all = CurveLikelihood.FLAT;
        for (CurveLikelihood one : each) {
            all = all.times(one.ofMean(spread));
        }
        return all;
    }

    private CurveLikelihood[] everybody() {
        CurveLikelihood[] each = new CurveLikelihood[count];
        for (int person = 0; person < count; person++) {
            each[person] = likelihood(person);
        }
        return each;
    }

    private CurveLikelihood likelihood(int person) {
        return people.get(person).likelihood(values[person], log(RATE, person), StrictMath.exp(log(SCATTER, person)));
    }

    private double log(int kind, int person) {
        return group[kind] + group[kind + SD] * deviates[person][kind];
    }

    private static StartChangeSpread spread(double[] group) {
        double r = group[CORRELATION];
        return new StartChangeSpread(group[START_SD], r * group[CHANGE_SD], Math.sqrt(1 - r * r) * group[CHANGE_SD]);
    }
}
