package dev.limen.study.files.tabular;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.InvalidInputException;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.DataFiles.Heading;
import dev.limen.study.files.DataFiles.Score;
import dev.limen.study.files.Inputs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The same trials in each layout that labs keep them in, whole and then damaged. */
class TableLayoutsTest {
    private static final Path FILE = Path.of("t.dat");

    record Trial(int number, double level, int correct) {}

    enum Form {
        STRAY_QUOTES,
        JOINED,
        COMMENTS,
        R_ROW_NAMES,
        UNQUOTED_ROW_NAMES,
        SPACES,
        NO_HEADER,
        TWO_LOOPS,
        KEY,
        PROPORTION,
        WIDE,
        REPEATS
    }

    /** In pairs of one level, which is what the wide forms put on a line. */
    private static List<Trial> trials(Random random) {
        double[] levels = random.ints(2 + random.nextInt(40), -9, 30)
                .mapToDouble(n -> n / 4.0)
                .toArray();
        return IntStream.range(0, 2 * levels.length)
                .mapToObj(n -> new Trial(n, levels[n / 2], n == 0 ? 1 : random.nextInt(2)))
                .toList();
    }

    /** Written with | for the separator. */
    private static String text(Form form, List<Trial> trials, Random random) {
        int first = random.nextInt(trials.size() - 1);
        int second = first + 1 + random.nextInt(trials.size() - first - 1);
        String header = switch (form) {
            case STRAY_QUOTES -> "level|typed|correct\n";
            case COMMENTS -> "# Keys: \"f\", \"j\".\n".repeat(random.nextInt(70)) + "# level|correct\n";
            case R_ROW_NAMES -> "\"level\"|\"correct\"\n";
            case NO_HEADER -> "% Pilot\n";
            case TWO_LOOPS -> "a.x|a.r|b.x|b.r\n";
            case KEY -> "level|pressed|correct\n";
            case PROPORTION -> "level|p|n\n";
            case WIDE -> "level|p1|p2\n";
            case REPEATS -> "level|correct_raw||order\n";
            default -> "level|correct\n";
        };
        Function<Trial, String> line = trial -> {
            int n = trial.number();
            String plain = trial.level() + "|" + trial.correct();
            return switch (form) {
                case STRAY_QUOTES -> plain.replace("|", n == first ? "|\"a|" : n == second ? "|a\"|" : "|a|");
                case JOINED ->
                    (n == second ? "Correct|rt|Level\n" : "")
                            + (n < second ? plain : trial.correct() + "|1|" + trial.level());
                case COMMENTS -> (n == second ? "# A rest\n" : "") + plain;
                case R_ROW_NAMES -> "\"" + n + "\"|" + plain;
                case UNQUOTED_ROW_NAMES -> n + "|" + plain;
                case SPACES -> " ".repeat(n % 3) + plain.replace("|", " ".repeat(1 + n % 4));
                case TWO_LOOPS -> n < second ? plain + "|NA|NA" : "NA|NA|" + plain;
                case KEY -> trial.level() + "|" + "FJ".charAt(n % 2) + "|" + "fj".charAt((n + 1 + trial.correct()) % 2);
                case PROPORTION -> trial.level() + "|" + (trial.correct() == 0 ? "0" : "0.33") + "|3";
                case WIDE, REPEATS ->
                    n % 2 == 1 ? "" : plain + "|" + trials.get(n + 1).correct() + (form == Form.WIDE ? "" : "|7");
                default -> plain;
            };
        };
        String separators =
                form == Form.SPACES ? " " : form == Form.STRAY_QUOTES || form == Form.REPEATS ? ",;\t" : ",;\t ";
        return (header + trials.stream().map(line).collect(Collectors.joining("\n")))
                .replace('|', separators.charAt(random.nextInt(separators.length())));
    }

    private static DataFiles options(Form form) {
        Map<String, List<String>> columns = switch (form) {
            case NO_HEADER -> Map.of("level", List.of("1"), "correct", List.of("2"));
            case TWO_LOOPS -> Map.of("level", List.of("a.x", "b.x"), "correct", List.of("a.r", "b.r"));
            case WIDE -> Map.of("correct", List.of("value"));
            case REPEATS -> Map.of("correct", List.of("correct_raw"));
            default -> Map.of();
        };
        Optional<Score> score = switch (form) {
            case KEY -> Optional.of(new Score.ByKey("pressed", "correct"));
            case PROPORTION -> Optional.of(new Score.ByProportion("p", "n"));
            default -> Optional.empty();
        };
        Heading heading = form == Form.NO_HEADER
                ? Heading.NONE
                : form == Form.UNQUOTED_ROW_NAMES ? Heading.ROW_NAMES : Heading.NAMES;
        List<String> stack = form == Form.WIDE ? List.of("p*") : List.of();
        return new DataFiles(List.of(FILE), columns, List.of(), List.of(), List.of(), Map.of(), heading, stack, score);
    }

    @ParameterizedTest
    @EnumSource
    void everyLayoutGivesTheSameTrials(Form form) {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed * 7919L);
            List<Trial> trials = trials(random);
            Inputs inputs = new Inputs(Map.of(FILE, text(form, trials, random).getBytes(UTF_8)));
            List<Trial> back = new ArrayList<>();
            TableReader.read(
                    options(form),
                    inputs,
                    List.of("level", "correct"),
                    row -> back.add(new Trial(back.size(), row.number("level"), row.whole("correct", 0, 1))));
            assertThat(back).as("seed %d", seed).isEqualTo(trials);
        }
    }

    @Test
    void aDamagedTableGivesRowsOrARefusal() {
        List<String> pieces = List.of(
                "",
                "\"",
                "\"\"",
                ",",
                ";",
                "\t",
                " ",
                "\n",
                "\r",
                "\n\n",
                "#",
                "% ",
                "\0",
                "\u001e",
                "\u001f",
                "\uFEFF",
                "level",
                "\nlevel,correct\n",
                "sep=;\n",
                "1e999",
                "_raw",
                "name");
        int read = 0;
        int refused = 0;
        for (int seed = 0; seed < Integer.getInteger("mutations", 1500); seed++) {
            Random random = new Random(seed * 7919L);
            Form form = Form.values()[seed % Form.values().length];
            StringBuilder text = new StringBuilder(text(form, trials(random).subList(0, 4), random));
            for (int n = random.nextInt(4); n >= 0; n--) {
                int at = random.nextInt(4) == 0 ? 0 : random.nextInt(text.length() + 1);
                text.replace(
                        at,
                        at + random.nextInt(random.nextInt(9) == 0 ? 200 : 3),
                        pieces.get(random.nextInt(pieces.size())));
            }
            DataFiles options =
                    options(random.nextInt(4) == 0 ? Form.values()[random.nextInt(Form.values().length)] : form);
            try {
                TableReader.read(
                        options,
                        new Inputs(Map.of(FILE, text.toString().getBytes(UTF_8))),
                        random.nextBoolean() ? List.of() : List.of("level", "correct"),
                        row -> row.reshapedColumns().forEach(row::numberOrNaN));
                read++;
            } catch (InvalidInputException e) {
                assertThat(e.getMessage()).as("seed %d", seed).containsAnyOf("t.dat", "no table has the column");
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed + ": " + text, e);
            }
        }
        assertThat(Math.min(read, refused)).isGreaterThan(200);
    }
}
