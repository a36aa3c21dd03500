package dev.limen.report;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import dev.limen.Workers;
import dev.limen.internal.Printable;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Format;
import dev.limen.report.figures.Style;
import dev.limen.study.files.RunRecord;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Results;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A page of results that needs no other file, and its figures as files of their own.
 *
 * @param paragraphs what was run, and what the reader should know
 * @param figures a plot that has no panels is left out
 */
public record Report(String title, List<String> paragraphs, List<Table> tables, List<Figure> figures) {
    public static final String PAGE = "report.html";

    private static final int MOST_ROWS = 200;

    // The measures of a cell, as the page's style has them.
    private static final double FONT_PIXELS = 14.4;
    private static final double BOLD = 1.12;
    private static final int PADDING_PIXELS = 15;
    private static final int MOST_PIXELS = 360;

    public Report {
        figures = figures.stream().flatMap(figure -> figure.pages().stream()).toList();
    }

    /** Any introduction, then a job's notes, its summary and some figures. */
    static Report of(String title, Results results, List<Figure> figures, String... introduction) {
        List<String> paragraphs =
                Stream.concat(Stream.of(introduction), results.notes().stream()).toList();
        return new Report(title, paragraphs, List.of(results.summary()), figures);
    }

    /** report.html and figures/, by their paths within the results folder. */
    public Map<String, byte[]> files(Workers workers) {
        Format[] formats = Format.values();
        List<byte[]> rendered = workers.map(
                figures.size() * formats.length,
                n -> formats[n % formats.length].render(
                        figures.get(n / formats.length).drawing()));
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int n = 0; n < rendered.size(); n++) {
            files.put(path(figures.get(n / formats.length), formats[n % formats.length]), rendered.get(n));
        }
        files.put(PAGE, page(files).getBytes(StandardCharsets.UTF_8));
        return files;
    }

    private static String path(Figure figure, Format format) {
        return "figures/" + figure.name() + "." + format.extension();
    }

    private String page(Map<String, byte[]> files) {
        Map<String, Object> model = Map.of(
                "title", title,
                "version", RunRecord.version(),
                "paragraphs", paragraphs,
                "tables", tables.stream().map(Report::model).toList(),
                "figures", figures.stream().map(figure -> model(figure, files)).toList());
        try (Reader template = new InputStreamReader(
                Objects.requireNonNull(Report.class.getResourceAsStream("report.html.mustache")),
                StandardCharsets.UTF_8)) {
            return Mustache.compiler()
                    .withEscaper(text -> Escapers.HTML.escape(Printable.line(text)))
                    .compile(template)
                    .execute(model);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Object> model(Figure figure, Map<String, byte[]> files) {
        return Map.of(
                "name", figure.name(),
                "title", figure.title(),
                "caption", figure.caption(),
                "width", figure.drawing().width() * 7 / 4,
                "svg", Base64.getEncoder().encodeToString(Objects.requireNonNull(files.get(path(figure, Format.SVG)))));
    }

    private static Map<String, Object> model(Table table) {
        // A name with a dot is a study's key, which keeps its spelling.
        List<String> columns = table.columns().stream()
                .map(column -> column.contains(".") ? column : column.replace('_', ' '))
                .toList();
        List<List<String>> rows = table.rows().stream()
                .limit(MOST_ROWS)
                .map(row -> row.stream()
                        .map(cell -> Printable.line(Table.format(cell, 4)))
                        .toList())
                .toList();
        double width = 0;
        for (int c = 0; c < columns.size(); c++) {
            double ems = BOLD * unbroken(columns.get(c));
            for (List<String> row : rows) {
                ems = Math.max(ems, isBrief(row.get(c)) ? Style.ems(row.get(c)) : unbroken(row.get(c)));
            }
            width += Math.min(MOST_PIXELS, Math.ceil(FONT_PIXELS * ems)) + PADDING_PIXELS;
        }
        return Map.of(
                "name",
                table.name(),
                "columns",
                columns,
                "tenth",
                width / 10.0,
                "cut",
                rows.size() < table.rows().size()
                        ? List.of(
                                Map.of("shown", rows.size(), "all", table.rows().size()))
                        : List.of(),
                "rows",
                rows.stream().map(row -> Map.of("cells", cells(columns, row))).toList());
    }

    private static List<Map<String, Object>> cells(List<String> columns, List<String> row) {
        return IntStream.range(0, row.size())
                .mapToObj(c -> Map.<String, Object>of(
                        "column", columns.get(c), "text", row.get(c), "brief", isBrief(row.get(c))))
                .toList();
    }

    /** Such as an interval, which is kept on one line. */
    private static boolean isBrief(String cell) {
        return cell.length() <= 16;
    }

    /** The ems that a cell needs: its longest word, and enough that a sentence is not a tower of words. */
    private static double unbroken(String cell) {
        return Stream.of(cell.split(" ")).mapToDouble(Style::ems).reduce(cell.length() / 12.0, Math::max);
    }
}
