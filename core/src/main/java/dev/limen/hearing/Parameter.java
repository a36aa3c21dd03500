package dev.limen.hearing;

import java.util.Locale;
import java.util.Optional;

/** A parameter of an {@link AuditoryModel} that can be fitted. */
public enum Parameter {
    SIGMA_T,
    SIGMA_F,
    N_T,
    N_F,
    DECAY;

    /** Its name in a study file. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The cue of the tasks whose thresholds determine it. It is empty for the decay, which all tasks share. */
    public Optional<Task.Cue> cue() {
        return switch (this) {
            case SIGMA_T, N_T -> Optional.of(Task.Cue.INTERVAL);
            case SIGMA_F, N_F -> Optional.of(Task.Cue.FREQUENCY);
            case DECAY -> Optional.empty();
        };
    }

    /** Whether it is a number of prior trials. Those are whole numbers, and affect only the tasks of their own cue. */
    public boolean isCount() {
        return this == N_T || this == N_F;
    }

    /** Its value in a model. */
    public double of(AuditoryModel model) {
        return switch (this) {
            case SIGMA_T -> model.sigmaT();
            case SIGMA_F -> model.sigmaF();
            case N_T -> model.nT();
            case N_F -> model.nF();
            case DECAY -> model.decay();
        };
    }

    /**
     * A model with this parameter changed. A count is rounded.
     *
     * @throws dev.limen.InvalidInputException if the model cannot have this value
     */
    public AuditoryModel set(AuditoryModel model, double value) {
        return new AuditoryModel(
                model.learning(),
                this == SIGMA_T ? value : model.sigmaT(),
                this == SIGMA_F ? value : model.sigmaF(),
                this == N_T ? (int) Math.rint(value) : model.nT(),
                this == N_F ? (int) Math.rint(value) : model.nF(),
                this == DECAY ? value : model.decay(),
                model.prior());
    }
}
