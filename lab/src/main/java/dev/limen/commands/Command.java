package dev.limen.commands;

import static dev.limen.commands.CommandParameter.Need.POSITIONAL;
import static dev.limen.commands.CommandParameter.Need.REQUIRED;
import static dev.limen.commands.CommandParameter.Shape.COMMA_LIST;
import static dev.limen.commands.CommandParameter.Shape.LIST;
import static dev.limen.commands.CommandParameter.Shape.MAP;
import static dev.limen.commands.CommandParameter.column;
import static dev.limen.commands.CommandParameter.columns;
import static dev.limen.commands.CommandParameter.data;
import static dev.limen.commands.CommandParameter.flag;
import static dev.limen.commands.CommandParameter.value;

import dev.limen.psychophysics.Movement;
import dev.limen.psychophysics.PsychometricFit.Shared;
import dev.limen.psychophysics.Sigmoid;
import dev.limen.study.files.sound.SoundFiles;
import dev.limen.study.learning.Learned;
import dev.limen.study.learning.ReversalThresholds.Average;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The commands that give results. This is the one list of their parameters: the command line is made from it. */
@SuppressWarnings("ImmutableEnumChecker")
public enum Command {
    SIMULATE(
            "Run the study's model observers or listeners.",
            List.of(Common.STUDY),
            value(
                    "participants",
                    Integer.class,
                    "N",
                    "Also write trials.csv, with N simulated participants of each observer or condition, for analyze and fit."),
            value("blocks_each", Integer.class, "N", "Their blocks in each condition (default: 2500)."),
            flag(
                    "follow_experiment",
                    "They go through [experiment] instead, as people do (the default with phases, or a template learner).")),
    THRESHOLD(
            "Find the contrast and energy that each observer needs for a score.",
            List.of(Common.STUDY),
            value("pc", Double.class, "P", "The proportion correct, such as 0.75.")
                    .as(REQUIRED)),
    STIMULI("Write the templates and sample trials as PNG, or the sounds as WAV.", List.of(Common.STUDY)),
    TRACK(
            "Step the study's staircase or QUEST+ through given answers, or simulate its bias and spread.",
            List.of(Common.STUDY),
            value("answers", Integer.class, "A", "1 for each right answer and 0 for each wrong one, such as 1,1,0.")
                    .as(COMMA_LIST),
            value("task", String.class, "NAME", "Auditory: only this task (default: each of the study's)."),
            value(
                    "threshold",
                    Double.class,
                    "T",
                    "The simulated person's level at the rule's proportion correct (default: from the rule's range)."),
            value("slope", Double.class, "B", "That person's Weibull slope, beta (default: 2)."),
            value("lapse", Double.class, "L", "1 less that person's upper asymptote (default: 0.02)."),
            value("runs", Integer.class, "N", "Tracks to simulate (default: 1000).")),
    SPECTROGRAM(
            "A sound's auditory spectrogram, and the learner's features of it.",
            List.of(),
            value("sound", Path.class, "SOUND", "A WAV file of up to " + SoundFiles.MOST_MINUTES + " minutes.")
                    .as(POSITIONAL),
            value("bins", Integer.class, "N", "Interval features, from 2 to 1000 (default: 100)."),
            flag("hair_cell", "Add the hair cells' compression and low-pass filter.")),
    ANALYZE(
            "Measure participants' efficiency, bias and learning against the ideal observer,"
                    + " or listeners' daily thresholds and learning.",
            List.of(Common.DATA, Common.TABLES, Common.STUDY),
            value(
                    "pc",
                    Double.class,
                    "P",
                    "For trials at varying contrast, the proportion correct at threshold (default: midway from chance to 1).")),
    FIT(
            "Fit the study's models to participants, and compare the models.",
            List.of(Common.DATA, Common.TABLES, Common.STUDY)),
    PSYCHOMETRIC(
            "Fit psychometric functions or learning curves to any table of trials.",
            List.of(Common.FUNCTION, Common.TABLES),
            data("Tables of trials or counts, or folders of them."),
            column("level", "The stimulus level.").as(REQUIRED),
            columns("by", "Fit each combination of these apart."),
            flag("pool", "Fit several people's trials as one person's."),
            flag("log", "Fit on log10 of the level; location and scale are then in those units."),
            value("share", Shared.class, "NAME", "Fit one value for all groups: scale, lapse or both.")
                    .as(COMMA_LIST),
            column("over", "Fit a learning curve over this trial, day, date or label."),
            value("order", String.class, "LABEL", "The labels in `over`, from first to last, such as pre,post.")
                    .as(COMMA_LIST),
            value("resamples", Integer.class, "N", "Draws behind each interval (default: 2000).")),
    LEARNING(
            "Find whether people learned over sessions, and whether that transferred. It needs no study file.",
            List.of(Common.FUNCTION, Common.TABLES),
            data("Tables of thresholds or trials, or folders of them."),
            column("over", "The session: a number, a date or a label.").as(REQUIRED),
            value(
                            "order",
                            String.class,
                            "LABEL",
                            "The labels in `over`, from first to last, such as pre,post. \"pre*\" gathers all that start so.")
                    .as(COMMA_LIST),
            value("bin", Integer.class, "N", "Take N numbers of `over` at a time as one session, such as 50 trials."),
            columns("by", "Conditions within people."),
            columns("between", "Groups of people. One name in two groups is two people."),
            value("trained", String.class, "VALUE", "The trained condition (default: the one with the most sessions)."),
            value(
                    "better",
                    Learned.Better.class,
                    "WAY",
                    "lower or higher (default: lower thresholds, and higher scores)."),
            flag("log", "Work in log10 of the threshold, so that means are geometric and changes are ratios."),
            column("threshold", "Thresholds, one or many in a session."),
            column("level", "The stimulus level. With `response`, each session gets a psychometric function."),
            columns("track", "Use reversals instead. These tell a session's staircases apart, such as block,label."),
            value(
                    "reversals",
                    Integer.class,
                    "N",
                    "Average each staircase's last N reversals (default: all but the first three or four)."),
            value(
                    "average",
                    Average.class,
                    "MEAN",
                    "Of reversals: arithmetic or geometric (default: geometric with `log`, or if the steps are ratios)."),
            column("stimulus", "For d' with one stimulus in a trial: which of two it was."),
            flag("d_prime", "Analyse d' in place of the proportion correct. It needs `afc` or `stimulus`.")),
    TABLE(
            "Show tables as Limen reads them, to check the options before a fit.",
            List.of(Common.TABLES),
            data("Tables, or folders of them."),
            columns("select", "Show only these, and find the header by them as a fit would.")),
    EXPORT(
            "Write a database's trials as tables, and replay the ideal observer on their images.",
            List.of(),
            value("database", Path.class, "FILE", "A database of limen serve, which may still be running.")
                    .as(POSITIONAL),
            flag("without_flagged", "Blank the responses of flagged visual trials, so that they are left out."),
            value("observers", Path.class, "STUDY", "Also replay this study's observers, which may come from jars."),
            flag("noise", "Also write each visual trial's noise, as it was shown, to noise.npy."),
            flag("no_replay", "Leave out the replay, the agreement and the classification images.")),
    SWEEP(
            "Simulate the study at every combination of some keys' values.",
            List.of(Common.STUDY),
            value(
                            "vary",
                            String.class,
                            "KEY=A,B,C",
                            "A study key and its values, which may be ranges: 1..6, 0.1..0.5:0.1 with a step, or"
                                    + " 0.01..1:log9 for nine in equal ratios. May be repeated.")
                    .as(LIST)
                    .as(REQUIRED)),
    POWER(
            "Find how many people and blocks it takes to see an effect.",
            List.of(Common.STUDY),
            value(
                            "observer",
                            String.class,
                            "NAME",
                            "The study's observer or model that stands for the people (default: the first observer"
                                    + " whose efficiency can change, or the first model).")
                    .alsoNamed("model"),
            value(
                            "people",
                            Integer.class,
                            "N",
                            "Sizes of group to try (default: 1,3,5,10; template_model, 1,2,4; auditory, 4,6,8,12 in each condition).")
                    .as(COMMA_LIST),
            value(
                            "blocks",
                            Integer.class,
                            "N",
                            "Visual: numbers of blocks to try for each person (default: 100,250,500,1000,2500). For a"
                                    + " template_model observer, in a session (default: as planned, and half).")
                    .as(COMMA_LIST),
            value(
                    "experiments",
                    Integer.class,
                    "N",
                    "Experiments to simulate (default: 200; auditory or template_model, 100)."),
            value(
                    "spread",
                    Double.class,
                    "SD",
                    "How much people differ: the SD of the natural log of their noise. Their learning and their"
                            + " days vary in proportion (default: 0.1, as in real people; 0 makes them alike).")),
    REPRODUCE(
            "Reproduce a paper, figure by figure, and test its claims.",
            List.of(),
            value(
                            "paper",
                            String.class,
                            "PAPER",
                            "faces: Peterson, Abbey & Eckstein 2009. auditory: Little & Pardo 2010.")
                    .as(POSITIONAL),
            value("seed", Long.class, "N", "The seed (default: 1)."),
            value(
                    "trials",
                    Long.class,
                    "N",
                    "For faces: simulated trials behind each point of a model (default: 1000000)."),
            value(
                            "set",
                            String.class,
                            "KEY=VALUE",
                            "For auditory: fit.listeners=N (500), design.subjects=N (30) or a key of [stimuli], [front_end] or [track].")
                    .as(LIST));

    /** The papers that {@link #REPRODUCE} knows. */
    public static final List<String> PAPERS = List.of("faces", "auditory");

    /** The parameters that several commands have. */
    private static final class Common {
        static final List<CommandParameter> STUDY = List.of(
                value("study", Path.class, "STUDY", "The study file (TOML).").as(POSITIONAL),
                value("seed", Long.class, "N", "Use this seed in place of the study's."),
                value(
                                "set",
                                String.class,
                                "KEY=VALUE",
                                "Override a study key, such as stimuli.contrast=0.2. May be repeated.")
                        .as(LIST));
        static final List<CommandParameter> DATA = List.of(
                data("Tables of trials, or of daily thresholds for an auditory study, or folders of them."),
                value("by", String.class, "COLUMN", "Further condition columns to keep apart, such as fixation.")
                        .as(COMMA_LIST),
                value("order", String.class, "LABEL", "The labels of days or sessions, in order, such as pre,post.")
                        .as(COMMA_LIST),
                value(
                        "lapse",
                        Double.class,
                        "L",
                        "The share of visual trials that are answered at random (default: anything from 0 to 0.05)."));
        static final List<CommandParameter> FUNCTION = List.of(
                column("incorrect", "The number of wrong answers in each row."),
                value("yes", String.class, "VALUE", "The response that counts as 1, such as a key."),
                flag("keep_missed", "Count a trial with no answer as it was scored."),
                value("sigmoid", Sigmoid.class, "NAME", "normal (the default), logistic, weibull or gumbel."),
                flag("abs", "Drop the level's sign."),
                value("afc", Integer.class, "M", "The number of alternatives: the guess rate is 1/M."),
                value("guess", Double.class, "G", "The lower asymptote (default: fitted, up to 0.5)."),
                value("lapse", Double.class, "L", "1 less the upper asymptote (default: fitted, up to 0.1)."),
                value("scale", Double.class, "S", "Fix the scale, and so the slope; for weibull, beta."),
                value("pc", Double.class, "P", "The proportion at threshold (default: between the asymptotes)."),
                value(
                        "movement",
                        Movement.class,
                        "WAY",
                        "With `over`: shift, stretch or limen (default: the one that suits the data)."),
                value("seed", Long.class, "N", "The seed of the draws (default: 1)."));
        static final List<CommandParameter> TABLES = List.of(
                value(
                                "column",
                                String.class,
                                "NAME=COL",
                                "Read a column under another name, such as subject=participant. May be repeated; columns with one NAME are merged.")
                        .as(MAP),
                value(
                                "where",
                                String.class,
                                "TEST",
                                "Keep only the rows with COL=VALUE or COL!=VALUE, or with <, <=, > or >= a number. May be repeated.")
                        .as(LIST),
                value(
                                "sheet",
                                String.class,
                                "NAME",
                                "A sheet of a workbook, or variable of a MAT file, to read. May be repeated; \"*\" reads all.")
                        .as(LIST),
                value(
                                "from_name",
                                String.class,
                                "PATTERN",
                                "Take columns from file and folder names, such as \"{subject}/day{day}_*\".")
                        .as(LIST)
                        .alsoNamed("subject_from_name"),
                value("constant", String.class, "NAME=VALUE", "Add a column with one value. May be repeated.")
                        .as(MAP),
                flag("no_header", "The tables have no header: their columns are 1, 2, 3 and so on."),
                flag("row_names", "Each row starts with a name that has no cell in the header, as R writes it."),
                columns(
                        "stack",
                        "Make a row of each cell of these, with the columns name and value. FIRST..LAST, \"p*\" and '!COL' (all but) give many."),
                column(
                                "response",
                                "With `key`, the answer given. Without, for psychometric and learning: 1 or 0, true or false, or a count.")
                        .alsoNamed("correct"),
                column("key", "The right answer: a trial is correct when `response` equals it."),
                column("proportion", "The proportion correct, of `total` trials."),
                column("total", "The number of trials in each row."));
        static final List<CommandParameter> OUTPUT = List.of(
                value(
                        "out",
                        Path.class,
                        "DIR",
                        "Folder for the results (default: NAME-results/COMMAND, beside the study NAME.toml if there is one)."),
                flag("no_report", "Write the tables and run.json, without report.html and figures."));
    }

    private final String description;
    private final List<CommandParameter> parameters;

    Command(String description, List<List<CommandParameter>> common, CommandParameter... own) {
        this.description = description;
        // Even --help runs this, so it avoids lambdas and a record's equals, whose first use is slow.
        List<CommandParameter> all = new ArrayList<>(List.of(own));
        for (List<CommandParameter> group : common) {
            for (CommandParameter parameter : group) {
                // A study comes before its data.
                all.add(parameter.name().equals("study") ? 0 : all.size(), parameter);
            }
        }
        all.addAll(Common.OUTPUT);
        parameters = List.copyOf(all);
    }

    /** Its name on the command line and in run.json. */
    public String label() {
        return CommandParameter.word(this);
    }

    /** What it does, in a sentence. */
    public String description() {
        return description;
    }

    /** Everything that a {@link Request} for it may be given. The positional ones are in their order. */
    public List<CommandParameter> parameters() {
        return parameters;
    }
}
