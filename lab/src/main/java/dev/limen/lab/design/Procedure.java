package dev.limen.lab.design;

import java.util.Optional;

/** One participant's way through an experiment. It depends on the answers alone, so giving them again restores it. */
public interface Procedure {
    /** Empty once the experiment is over. */
    Optional<NextTrial> step();

    void advance(boolean correct);
}
