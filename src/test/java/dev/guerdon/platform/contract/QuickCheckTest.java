package dev.guerdon.platform.contract;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.generated.Breaches;
import dev.guerdon.generated.Spot;
import dev.guerdon.generated.Values;
import dev.guerdon.generated.Words;
import dev.guerdon.testing.Endpoint;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class QuickCheckTest {
    static Stream<Endpoint> withBody() {
        return Endpoint.all().stream().filter(Endpoint::takesJson);
    }

    @ParameterizedTest
    @MethodSource("withBody")
    void itAcceptsOnlyWhatTheValidatorAccepts(Endpoint endpoint) {
        JsonNode schema = Contract.document().at("/components/schemas/" + endpoint.bodySchema());
        SchemaCheck shape = new SchemaCheck(schema);
        Values values = new Values(new Random(1), new Words());
        int accepted = 0;

        for (int round = 0; round < 25; round++) {
            JsonNode valid = values.valid(schema, "", 1);
            assertThat(shape.validate(valid)).as("%s", valid).isEmpty();
            accepted += shape.plainlyFits(valid) ? 1 : 0;
            List<Spot> spots = Spot.in(valid, schema);
            if (!spots.isEmpty()) {
                Spot spot = values.any(spots);
                for (JsonNode breach : Breaches.inBody(spot, values)) {
                    JsonNode broken = spot.setIn(valid, breach);
                    assertThat(shape.plainlyFits(broken))
                            .as("%s at %s", breach, spot.pointer())
                            .isFalse();
                    assertThat(shape.validate(broken))
                            .as("%s at %s", breach, spot.pointer())
                            .isNotEmpty();
                }
            }
        }

        assertThat(accepted).isPositive();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{type: 'array', uniqueItems: true, items: {type: 'integer'}}                         | [1, 1]",
                "{type: 'object', maxProperties: 1}                                                   | {a: 1, b: 2}",
                "{type: 'object', minProperties: 1}                                                   | {}",
                "{type: 'object', propertyNames: {type: 'string', maxLength: 1}}                      | {ab: 1}",
                "{type: 'string', minLength: 2}                                                       | '💰'",
                "{type: 'string', pattern: '^a$'}                                                     | 'a\\n'",
                "{type: 'integer', maximum: 5}                                                        | 18446744073709551617"
            })
    void itKnowsTheRarerConstraints(String schema, String breach) {
        assertThat(QuickCheck.of(json(schema)).test(json(breach))).isFalse();
    }
}
