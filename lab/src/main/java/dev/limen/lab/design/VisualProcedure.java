package dev.limen.lab.design;

import dev.limen.study.trials.TrialOrder;
import java.util.Optional;

/** A visual experiment's {@link TrialOrder}, as the lab takes it. */
record VisualProcedure(TrialOrder order) implements Procedure {
    @Override
    public Optional<NextTrial> step() {
        return order.next().map(trial -> {
            NextTrial.Start starts = order.done() == 0
                    ? NextTrial.Start.SESSION
                    : trial.position() == 1 ? NextTrial.Start.BLOCK : NextTrial.Start.NOTHING;
            PlannedTrial planned = new PlannedTrial(
                    trial.number(), trial.session(), trial.block(), trial.position(), new Stimulus.Image(trial));
            return new NextTrial(planned, starts, false, order.done(), order.total(), 0);
        });
    }

    @Override
    public void advance(boolean correct) {
        order.advance(correct);
    }
}
