package dev.limen.study.papers;

import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;

/** A paper's claims, each beside what a run measured. */
final class Claims {
    private final Table.Builder table = ResultTable.CLAIMS.start();

    void judge(String claim, String paper, String measured, boolean holds) {
        table.row(claim, paper, measured, holds ? "holds" : "fails");
    }

    void untestable(String claim, String paper, String reason) {
        table.row(claim, paper, reason, "untestable");
    }

    Table table() {
        return table.build();
    }

    Table summary() {
        Table.Builder summary = Table.named("The paper's claims", "verdict", "claim");
        table().rows().forEach(row -> summary.row(row.get(3), row.get(0)));
        return summary.build();
    }
}
