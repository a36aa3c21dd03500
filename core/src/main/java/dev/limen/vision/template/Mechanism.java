package dev.limen.vision.template;

import java.util.Locale;

/** What learning may change: the model's factors A_a, A_f and A_m. */
public enum Mechanism {
    ADDITIVE,
    EXTERNAL,
    MULTIPLICATIVE;

    /** Its factor's name in study files and tables. */
    public String label() {
        return "a_" + name().toLowerCase(Locale.ROOT);
    }
}
