package dev.limen.hearing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.Workers;
import dev.limen.hearing.AuditoryModel.Learning;
import dev.limen.hearing.Schedule.Day;
import dev.limen.hearing.Schedule.Session;
import dev.limen.hearing.internal.PipFamily;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.hearing.sound.Pips;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AuditorySimulationTest {
    private static final AuditorySimulation SIMULATION = AuditorySimulation.of(FrontEnd.standard(), 1, Workers.all());
    private static final AuditoryModel DAILY = AuditoryModel.daily(0.32, 0.069, 360, 565);
    private static final Discrimination INTERVAL = Discrimination.of(Task.INTERVAL);
    private static final Discrimination FREQUENCY = Discrimination.of(Task.FREQUENCY);

    private static double[] curve(AuditoryModel model, Schedule schedule, int subjects) {
        return SIMULATION.run(model, schedule, "", subjects).curve().stream()
                .mapToDouble(mean -> mean.threshold().orElseThrow().value())
                .toArray();
    }

    private static List<OptionalDouble> blocks(AuditoryModel model, Task task, Day... days) {
        Schedule schedule = new Schedule(List.of(INTERVAL, FREQUENCY), List.of(days));
        return SIMULATION.run(model, schedule, "", 1).subjects().get(0).sessions().stream()
                .filter(result -> result.session().discrimination().task().equals(task))
                .flatMap(result -> result.blocks().stream())
                .toList();
    }

    /** The means of 200 listeners of bench/hearing_numpy.py, which shares no code with Limen. */
    @Test
    void matchesAnIndependentProgram() {
        double[] interval = curve(DAILY.withDecay(0.004), Schedule.of(INTERVAL, 360, 6), 60);
        double[] frequency = curve(DAILY.withDecay(0.004), Schedule.of(FREQUENCY, 360, 6), 60);
        double[] theirInterval = {22.42, 16.51, 14.32, 13.26, 12.09, 11.70};
        double[] theirFrequency = {15.88, 13.74, 12.60, 11.74, 11.21, 10.73};
        for (int day = 0; day < 6; day++) {
            assertThat(interval[day]).isCloseTo(theirInterval[day], withinPercentage(10));
            assertThat(frequency[day]).isCloseTo(theirFrequency[day], withinPercentage(20));
        }
    }

    @Test
    void decayClosesTheGapBetween360And900Trials() {
        assertThat(gap(DAILY)).isGreaterThan(1.8);
        assertThat(gap(DAILY.withDecay(0.008))).isCloseTo(0, within(0.9));
    }

    private static double gap(AuditoryModel model) {
        double[] few = curve(model, Schedule.of(INTERVAL, 360, 6), 40);
        double[] many = curve(model, Schedule.of(INTERVAL, 900, 6), 40);
        return IntStream.range(1, 6)
                .mapToDouble(day -> few[day] - many[day])
                .average()
                .orElseThrow();
    }

    @Test
    void decayLeavesTheFirstDayAloneAndVanishesAtZero() {
        Day day = Day.of(new Session(INTERVAL, 180));
        List<OptionalDouble> daily = blocks(DAILY, Task.INTERVAL, day, day);
        assertThat(blocks(DAILY.withDecay(0), Task.INTERVAL, day, day)).isEqualTo(daily);
        assertThat(blocks(DAILY.withDecay(1e-13), Task.INTERVAL, day, day)).isEqualTo(daily);
        List<OptionalDouble> decayed = blocks(DAILY.withDecay(0.05), Task.INTERVAL, day, day);
        assertThat(decayed.subList(0, 3)).isEqualTo(daily.subList(0, 3));
        assertThat(decayed).isNotEqualTo(daily);
    }

    @Test
    void aNapIsANightAndRestChangesNothing() {
        AuditoryModel model = DAILY.withDecay(0.01);
        Day half = Day.of(new Session(INTERVAL, 180));
        assertThat(blocks(model, Task.INTERVAL, new Day(List.of(new Session(INTERVAL, 360)), List.of(180))))
                .isEqualTo(blocks(model, Task.INTERVAL, half, Day.of(), half));
    }

    @Test
    void aNapAfterEveryTrialIsTheIdealModel() {
        List<Session> sessions = List.of(new Session(INTERVAL, 180));
        assertThat(blocks(
                        DAILY,
                        Task.INTERVAL,
                        new Day(sessions, IntStream.range(1, 180).boxed().toList())))
                .isEqualTo(
                        blocks(DAILY.withLearning(Learning.EVERY_TRIAL), Task.INTERVAL, new Day(sessions, List.of())));
    }

    @Test
    void twoTasksOnOneDayShareNothing() {
        Day alone = Day.of(new Session(FREQUENCY, 120));
        Day both = Day.of(new Session(INTERVAL, 70), new Session(FREQUENCY, 120));
        assertThat(blocks(DAILY, Task.FREQUENCY, both, both))
                .hasSize(4)
                .isEqualTo(blocks(DAILY, Task.FREQUENCY, alone, alone));
    }

    @Test
    void intervalLearningTransfersToANearPitchButNotToAFarInterval() {
        Day training = Day.of(new Session(INTERVAL, 1800));
        double[] tests = List.of(new Pips(1000, 100, 15), new Pips(1020, 100, 15), new Pips(1000, 400, 15)).stream()
                .map(standard -> new Session(
                        new Discrimination(
                                new PipFamily(Task.INTERVAL, standard, false), INTERVAL.track(), TrialForm.USUAL),
                        300))
                .mapToDouble(test ->
                        curve(DAILY, new Schedule(List.of(INTERVAL), List.of(training, Day.of(test))), 8)[1])
                .toArray();
        assertThat(tests[1]).isLessThan(1.5 * tests[0]);
        assertThat(tests[2]).isGreaterThan(4 * tests[0]);
    }

    @Test
    void withNoNoiseATrackSitsAtItsSmallestStep() {
        assertThat(curve(AuditoryModel.daily(0, 0, 360, 0), Schedule.of(INTERVAL, 360, 2), 2)[1])
                .isBetween(0.0, 2.0);
    }

    @Test
    void threadsChangeNothing() {
        Schedule schedule = Schedule.of(INTERVAL, 100, 2);
        assertThat(AuditorySimulation.of(FrontEnd.standard(), 1, Workers.of(3)).run(DAILY, schedule, "", 5))
                .isEqualTo(SIMULATION.run(DAILY, schedule, "", 5));
    }

    @Test
    void refusesADecayOutsideItsRange() {
        for (double decay : new double[] {-0.1, 1.1, Double.NaN}) {
            assertThatThrownBy(() -> DAILY.withDecay(decay)).hasMessageContaining("decay must be from 0 to 1");
        }
    }
}
