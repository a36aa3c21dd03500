package dev.limen.cli.calibration;

import dev.limen.Workers;
import dev.limen.cli.Run;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.hearing.Cohort;
import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Task;
import dev.limen.hearing.sound.FrontEnd;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code power} under its default spread: its false alarms, and its forecasts against what {@code analyze} finds. */
class PowerCalibration {
    private static final int FORECASTS = 800;
    private static final int EXPERIMENTS = 300;

    private static final int SIDE = 4;
    private static final double D_PRIME = 2;
    private static final double[] PRIORS = {0.05, 0.55, 0.35, 0.05};
    private static final int BLOCKS = 200;
    private static final int GROUP = 6;

    private static final int DAYS = 2;
    private static final int LISTENERS = 6;
    private static final int FEW = 120;
    private static final int MANY = 600;

    @TempDir
    private Path folder;

    private final Random random = new Random(1);

    /** Each template is one pixel of its own, so the evidence for each is an independent normal number. */
    private Path visualStudy() throws IOException {
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
            Files.writeString(
                    folder.resolve("f" + pixel / SIDE + "_i" + pixel % SIDE + ".pgm"),
                    "P2 4 4 255\n" + "128 ".repeat(pixel) + "228 " + "128 ".repeat(SIDE * SIDE - 1 - pixel));
        }
        return Files.writeString(folder.resolve("study.toml"), """
                paradigm = "opl"
                stimuli = { templates = "{feature}_{identity}.pgm", background = 128, contrast = 0.2, noise_sd = 10 }
                design.blocks = 200_000
                observers = [
                    { name = "biased", priors = { f0 = 0.05, f1 = 0.55, f2 = 0.35, f3 = 0.05 } },
                    { name = "steady", internal_noise_sd = 5 },
                ]
                """);
    }

    private Path auditoryStudy(int second) throws IOException {
        return Files.writeString(folder.resolve("study.toml"), """
                paradigm = "auditory"
                front_end.interval_bins = 20
                design.days = 2
                conditions = [
                    { name = "few", task = "interval", trials_per_day = 120 },
                    { name = "many", task = "interval", trials_per_day = [TRIALS, 120] },
                ]
                models = [{ name = "daily", n_t = 120, sigma_t = 0.15, sigma_f = 0.07 }]
                """.replace("TRIALS", "" + second));
    }

    private Path run(String command, Object... arguments) {
        Path out = folder.resolve(command);
        List<Object> words = new ArrayList<>(List.of(command, "--no-report", "--out", out));
        words.addAll(List.of(arguments));
        Run.ok(words.toArray());
        return out;
    }

    private Path power(Path study, Object... options) {
        List<Object> words = new ArrayList<>(List.of(study, "--experiments", FORECASTS));
        words.addAll(List.of(options));
        return run("power", words.toArray()).resolve("power.csv");
    }

    private static double percent(Path power, String column, String value, int people) throws IOException {
        return 100 * Run.number(power, "power", column, value, "people", "" + people);
    }

    /** The forecast is held to three standard errors of its difference from the share found. */
    private static void compare(Figures figures, String what, double forecast, long found, int sets) {
        double limit = 3 * Math.sqrt(forecast * (100 - forecast) * (1.0 / FORECASTS + 1.0 / sets));
        figures.percent("`power`, " + what + ": the forecast", FORECASTS, forecast, 15, 85);
        figures.percent(
                "`power`, " + what + ": found by `analyze`",
                sets,
                100.0 * (double) found / sets,
                forecast - limit,
                forecast + limit);
    }

    @Test
    void visualFalseAlarms() throws IOException {
        Path power = power(visualStudy(), "--observer=steady", "--people=1," + GROUP, "--blocks=" + BLOCKS);
        try (Figures figures = new Figures()) {
            figures.percent(
                    "`power`, one viewer, no change: false alarms",
                    FORECASTS,
                    percent(power, "contrast", "0.2", 1),
                    2.5,
                    7.5);
            figures.percent(
                    "`power`, six viewers, no change: false alarms",
                    FORECASTS,
                    percent(power, "contrast", "0.2", GROUP),
                    2.5,
                    7.5);
        }
    }

    @Test
    void auditoryFalseAlarms() throws IOException {
        Path power = power(auditoryStudy(FEW), "--people=" + LISTENERS);
        try (Figures figures = new Figures()) {
            figures.percent(
                    "`power`, six listeners a group, one schedule: false alarms",
                    FORECASTS,
                    percent(power, "days", "" + DAYS, LISTENERS),
                    // Bounds make the test of schedules conservative.
                    1.5,
                    7.5);
        }
    }

    @Test
    void visualForecasts() throws IOException {
        Path study = visualStudy();
        Path power = power(study, "--observer=biased", "--people=1," + GROUP, "--blocks=" + BLOCKS);
        Path trials = folder.resolve("trials.csv");
        try (Writer table = Files.newBufferedWriter(trials)) {
            table.write("experiment,subject,session,block,trial,feature,identity,response_identity,contrast\n");
            for (int person = 0; person < EXPERIMENTS * GROUP; person++) {
                view(person / GROUP + ",simulated-plain-" + person % GROUP, table);
            }
        }
        Path out = run("analyze", study, trials, "--by=experiment");
        long alone = Run.rows(out.resolve("tests.csv"), "test", "efficiency_change", "feature", "all").stream()
                .filter(row -> number(row, "p") <= 0.05 && number(row, "difference") > 0)
                .count();
        long groups = Run.rows(out.resolve("group.csv"), "measure", "change", "feature", "all").stream()
                .filter(PowerCalibration::excludesZero)
                .count();
        try (Figures figures = new Figures()) {
            compare(figures, "one viewer", percent(power, "contrast", "0.2", 1), alone, EXPERIMENTS * GROUP);
            compare(figures, "six viewers", percent(power, "contrast", "0.2", GROUP), groups, EXPERIMENTS);
        }
    }

    /** A Bayesian learner with uneven priors, a noise of its own, and a sensitivity that drifts through each block. */
    private void view(String person, Writer table) throws IOException {
        double level = 0.1 * random.nextGaussian();
        double drift = 0.11 * random.nextGaussian();
        for (int block = 1; block <= BLOCKS; block++) {
            int feature = random.nextInt(SIDE);
            double[] weights = PRIORS.clone();
            for (int trial = 1; trial <= 4; trial++) {
                double d = D_PRIME * Math.exp(level + drift * (trial - 2.5) / 3);
                int shown = random.nextInt(SIDE);
                int answer = 0;
                double[] sums = new double[SIDE];
                double[] updated = new double[SIDE];
                for (int i = 0; i < SIDE; i++) {
                    for (int f = 0; f < SIDE; f++) {
                        double evidence = random.nextGaussian() + (f == feature && i == shown ? d : 0);
                        double term = weights[f] * Math.exp(d * evidence);
                        sums[i] += term;
                        updated[f] += i == shown ? term : 0;
                    }
                    answer = sums[i] > sums[answer] ? i : answer;
                }
                weights = updated;
                // Twice the contrast of the model, so that even the keenest of them has an efficiency below 1.
                table.write(person + ",1," + block + "," + trial + ",f" + feature + ",i" + shown + ",i" + answer
                        + ",0.4\n");
            }
        }
    }

    /** The model is what the user asks about, so it plays the tracks. How its listeners differ is drawn here. */
    @Test
    void auditoryForecast() throws IOException {
        Path study = auditoryStudy(MANY);
        Path power = power(study, "--people=" + LISTENERS);
        AuditorySimulation simulation = AuditorySimulation.of(new FrontEnd(20, false), 2, Workers.of(1));
        long found = 0;
        for (int experiment = 0; experiment < EXPERIMENTS; experiment++) {
            StringBuilder table = new StringBuilder("subject,condition,task,trials_per_day,day,threshold\n");
            for (int person = 0; person < 2 * LISTENERS; person++) {
                listen(simulation, experiment + "-" + person, person < LISTENERS ? "few" : "many", table);
            }
            Path out = run("analyze", study, Files.writeString(folder.resolve("thresholds.csv"), table));
            found += excludesZero(Run.rows(out.resolve("schedules.csv")).get(0)) ? 1 : 0;
        }
        try (Figures figures = new Figures()) {
            compare(figures, "six listeners a group", percent(power, "days", "" + DAYS, LISTENERS), found, EXPERIMENTS);
        }
    }

    private void listen(AuditorySimulation simulation, String person, String condition, StringBuilder table) {
        double noise = Math.exp(0.1 * random.nextGaussian());
        double slope = 0.08 * random.nextGaussian();
        int trials = condition.equals("few") ? FEW : MANY;
        Discrimination task = Discrimination.of(Task.INTERVAL);
        List<Schedule.Day> days = List.of(
                Schedule.Day.of(new Schedule.Session(task, trials)), Schedule.Day.of(new Schedule.Session(task, FEW)));
        Cohort alone = simulation.run(
                AuditoryModel.daily(0.15 * noise, 0.07 * noise, 120, 0), new Schedule(List.of(task), days), person, 1);
        for (int day = 1; day <= DAYS; day++) {
            double threshold = alone.thresholds(Task.INTERVAL, day)[0]
                    * Math.pow(day, slope)
                    * Math.exp(0.07 * random.nextGaussian());
            if (!Double.isNaN(threshold)) {
                table.append(String.format(
                        Locale.ROOT,
                        "simulated-%s,%s,interval,%d,%d,%f%n",
                        person,
                        condition,
                        day == 1 ? trials : FEW,
                        day,
                        threshold));
            }
        }
    }

    private static boolean excludesZero(Map<String, String> row) {
        return number(row, "lower") > 0 || number(row, "upper") < 0;
    }

    private static double number(Map<String, String> row, String column) {
        String cell = row.getOrDefault(column, "no such column");
        return cell.isEmpty() ? Double.NaN : Double.parseDouble(cell);
    }
}
