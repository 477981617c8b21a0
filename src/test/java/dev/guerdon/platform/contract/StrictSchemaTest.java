package dev.guerdon.platform.contract;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.guerdon.rules.values.Fault;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrictSchemaTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{type: 'integer', multipleOf: 5}                                  | multipleOf",
                "{type: 'array', items: {type: 'number', exclusiveMinimum: true}}  | exclusiveMinimum",
                "{type: 'object', properties: {at: {type: 'string', format: 'email'}}} | the format email",
                "{type: 'object', additionalProperties: {oneOf: []}}               | oneOf",
                "{type: 'string', maxlength: 5}                                    | maxlength",
                "{$ref: '#/components/schemas/Level', maximum: 3}                  | a keyword beside $ref"
            })
    void aKeywordThatWouldNotBeEnforcedFailsAtOnce(String schema, String named) {
        assertThatThrownBy(() -> new SchemaCheck(json(schema))).hasMessageContaining("does not enforce " + named + ",");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{type: 'integer', format: 'int32'}             | 2147483647           | 2147483648",
                "{type: 'integer', format: 'int32'}             | -2147483648          | -2147483649",
                "{type: 'integer', format: 'int64'}             | 9223372036854775807  | 9223372036854775808",
                "{type: 'integer', format: 'int32', maximum: 5} | 5                    | 6",
                "{type: 'integer', maximum: 5, format: 'int32'} | 5                    | 6"
            })
    void aFormatBoundsAWholeNumber(String schema, String last, String past) {
        SchemaCheck check = new SchemaCheck(json(schema));

        assertThat(check.faults(json(last))).isEmpty();
        assertThat(check.faults(json(past))).extracting(Fault::kind).containsExactly(Fault.Kind.OUT_OF_BOUNDS);
    }
}
