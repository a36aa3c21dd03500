package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options for reading tables, as a user types them. A / in a table ends a line. */
class TableCommandTest {
    @TempDir
    private Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text.replace('/', '\n'));
    }

    private Run run(String options, Object... start) {
        return Run.of(Stream.of(List.of(start), List.of("--out", folder.resolve("out")), List.of(options.split(" ")))
                .flatMap(List::stream)
                .filter(word -> !word.equals(""))
                .toArray());
    }

    private String table(Path data, String options) throws IOException {
        assertThat(run(options, "table", data).err()).isEmpty();
        return Files.readString(folder.resolve("out/table.csv")).strip().replace('\n', '/');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Pilot//x;y/0,5;1      | ''                                    | x,y/0.5,1
            ,x/ann,1              | --column subject=row_name             | subject,x/ann,1
            ,x/ann,1/,x/,2        | --select row_name,x                   | row_name,x/ann,1/,2
            x/1/2/3/NA/4          | --where x>1 --where x<=3              | x/2/3
            x/1/2/3               | --where x>=2 --where x<3              | x/2
            a,b/1,/,2/3,3.0       | --column x=a --column x=b --select x  | x/1/2/3
            x,task/1,FD           | --constant task=frequency             | x,own_task,task/1,FD,frequency
            1,2/3,4               | --no-header --where 1=3               | 1,2/3,4
            id,a,b,c/7,1,2,3      | --stack a..b --select name,value      | name,value/a,1/b,2
            id,1,2/7,5,6          | --stack !id --column day=name         | id,day,value/7,1,5/7,2,6
            name,a/ann,1          | --stack a --column subject=own_name   | subject,name,value/ann,a,1
            x,r,,/1,0,1,          | --stack r+ --select x,value           | x,value/1,0/1,1
            a,k/F,f/1.0,1/f,j/,f  | --response a --key k --select k,correct | k,correct/f,1/1,1/j,0/f,
            p,n/0.67,3/45%,20     | --proportion p --total n --select correct | correct/2/9
            x,who/1,"a/b"         | --select x                            | x/1
            id,x/# 1,2/# A rest   | --select x,id                         | x,id/2,# 1
            """)
    void showsTheRowsThatTheOptionsGive(String text, String options, String rows) throws IOException {
        assertThat(table(write("t.csv", text), options)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a,b/1,2               | --column x=a --column x=b   | line 2: the columns a and b are merged as x, but have both 1 and 2
            a,b/1,                | --column x=a --column x=c   | no table has the column c
            x,r/1,0/y,r/2,1       | --select x,r                | line 3: a new header starts here, and there is no column x
            x,r,,/1,0,1,1         | --select x,r                | --stack "r+"
            x,r/1,5,1/2,6,0       | --select x,r                | --row-names
            x r/1 0/2/3 1         | --select x,r                | line 3: the row has 1 cells
            t,x,r/"a,1,0/a,2/a,3,1/a",4,1 | --select x,r        | line 2: a quote opens here and closes on line 5
            3,1/1,2/2,1           | --select 1,2                | --no-header
            name,a/ann,1          | --stack a                   | --column NAME=own_name
            id,a/7,1              | --stack a,b                 | no table has the column b
            a,k/left,l            | --response a --key k        | no response equals its key
            a,k/l,l               | --key k                     | --key needs --response
            p,n/45,20             | --proportion p --total n    | from 0 to 1
            p,n/0.45,10           | --proportion p --total n    | no whole number of 10 trials
            x/1/slow              | --where x>0                 | line 3: column x must be a number
            x/1                   | --where x>a                 | needs a number
            x/1                   | --from-name {a}{b}          | text between them
            *** Header Start ***/Subject: 1 | ''                | E-DataAid
            """)
    void namesTheCauseOfWhatIsAmbiguous(String text, String options, String message) throws IOException {
        run(options, "table", write("t.csv", text)).assertRefused(message);
    }

    @Test
    void foldersAndFileNamesGiveColumns() throws IOException {
        write("data/ann/day.1.dat", "x r/1 0");
        write("data/bo/day.2.txt", "x r/2 1");
        write("data/about.txt", "Here x is the contrast/and/r tells whether the answer was right");
        assertThat(table(folder.resolve("data"), "--from-name {subject}/day.{day} --select subject,day,x,r"))
                .isEqualTo("subject,day,x,r/ann,1,1,0/bo,2,2,1");
    }

    @Test
    void aMissingColumnIsShownTheNearestNames() throws IOException {
        String names = IntStream.range(0, 100).mapToObj(n -> "c" + n).collect(Collectors.joining(","));
        run("--select intensity", "table", write("t.csv", names + ",trials.intensity/1"))
                .assertRefused("found are trials.intensity, ", "and 89 more");
    }

    @Test
    void aFitReadsWhatTheTableShows() throws IOException {
        String options = "--level x --total n --afc 2 --resamples 100 --no-report ";
        Run counts = run(options + "--correct k", "psychometric", write("k.csv", "x,k,n/1,11,20/2,15,20/3,19,20"));
        Run shares =
                run(options + "--proportion p", "psychometric", write("p.csv", "x,p,n/1,.55,20/2,.75,20/3,.95,20"));
        assertThat(counts.status()).isZero();
        assertThat(shares).isEqualTo(counts);
    }

    @Test
    void anAuditoryAnalysisReadsDaysInColumns() throws IOException {
        Path study = write(
                "s.toml",
                "paradigm = 'auditory'/[design]/days = 2/[[conditions]]/task = 'frequency'/trials_per_day = 360");
        String options = "--stack 1..2 --column day=name --column threshold=value --constant task=frequency"
                + " --constant trials_per_day=360 --no-report";
        assertThat(run(options, "analyze", study, write("t.csv", "subject,1,2/a,30,20/b,28,21/c,35,19"))
                        .err())
                .isEmpty();
        assertThat(Run.number(folder.resolve("out/subjects.csv"), "threshold", "subject", "b", "day", "2"))
                .isEqualTo(21);
    }
}
