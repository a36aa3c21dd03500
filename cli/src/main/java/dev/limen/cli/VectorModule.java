package dev.limen.cli;

/** Loads the Vector API after start-up, because {@code --add-modules} makes the JVM print a warning on every run. */
public final class VectorModule {
    private VectorModule() {}

    /** The jar's manifest, or the Python package, exports the package that this calls. */
    public static void load() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException e) {
            // The first simulation then names the option that does the same.
        }
    }
}
