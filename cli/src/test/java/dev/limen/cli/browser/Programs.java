package dev.limen.cli.browser;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** The browsers, drivers and servers that these tests need. */
final class Programs {
    private Programs() {}

    /** The first of these on the PATH. Without any the test is skipped, or fails if LIMEN_REQUIRE_BROWSER is set. */
    static Path find(String... names) {
        String[] folders = Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator);
        return Arrays.stream(names)
                .flatMap(name -> Arrays.stream(folders).map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> missing(String.join(" or ", names) + " is not on the PATH"));
    }

    private static Path missing(String reason) {
        if (System.getenv("LIMEN_REQUIRE_BROWSER") != null) {
            throw new IllegalStateException("LIMEN_REQUIRE_BROWSER is set, but " + reason);
        }
        System.err.println("Skipping a browser test: " + reason);
        return abort(reason);
    }
}
