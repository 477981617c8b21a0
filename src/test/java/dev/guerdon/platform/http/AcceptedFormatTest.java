package dev.guerdon.platform.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.platform.contract.Format;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class AcceptedFormatTest {
    @Test
    void aHeaderThatCoversNoJsonGivesYamlHoweverBrokenItIs() {
        List<String> pieces =
                List.of("application/yaml", "text", "/", ",", ";", "q", "=", "\"", "\\", " ", "\t", "0.5", "NaN");
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            String header = random.ints(random.nextInt(10), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            assertThat(AcceptedFormat.preferredBy(header)).as(header).isEqualTo(Format.YAML);
        }
    }
}
