package dev.limen.study.planning;

import dev.limen.Workers;
import dev.limen.study.Variation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sweep's units: one for each run of each cell. */
final class SweepWork implements Work {
    private static final long serialVersionUID = 1;

    private final PackedStudy study;
    private final List<String> variations;
    private transient @Nullable SweepGrid grid;

    SweepWork(PackedStudy study, SweepGrid grid) {
        this.study = study;
        this.grid = grid;
        variations = grid.variations().stream().map(Variation::toString).toList();
    }

    static long unit(int cell, int run) {
        return (long) cell << Integer.SIZE | run;
    }

    @Override
    public byte[] run(long unit, Workers workers) {
        SweepCell cell = SweepCell.of(grid().study(study.source(), (int) (unit >> Integer.SIZE)), workers);
        return TableBytes.of(cell.runs().get((int) unit).table().get());
    }

    private synchronized SweepGrid grid() {
        if (grid == null) {
            grid = new SweepGrid(variations.stream().map(Variation::of).toList());
        }
        return grid;
    }

    String description() {
        return "sweep\n" + String.join("\n", variations) + "\n" + study.description();
    }
}
