package dev.limen.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            k=0.1,0.2 | 0.1;0.2
            k = 1 , .5 ,1e-3 | 1;0.5;0.001
            k=1..4 | 1;2;3;4
            k=-1..1 | -1;0;1
            k=0.1..0.3:0.1 | 0.1;0.2;0.3
            k=0..1:0.4 | 0;0.4;0.8
            k=0,0.001..0.1:log3 | 0;0.001;0.01;0.1
            k=1..2:log3 | 1;1.414;2
            k=1_000..3e3:1000 | 1000;2000;3000
            k=never,after_correct | never;after_correct
            k=true,false | true;false
            k=[1,2],[3, 4] | [1,2];[3, 4]
            k={a=1,b=2},{a=2,b=1} | {a=1,b=2};{a=2,b=1}
            k="a,b",'c,d',O'Hara,e | a,b;c,d;O'Hara;e
            k=../a/{identity}.png,b..c | ../a/{identity}.png;b..c
            """)
    void readsListsAndRanges(String typed, String expected) {
        Variation variation = Variation.of(typed);
        assertThat(variation.key()).isEqualTo("k");
        assertThat(IntStream.range(0, variation.size())
                        .mapToObj(n -> variation.cell(n).toString())
                        .collect(Collectors.joining(";")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            k | KEY=A,B,C
            k=1,,2 | missing
            k=1, | missing
            k=1,1.0 | twice
            k=0,1,0,2 | decimals with a point
            k=0:0.1:1 | FROM..TO:STEP
            k=1:5 | FROM..TO:STEP
            k=0.1..0.5 | no step
            k=5..1 | smaller number
            k=1..5:0 | above 0
            k=0..1:log5 | above 0
            k=0..1:1e-12 | 100,000
            """)
    void refusesWhatIsAmbiguous(String typed, String words) {
        assertThatThrownBy(() -> Variation.of(typed))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("`vary` " + typed)
                .hasMessageContaining(words);
    }
}
