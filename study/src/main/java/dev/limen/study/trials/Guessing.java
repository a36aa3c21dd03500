package dev.limen.study.trials;

import dev.limen.hearing.Cohort;

/** For the power analysis. A cohort's thresholds already follow the rule that people's do. */
public final class Guessing {
    private Guessing() {}

    public static Cohort leftOut(Cohort cohort) {
        return cohort;
    }
}
