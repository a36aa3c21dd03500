package dev.limen.bench;

import dev.limen.Workers;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Task;
import dev.limen.hearing.sound.FrontEnd;
import java.util.Arrays;

/**
 * Times the decay model on six days of the interval task, through the public API, on one thread. Takes the trials a
 * day and the prior trials. Prints the seconds that a subject takes, once the features are cached.
 */
public final class AuditoryLearner {
    private static final int RUNS = 15;
    private static final int SUBJECTS = 10;

    private AuditoryLearner() {}

    public static void main(String[] args) {
        Schedule schedule = Schedule.of(Discrimination.of(Task.INTERVAL), Integer.parseInt(args[0]), 6);
        AuditoryModel model =
                AuditoryModel.daily(0.32, 0.069, Integer.parseInt(args[1]), 0).withDecay(0.004);
        AuditorySimulation simulation = AuditorySimulation.of(FrontEnd.standard(), 1, Workers.of(1));
        simulation.run(model, schedule, "warm-up", 5 * SUBJECTS);
        double[] seconds = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            simulation.run(model, schedule, "run " + run, SUBJECTS);
            seconds[run] = (System.nanoTime() - start) / 1e9 / SUBJECTS;
        }
        Arrays.sort(seconds);
        System.out.println(seconds[RUNS / 2]);
    }
}
