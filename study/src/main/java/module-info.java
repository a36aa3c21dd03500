/** Study files, images and tables. */
@SuppressWarnings("module") // The modules that are exported to are compiled after this one.
module dev.limen.study {
    requires transitive dev.limen.core;
    requires java.desktop;
    requires com.twelvemonkeys.imageio.metadata;
    requires com.twelvemonkeys.imageio.tiff;
    requires de.siegmar.fastcsv;
    requires io.jhdf;
    requires org.apache.commons.compress;
    requires org.dhatim.fastexcel.reader;
    requires org.tomlj;
    requires tools.jackson.core;
    requires tools.jackson.jr.ob;
    requires us.hebi.matlab.mat.mfl.core;

    // For io.jhdf, which has no module-info of its own.
    requires com.ning.compress.lzf;
    requires org.slf4j;

    exports dev.limen.study;
    exports dev.limen.study.files;
    exports dev.limen.study.starters;

    // For Limen's own modules. These may change in any release.
    exports dev.limen.study.files.image to
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.study.files.internal to
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.study.files.sound to
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.study.files.tabular to
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.study.jobs to
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.study.learning to
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.study.papers to
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.study.planning to
            dev.limen.report,
            dev.limen.lab;
    exports dev.limen.study.trials to
            dev.limen.report,
            dev.limen.lab;

    uses dev.limen.vision.ObserverType;
}
