package dev.limen.study.trials;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.psychophysics.Responses;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ResponseGroupsTest {
    private static ResponseGroups read(String yes) {
        Path file = Path.of("t.csv");
        byte[] table = "x,key\n1,2\n1,2.0\n1,1\n".getBytes(StandardCharsets.UTF_8);
        Optional<String> none = Optional.empty();
        ResponseColumns columns = new ResponseColumns("x", "key", none, none, Optional.of(yes), none, false, List.of());
        return ResponseGroups.read(DataFiles.of(List.of(file)), columns, false, new Inputs(Map.of(file, table)));
    }

    @Test
    void theAnswerThatCountsIsComparedAsANumber() {
        assertThat(read("2").groups().values())
                .flatExtracting(Responses::cells)
                .containsExactly(new Responses.Cell(1, 0, 2, 3));
    }

    @Test
    void anAnswerThatNobodyGaveIsRefused() {
        assertThatThrownBy(() -> read("left")).hasMessageContaining("`yes` one of: 1, 2, 2.0");
    }
}
