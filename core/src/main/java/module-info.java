/** The observers and the analysis, with no files. */
@SuppressWarnings("module") // The modules that are exported to are compiled after this one.
module dev.limen.core {
    requires transitive org.jspecify;
    requires dev.limen.kernels;
    // For the kernels, which are an automatic module and cannot ask for it.
    requires jdk.management;
    requires hipparchus.core;
    requires hipparchus.optim;
    requires hipparchus.stat;
    requires JTransforms;

    exports dev.limen;
    exports dev.limen.fit.snobfit;
    exports dev.limen.hearing;
    exports dev.limen.hearing.analysis;
    exports dev.limen.hearing.sound;
    exports dev.limen.psychophysics;
    exports dev.limen.stats;
    exports dev.limen.vision;
    exports dev.limen.vision.analysis;
    exports dev.limen.vision.detection to
            dev.limen.study,
            dev.limen.report;
    exports dev.limen.vision.faces;

    // For Limen's own modules. These may change in any release.
    exports dev.limen.fit to
            dev.limen.study,
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.hearing.internal to
            dev.limen.study,
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.internal to
            dev.limen.study,
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.stats.internal to
            dev.limen.study,
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.training to
            dev.limen.study,
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.training.curves to
            dev.limen.study,
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.vision.engine to
            dev.limen.study,
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.vision.gaze to
            dev.limen.study;
    exports dev.limen.vision.learner to
            dev.limen.study,
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.vision.template to
            dev.limen.study,
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.vision.stimuli to
            dev.limen.study,
            dev.limen.report,
            dev.limen.lab;
}
