package dev.limen.study.files.internal;

import dev.limen.InvalidInputException;
import dev.limen.internal.ParameterNames;
import dev.limen.study.files.Table;
import dev.limen.study.files.TableColumn;
import java.util.List;
import java.util.stream.Stream;

/**
 * Every table that Limen writes, with its columns. A test holds docs/reference/tables.md to this list.
 *
 * <p>A column is written {@code name} for text, {@code name:integer}, {@code name:number}, or {@code name:UNIT} for a
 * number in that unit. After a number, {@code ~} adds the columns {@code lower} and {@code upper} for its interval, and
 * {@code +} adds {@code name_lower} and {@code name_upper}. A {@code *} stands for the user's own columns.
 */
public enum ResultTable {
    PERFORMANCE(
            "performance",
            Part.OBSERVER + "feature trial:integer pc:proportion se:proportion n:integer" + Part.SHOWING),
    WEIGHTS(
            "weights",
            Part.OBSERVER + "feature trial:integer weighted_feature weight:proportion se:proportion" + Part.SHOWING),
    CHOICES(
            "choices",
            Part.OBSERVER + "feature trial:integer response_feature proportion:proportion se:proportion"
                    + Part.SHOWING),
    CONFUSION(
            "confusion",
            Part.OBSERVER + "feature identity response_feature response_identity count:integer proportion:proportion"
                    + Part.SHOWING),
    FIXATIONS("fixations", "observer mask feature x:pixels y:pixels" + Part.SHOWING),
    VISUAL_TRIALS("trials", Part.VISUAL_TRIAL + "*"),

    EXPERIMENT_TRIALS(
            "trials",
            Part.VISUAL_TRIAL
                    + "fixation stimuli phase exemplar:integer noise_pixel:integer track:integer pair:integer "
                    + "pass:integer noise_seed present:integer interval:integer response:integer correct:integer"),
    SIMULATED_CURVES("curves", Part.GROUP_DAY + Part.SESSION_END),
    SUBJECTS(
            "subjects",
            "model task trials_per_day:integer subject day:integer threshold:task_unit bound unit " + "condition phase "
                    + Part.SESSION_END),
    TRACKS("tracks", "model condition subject trial:integer delta:task_unit correct:integer reversal:integer"),
    AUDITORY_TRIALS("trials", Part.AUDITORY_TRIAL + "correct:integer condition model"),

    THRESHOLDS(
            "thresholds",
            "observer mask feature trial:integer pc:proportion contrast:number energy_over_noise:number "
                    + "contrast_se:number energy_deg2_s:deg^2_s note" + Part.SHOWING + " efficiency:number"),
    TRACK("track", "trial:integer level:level_unit correct:integer next_level:level_unit threshold:level_unit track"),
    TRACK_ACCURACY(
            "accuracy",
            "track trials:integer runs:integer stopped:integer without_threshold:integer pc:proportion "
                    + "true_threshold:level_unit median:level_unit~ bias_db:dB bias_se_db:dB sd_db:dB rms_db:dB"),
    VISUAL_STIMULI(
            "stimuli",
            "file feature identity mask contrast:number clipped:proportion" + Part.SHOWING + " exemplar:integer"),
    INFORMATION("information", "feature mask rms_distance:grey_levels share_hidden:proportion stimuli"),
    AUDITORY_STIMULI("stimuli", "file kind task delta:task_unit unit frequency_hz:Hz interval_ms:ms pip_ms:ms"),
    PROFILE("profile", "channel:integer frequency:Hz mean:number"),
    INTERVALS("intervals", "bin:integer lag_ms:ms value:number"),

    EFFICIENCY(
            "efficiency",
            Part.ofParticipant("feature trial:integer n:integer pc:proportion efficiency:number~ pc_lower:proportion "
                    + "pc_upper:proportion threshold_energy:number+ threshold_deg2_s:deg^2_s+")),
    CHANGE("change", Part.ofParticipant("feature change:number~ relative_change:number+ verdict")),
    BIAS(
            "bias",
            Part.ofParticipant("feature trial:integer bias:number~ over_selection:number ideal_over_selection:number")),
    SIGNATURES("signatures", Part.ofParticipant("signature gain_ratio:number~ early_gain_ratio:number+")),
    TESTS("tests", Part.ofParticipant("test feature trial:integer versus difference:number p:number")),
    GROUP("group", Part.ofParticipant("measure feature trial:integer people:integer mean:number~")),
    THRESHOLD_EFFICIENCY(
            "threshold_efficiency",
            "subject mask * noise_sd:grey_levels pc:proportion efficiency:number~ contrast:number+ "
                    + "energy:grey_levels^2+ ideal_energy:grey_levels^2 energy_over_noise:number "
                    + "ideal_energy_over_noise:number beta:number lapse:proportion p_fit:number note"),
    EQUIVALENT_NOISE("equivalent_noise", "subject mask * noise_sd:grey_levels~ efficiency:number+ note"),
    DETECTION(
            "detection",
            Part.ofParticipant(
                    "d_prime:number+ criterion:number+ efficiency:number~ n:integer pc:proportion "
                            + "hits:integer misses:integer false_alarms:integer correct_rejections:integer roc_area:proportion+")),
    DETECTION_THRESHOLDS(
            "detection_thresholds",
            "subject mask * session n:integer d_prime:number threshold:number+ criterion:number+ efficiency:number~ "
                    + "exponent:number noise_sd:grey_levels note"),
    ROC("roc", Part.ofParticipant("rating:integer hit_rate:proportion false_alarm_rate:proportion")),
    DOUBLE_PASS(
            "double_pass",
            Part.ofParticipant("session pairs:integer agreement:proportion+ pc:proportion+ noise_ratio:number~")),
    VISUAL_SESSIONS(
            "sessions",
            Part.ofParticipant("session:session people:integer n:integer pc:proportion efficiency:number~ "
                    + "threshold:number+ rms_contrast:Weber_contrast+ energy_deg2_s:deg^2_s+")),
    SESSION_CHANGE(
            "session_change",
            Part.ofParticipant("measure first_session:session last_session:session people:integer ratio:number~ "
                    + "p:number verdict")),
    VISUAL_PARAMETERS("parameters", Part.ofParticipant("model parameter value:number~")),
    PREDICTIONS(
            "predictions",
            Part.ofParticipant("model feature trial:integer n:integer pc:proportion predicted:proportion~")),
    FOVEA_PARAMETERS("fovea", "subject observer parameter value:number~ p_fit:number note"),
    FIXATION_SCORES(
            "fixation_scores", "subject observer fixation feature n:integer pc:proportion~ predicted:proportion"),
    VISUAL_COMPARISON(
            "comparison",
            Part.ofParticipant("model verdict rms_error:proportion log_likelihood:number versus_best:number~")),

    TEMPLATE_MODEL("ptm", "subject mask * session:session parameter value:number~ note"),
    TEMPLATE_FORMS("comparison", "subject mask * changes log_bayes_factor:number probability:proportion verdict"),
    NOISE_THRESHOLDS(
            "noise_thresholds",
            "subject mask * session:session noise_sd:grey_levels pc:proportion n:integer threshold:number~ "
                    + "fitted:number+ note"),
    BLOCKS(
            "blocks",
            "subject task day:integer block:integer threshold:task_unit bound unit condition phase "
                    + "trials:integer reversals:integer pc:proportion note"),
    MEASURED_CURVES("curves", Part.GROUP_DAY + "sd:task_unit note"),
    AUDITORY_LEARNING(
            "learning",
            "condition task level subject n:integer bounds:integer first_day:integer last_day:integer "
                    + "change:task_unit~ unit f:number df:number error_df:number p:number epsilon:number "
                    + "corrected_p:number verdict note"),
    SCHEDULES(
            "schedules",
            "task condition versus n:integer versus_n:integer bounds:integer first_day:integer "
                    + "last_day:integer difference:task_unit~ unit verdict note"),

    AUDITORY_PARAMETERS("parameters", "model parameter value:number~ best:number note"),
    PROFILES("profiles", "model parameter value:number excess_deviance:number"),
    AUDITORY_COMPARISON(
            "comparison",
            "model parameters:integer deviance:number dispersion:number aic:number behind_best:number " + "verdict"),
    OBSERVED(
            "observed",
            "condition task day:integer threshold:task_unit bound sd:task_unit n:integer unit fitted:integer"),
    ERRORS(
            "errors",
            "model task trials_per_day:integer condition days mse:task_unit^2 se:task_unit^2 "
                    + "mse_of_mean:task_unit^2 n_days:integer n:integer"),
    ANOVA(
            "anova",
            "effect sum_of_squares:number error_sum_of_squares:number df:number error_df:number f:number "
                    + "p:number epsilon:number p_corrected:number"),
    TUKEY("tukey", "effect first second difference:number~ p:number"),

    FUNCTIONS(
            "psychometric",
            "* location:axis_unit scale:axis_unit guess:proportion lapse:proportion threshold:level_unit~"
                    + " deviance:number p_fit:number n:integer location_lower:axis_unit location_upper:axis_unit "
                    + "scale_lower:axis_unit scale_upper:axis_unit width:axis_unit+ note estimate"),
    POINTS("points", "* level:level_unit n:integer proportion:proportion fitted:proportion"),
    LEARNING_CURVES(
            "learning",
            "* first:level_unit+ last:level_unit+ ratio:number+ verdict half_life:time_unit+ "
                    + "asymptote:level_unit+ lapse:proportion deviance:number note change:level_unit+ movement"),
    LEARNING_PATHS("curves", "* time:time_unit threshold:level_unit~"),
    PERIODS("periods", "* time:time_unit threshold:level_unit~ n:integer"),

    AS_READ("table", "*"),

    GROUP_CHANGE(
            "change",
            "* change:number~ p:number people:integer verdict ratio:number+ " + Part.ENDS
                    + "bounds:integer better note"),
    SESSIONS("sessions", "* subject time:session value:number~ n:integer bound d_prime:number+ date"),
    MEAN_CURVES("curves", "* time:session mean:number~ people:integer bounds:integer note"),
    DIFFERENCES(
            "differences",
            "* column level versus difference:number~ p:number specificity:number+ people:integer versus_people:integer "
                    + Part.ENDS + "note"),
    PEOPLE("people", "* subject change:number~ verdict ratio:number+ " + Part.ENDS + "sessions:integer note"),
    SESSION_ANOVA(
            "anova",
            "* effect df:number error_df:number f:number p:number epsilon:number corrected_p:number "
                    + "partial_eta_squared:number people:integer sessions:integer note"),
    CURVE_FITS(
            "fits",
            "* form subject rate:number~ half_time:time_unit+ start:number+ end:number+ asymptote:number+ better_form "
                    + "evidence:number note"),
    GAINS("gains", "* when change:number~ p:number people:integer verdict note"),
    STAIRCASES(
            "blocks",
            "* subject time:session staircase threshold:level_unit trials:integer reversals:integer pc:proportion note"),

    RECORDED_VISUAL_TRIALS(
            "trials",
            Part.VISUAL_TRIAL
                    + "fixation track:integer stimuli phase exemplar:integer noise_pixel:integer pair:integer pass:integer "
                    + "present:integer interval:integer response:integer rating:integer "
                    + "noise_seed frame_ms:ms dropped_frames:number pixel_scale:number "
                    + Part.ANSWER),
    RECORDED_AUDITORY_TRIALS(
            "trials",
            Part.AUDITORY_TRIAL + "condition target:integer response:integer sample_rate:Hz level_db:dB "
                    + Part.ANSWER),
    PARTICIPANTS(
            "participants",
            "subject condition answered:integer planned:integer session:integer sessions:integer " + "flagged:integer"),
    EVENTS("events", "subject session:integer event value:number at"),
    REPLAY(
            "replay",
            "subject session:integer block:integer trial:integer feature identity mask contrast:number "
                    + "response_feature response_identity correct:integer ideal_feature ideal_identity "
                    + "ideal_correct:integer agrees:integer note" + Part.SHOWING),
    OBSERVER_REPLAY(
            "observer_replay",
            "subject session:integer block:integer trial:integer observer observer_feature observer_identity "
                    + "observer_correct:integer agrees:integer"),
    AGREEMENT(
            "agreement",
            "subject mask feature trial n:integer pc:proportion ideal_pc:proportion agreement:proportion "
                    + "expected:proportion kappa:number+ note" + Part.SHOWING),
    CLASSIFICATION(
            "classification",
            "subject mask observer response_feature response_identity file note stimuli session n:integer correlation:number z:number p:number numbers"),

    VISUAL_SWEEP("sweep", "* " + PERFORMANCE.declaration),
    BEST_FIXATIONS(
            "best_fixations",
            "* " + Part.OBSERVER + "feature x:pixels y:pixels pc:proportion se:proportion worst_pc:proportion "
                    + "near_best:proportion note" + Part.SHOWING),
    AUDITORY_SWEEP("sweep", "* " + SIMULATED_CURVES.declaration),
    VISUAL_POWER(
            "power", "observer contrast:number recommended:integer blocks:integer " + Part.POWER + "effect:number"),
    TEMPLATE_POWER("power", "observer finding blocks:integer " + Part.POWER),
    CONTRASTS(
            "contrasts",
            "observer contrast:number first_pc:proportion last_pc:proportion gain:proportion " + "recommended:integer"),
    AUDITORY_POWER(
            "power",
            "model task unit condition versus days:integer " + Part.POWER
                    + "effect:task_unit blocks:number versus_blocks:number"),

    CLAIMS("claims", "claim paper measured verdict"),
    PAPER_GAZE("gaze", "falloff_factor:integer gaze first:number last:number relative_change:number"),
    PAPER_PARTICIPANTS("participants", "subject updates feature prior:proportion internal_noise_sd:grey_levels"),
    PAPER_ERRORS(
            "table1",
            "model condition mse_days_1_and_6:task_unit^2 se:task_unit^2 "
                    + "paper_mse_days_1_to_6:task_unit^2 paper_se:task_unit^2"),
    OPEN_CHOICES(
            "choices",
            "settings interval_360_day_1:ms interval_360_day_6:ms advantage_of_900:ms advantage_se:ms "
                    + "frequency_360_day_1:Hz frequency_360_day_6:Hz"),
    RECOVERY(
            "recovery",
            "simulated_people model behind_best:number preferred:integer parameter true_value:number "
                    + "value:number~ note");

    /** Runs of columns that several tables have. */
    private static final class Part {
        static final String OBSERVER = "observer contrast:number mask ";
        static final String SHOWING = " noise_sd:grey_levels stimuli";
        static final String VISUAL_TRIAL =
                "subject session:integer block:integer trial:integer feature identity response_feature "
                        + "response_identity mask contrast:number noise_sd:grey_levels ";
        static final String AUDITORY_TRIAL = "subject task day:integer block:integer trial:integer delta:task_unit ";
        static final String GROUP_DAY =
                "model task trials_per_day:integer day:integer threshold:task_unit bound se:task_unit "
                        + "n:integer bounds:integer unit condition phase ";
        static final String SESSION_END = "pc:proportion blocks:integer blocks_without_threshold:integer note";
        static final String ANSWER = "correct:integer flags duration_ms:ms response_ms:ms answered_at";
        static final String ENDS = "first_time:session last_time:session ";
        static final String POWER = "people:integer power:proportion~ experiments:integer untestable:proportion ";

        static String ofParticipant(String columns) {
            return "subject mask * " + columns + " contrast:number noise_sd:grey_levels note";
        }
    }

    /** A column in these units is there only if the study describes its display. */
    private static final List<String> PHYSICAL = List.of("deg^2 s", "Weber contrast");

    private final String stem;
    private final String declaration;

    ResultTable(String stem, String declaration) {
        this.stem = stem;
        this.declaration = declaration;
    }

    public String fileName() {
        return stem + ".csv";
    }

    /** The columns, with the user's own in their place. */
    public List<TableColumn> columns(List<TableColumn> own) {
        return Stream.of(declaration.split(" "))
                .flatMap(word -> word.equals("*") ? own.stream() : parse(word))
                .toList();
    }

    /** The names of the columns that are not the user's own. */
    public List<String> names() {
        return columns(List.of()).stream().map(TableColumn::name).toList();
    }

    private static Stream<TableColumn> parse(String word) {
        int colon = word.indexOf(':');
        if (colon < 0) {
            return Stream.of(text(word));
        }
        String name = word.substring(0, colon);
        String kind = word.substring(colon + 1).replace("~", "").replace("+", "");
        TableColumn.Type type = kind.equals("integer") ? TableColumn.Type.INTEGER : TableColumn.Type.NUMBER;
        String unit = kind.equals(type.label()) ? "" : kind.replace('_', ' ');
        Stream<String> names = word.endsWith("~")
                ? Stream.of(name, "lower", "upper")
                : word.endsWith("+") ? Stream.of(name, name + "_lower", name + "_upper") : Stream.of(name);
        return names.map(each -> new TableColumn(each, type, unit));
    }

    /** Starts the table. Each row is checked against the columns. */
    public Table.Builder start() {
        return start(List.of());
    }

    /**
     * The same, with the user's columns that keep conditions apart.
     *
     * @throws InvalidInputException if one of them has the name of another column
     */
    public Table.Builder start(List<String> by) {
        return start(by, true);
    }

    /**
     * The same, without the columns of physical energy unless the study has a display.
     *
     * @throws InvalidInputException if one of the user's columns has the name of another column
     */
    public Table.Builder start(List<String> by, boolean hasDisplay) {
        return start(by, hasDisplay, false);
    }

    /** The same as {@link #start(List)}, with the columns of sessions as text if they have labels such as pre and post. */
    public Table.Builder startOverTime(List<String> by, boolean labelled) {
        return start(by, true, labelled);
    }

    private static TableColumn text(String name) {
        return new TableColumn(name, TableColumn.Type.TEXT, "");
    }

    /** With both of those choices. */
    public Table.Builder start(List<String> by, boolean hasDisplay, boolean labelled) {
        List<TableColumn> all = columns(by.stream().map(ResultTable::text).toList()).stream()
                .filter(column -> hasDisplay || !PHYSICAL.contains(column.unit()))
                .map(column -> labelled && column.unit().equals("session") ? text(column.name()) : column)
                .toList();
        for (String name : by) {
            if (all.stream().filter(column -> column.name().equals(name)).count() > 1) {
                throw new InvalidInputException(ParameterNames.parameter("by") + " " + name + ": " + fileName()
                        + " would have two columns of that name; rename yours, or name it once");
            }
        }
        return new Table.Builder(stem, all, true);
    }
}
