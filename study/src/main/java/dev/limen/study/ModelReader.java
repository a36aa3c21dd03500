package dev.limen.study;

import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.AuditoryModel.Learning;
import dev.limen.hearing.AuditoryModel.Prior;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads an auditory study's {@code [[models]]}. */
final class ModelReader {
    /** Rough fits to the group means of Wright and Sabin (2007). */
    private static final AuditoryModel DAILY = AuditoryModel.daily(0.36, 0.084, 440, 940);

    /** The same. Those means do not determine the decay, which is only an example. */
    private static final AuditoryModel DECAY =
            AuditoryModel.daily(0.32, 0.069, 360, 565).withDecay(0.004);

    private ModelReader() {}

    static Map<String, AuditoryModel> read(Setting root) {
        Map<String, AuditoryModel> models = new LinkedHashMap<>();
        Setting list = root.require("models", "");
        list.elements()
                .forEach(entry -> entry.allowing(
                        "name",
                        "learns",
                        "sigma_t",
                        "sigma_f",
                        "n_t",
                        "n_f",
                        "decay",
                        "prior_scatter",
                        "prior_kappa",
                        "free",
                        "bounds"));
        list.byName("\"decay\", under [[models]]").forEach((name, entry) -> models.put(name, model(entry, name)));
        return models;
    }

    /** A model named "ideal" or "decay" gets that model's defaults. */
    private static AuditoryModel model(Setting entry, String name) {
        AuditoryModel usual = name.equalsIgnoreCase("decay") ? DECAY : DAILY;
        Learning learning = entry.get("learns", name.equalsIgnoreCase("ideal") ? "every_trial" : "overnight")
                .oneOf(Learning.class);
        double sigmaT = entry.get("sigma_t", usual.sigmaT()).atLeastZero();
        double sigmaF = entry.get("sigma_f", usual.sigmaF()).atLeastZero();
        int nT = entry.get("n_t", (long) usual.nT()).count(0, AuditoryModel.MAX_PRIOR_TRIALS);
        int nF = entry.get("n_f", (long) usual.nF()).count(0, AuditoryModel.MAX_PRIOR_TRIALS);
        Setting decay = entry.get("decay", usual.decay());
        double loss = decay.number();
        double scatter = entry.get("prior_scatter", Prior.USUAL.scatter()).aboveZero();
        double kappa = entry.get("prior_kappa", Prior.USUAL.kappa()).aboveZero();
        AuditoryModel model =
                entry.blame(() -> new AuditoryModel(learning, sigmaT, sigmaF, nT, nF, 0, new Prior(scatter, kappa)));
        return decay.blame(() -> model.withDecay(loss));
    }
}
