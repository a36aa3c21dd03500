package dev.limen.study.jobs;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.Condition;
import dev.limen.vision.detection.YesNoCounts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The tables of {@code limen analyze} on a detection task. */
public record DetectionTables(Analysed results) {
    public List<DetectionSeries.AtContrast> levels() {
        return results.detection().stream()
                .flatMap(own -> own.levels().stream())
                .toList();
    }

    private List<String> by() {
        return results.trials().by();
    }

    boolean hasThresholds() {
        return results.detection().stream().anyMatch(own -> !own.thresholds().isEmpty());
    }

    List<Table> all() {
        List<Table> tables = new ArrayList<>();
        if (results.study().templates().isDetection()) {
            tables.add(detection());
        }
        if (hasThresholds()) {
            tables.add(thresholds());
        }
        if (levels().stream().anyMatch(own -> !own.roc().points().isEmpty())) {
            ConditionTable roc = new ConditionTable(ResultTable.ROC.start(by()));
            levels().forEach(own -> own.roc()
                    .points()
                    .forEach(point ->
                            roc.of(own.condition()).add("", point.rating(), point.hitRate(), point.falseAlarmRate())));
            tables.add(roc.build());
        }
        return tables;
    }

    private Table detection() {
        ConditionTable table = new ConditionTable(ResultTable.DETECTION.start(by()));
        for (DetectionSeries.AtContrast own : levels()) {
            YesNoCounts counts = own.counts();
            table.of(own.condition())
                    .add(
                            note(own),
                            own.sensitivity().dPrime(),
                            own.sensitivity().criterion(),
                            List.of(own.efficiency(), own.trials(), own.pc()),
                            results.study().templates().intervals() > 2
                                    ? Collections.nCopies(4, Double.NaN)
                                    : Stream.of(
                                                    counts.hits(),
                                                    counts.misses(),
                                                    counts.falseAlarms(),
                                                    counts.rejections())
                                            .map(Math::round)
                                            .toList(),
                            own.roc().area());
        }
        return table.build();
    }

    private static String note(DetectionSeries.AtContrast own) {
        return CellFormats.note(own.efficiency(), own.sensitivity().criterion());
    }

    /** For a table that has a column of sessions in any case. */
    static List<String> besideSession(List<String> by) {
        return by.stream().filter(name -> !name.equals("session")).toList();
    }

    static Condition besideSession(Condition own, List<String> by) {
        List<String> levels = new ArrayList<>(own.levels());
        if (by.contains("session")) {
            levels.remove(by.indexOf("session"));
        }
        return new Condition(own.subject(), own.mask(), levels, own.contrast(), own.noiseSd());
    }

    public String session(Condition condition, double time) {
        return by().contains("session")
                ? condition.levels().get(by().indexOf("session"))
                : Table.format(results.trials().sessions().cell(time), 12);
    }

    private Table thresholds() {
        Table.Builder table = ResultTable.DETECTION_THRESHOLDS.start(besideSession(by()));
        for (DetectionSeries series : results.detection()) {
            Condition who = besideSession(series.condition(), by());
            for (DetectionSeries.DetectionThreshold own : series.thresholds()) {
                table.row(
                        List.of(who.cells(), session(series.condition(), own.time()), own.trials(), own.dPrime()),
                        List.of(own.fit().contrast(), own.fit().criterion(), own.efficiency()),
                        List.of(
                                own.fit().exponent().value(),
                                who.noiseSd(),
                                own.efficiency().note()));
            }
        }
        return table.build();
    }

    /** At each contrast, or if tracks chose those, at each threshold. */
    Table summary() {
        boolean fixed = !levels().isEmpty();
        Table.Builder table = Table.named(
                fixed ? "Sensitivity, criterion and efficiency" : "Thresholds, free of the criterion",
                Condition.columns(by()),
                fixed ? List.of("noise SD", "contrast") : List.of("noise SD", "in session", "threshold"),
                List.of("trials", "d'", "criterion", "efficiency", "95% interval", "note"));
        for (DetectionSeries.AtContrast own : levels()) {
            table.row(
                    List.of(
                            own.condition().cells(),
                            own.condition().noiseSd(),
                            own.condition().contrast()),
                    List.of(own.trials(), CellFormats.shown(own.sensitivity().dPrime())),
                    CellFormats.shown(own.sensitivity().criterion()),
                    List.of(CellFormats.withInterval(own.efficiency()), note(own)));
        }
        for (DetectionSeries series : fixed ? List.<DetectionSeries>of() : results.detection()) {
            Condition who = series.condition();
            for (DetectionSeries.DetectionThreshold own : series.thresholds()) {
                table.row(
                        List.of(who.cells(), who.noiseSd(), session(who, own.time())),
                        List.of(CellFormats.shown(own.fit().contrast()), own.trials(), Table.format(own.dPrime(), 3)),
                        List.of(CellFormats.shown(own.fit().criterion()), CellFormats.withInterval(own.efficiency())),
                        own.efficiency().note());
            }
        }
        return table.build();
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (results.detection().stream().anyMatch(own -> own.levels().isEmpty())) {
            notes.add("detection.csv leaves out contrasts that a track chose, since each has few trials.");
        }
        if (hasThresholds()) {
            notes.add("detection_thresholds.csv has each session's threshold, free of the criterion. For the internal"
                    + " noise in a yes-or-no task, use two passes, or fit the template model.");
        }
        if (results.study().templates().intervals() == 2 && !levels().isEmpty()) {
            notes.add("Only detection.csv allows for a liking for one interval. The other tables rest on the"
                    + " proportion correct.");
        }
        if (!levels().isEmpty() && !results.sessions().isEmpty()) {
            notes.add("For each session's d' and criterion, add " + parameter("by") + " session.");
        }
        return notes;
    }
}
