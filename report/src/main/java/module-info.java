/** Figures and reports, which {@code Limen.run} gives as files. */
@SuppressWarnings("module") // The modules that are exported to are compiled after this one.
module dev.limen.report {
    requires transitive dev.limen.study;
    requires java.desktop;
    requires com.samskivert.jmustache;
    requires de.rototor.pdfbox.graphics2d;
    requires org.apache.pdfbox;
    requires org.apache.commons.logging; // PDFBox needs it, and has no module-info to say so.
    requires org.apache.xmlgraphics.batik.svggen;
    requires org.jfree.jfreechart;
    requires pngencoder;

    // For Limen's own modules. These may change in any release.
    exports dev.limen.report to
            dev.limen.lab;
    exports dev.limen.report.figures to
            dev.limen.lab;
}
