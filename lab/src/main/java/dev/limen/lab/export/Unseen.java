package dev.limen.lab.export;

import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.trials.RecordedColumns;
import java.util.ArrayList;
import java.util.List;

/** The visual trials that {@code analyze} leaves out, and so export's own analyses do. */
final class Unseen {
    private Unseen() {}

    static boolean is(Answered answered) {
        return RecordedColumns.saysUnseen(String.join(" ", answered.flags()));
    }

    /** Of one participant's trials in order: those not seen, and those that had less to learn from because of them. */
    static List<Answered> among(Experiment experiment, List<Answered> trials) {
        List<Answered> lost = new ArrayList<>();
        if (experiment instanceof VisualExperiment visual) {
            boolean learns = visual.study().task().allowsLearning();
            boolean behind = false;
            for (Answered answered : trials) {
                behind = is(answered) || (behind && learns && answered.trial().position() > 1);
                if (behind) {
                    lost.add(answered);
                }
            }
        }
        return lost;
    }
}
