package dev.limen.cli;

import dev.limen.Progress;
import java.io.PrintWriter;
import java.util.Locale;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on standard error, if that is a terminal and the run takes long enough to want one. */
final class TerminalProgress implements Progress, AutoCloseable {
    private static final long QUIET_NANOS = 1_000_000_000;
    private static final long MILLION = 1_000_000;

    /** Java cannot ask whether standard error alone is a terminal, so the launcher says. */
    private final boolean terminal = Boolean.getBoolean("limen.terminal");

    private final long start = System.nanoTime();
    private final String name;
    private final PrintWriter err;
    private long expected;
    private long done;
    private @Nullable ProgressBar bar;

    TerminalProgress(String name, PrintWriter err) {
        this.name = name;
        this.err = err;
    }

    @Override
    public void resume(int earlier, int units) {
        err.printf(Locale.ROOT, "limen: resuming, with %,d of %,d simulations done%n", earlier, units);
    }

    @Override
    public synchronized void expect(long trials) {
        expected += trials;
    }

    @Override
    public synchronized void advance(long trials) {
        done += trials;
        if (bar == null && terminal && System.nanoTime() - start > QUIET_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(name)
                    .setInitialMax(expected)
                    .setUnit("M trials", MILLION)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setConsumer(new ConsoleProgressBarConsumer(System.err, 79))
                    .setUpdateIntervalMillis(200)
                    .clearDisplayOnFinish()
                    .build();
        }
        if (bar != null) {
            bar.maxHint(expected).stepTo(done);
        }
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
