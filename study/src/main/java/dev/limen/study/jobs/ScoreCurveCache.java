package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.study.VisualStudy;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Observer;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import dev.limen.vision.detection.IdealDetector;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A study's curves of score against contrast. Each is simulated once, for all participants. */
public final class ScoreCurveCache {
    private final VisualStudy study;
    private final Workers workers;
    private final Map<List<Object>, ScoreCurve> made = new ConcurrentHashMap<>();

    public ScoreCurveCache(VisualStudy study, Workers workers) {
        this.study = study;
        this.workers = workers;
    }

    public VisualStudy study() {
        return study;
    }

    /** For one set of stimuli, with the noise pixels that some trials had. */
    ScoreCurveCache asShown(Trials trials, String stimuli) {
        VisualStudy shown = trials.shown(study).withStimuli(stimuli);
        return shown.templates().equals(study.templates()) ? this : new ScoreCurveCache(shown, workers);
    }

    IdealDetector detector(String mask) {
        return new IdealDetector(simulation(Observer.ideal(), mask), study.blocks());
    }

    Workers workers() {
        return workers;
    }

    public Simulation simulation(Observer observer, String mask) {
        return new Simulation(study.task(mask), observer, study.seed(), workers);
    }

    ScoreCurve of(Observer observer, String mask) {
        return made.computeIfAbsent(
                List.of(observer, mask), key -> simulation(observer, mask).curve(study.blocks()));
    }

    public ScoreCurve ideal(String mask) {
        return of(Observer.ideal(), mask);
    }
}
