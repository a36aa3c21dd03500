package dev.limen.kernels;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.ObjectName;

/** What the kernels need of Java's compiler. It is asked once, and only when a kernel is needed. */
final class HotSpot {
    static final boolean HAS_FMA = !option("UseFMA").equals("false");

    /**
     * If the compiler inlines several kernels into one caller, it may reach its limit of size in the middle of one. That
     * kernel's vectors then become objects, and a run is two or three times slower, by chance. This rule forbids the
     * inlining, in Limen's own methods alone.
     */
    private static final String DIRECTIVE = """
            {match: "dev/limen/*.*",
             inline: ["+dev/limen/kernels/Rows.at", "+dev/limen/kernels/Totals.whole", "-dev/limen/kernels/*.*"]}""";

    static {
        // The launcher's own file has this rule, with others that a later one would hide.
        if (option("CompilerDirectivesFile").isEmpty()) {
            addDirective();
        }
    }

    private HotSpot() {}

    /** Empty if this virtual machine does not say. */
    private static String option(String name) {
        try {
            HotSpotDiagnosticMXBean java = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return java == null ? "" : java.getVMOption(name).getValue();
        } catch (IllegalArgumentException | NoClassDefFoundError e) {
            return "";
        }
    }

    private static void addDirective() {
        try {
            Path file = Files.createTempFile("limen-", ".json");
            try {
                Files.writeString(file, DIRECTIVE);
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "compilerDirectivesAdd",
                                new Object[] {new String[] {"\"" + file + "\""}},
                                new String[] {String[].class.getName()});
            } finally {
                Files.delete(file);
            }
        } catch (Exception | NoClassDefFoundError e) {
            // Another kind of virtual machine, or no temporary folder. No result depends on the rule.
        }
    }
}
