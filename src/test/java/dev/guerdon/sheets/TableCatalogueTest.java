package dev.guerdon.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Contract;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TableCatalogueTest {
    @Test
    void everyFieldOfTheRulesIsInExactlyOneColumn() {
        assertThat(TableCatalogue.ALL.stream().flatMap(TableCatalogueTest::fields))
                .containsExactlyInAnyOrderElementsOf(
                        leaves(TableOutline.rulesSchema(), "").toList());
    }

    private static Stream<String> fields(Table table) {
        if (table.fixedRows().isEmpty()) {
            return table.columns().stream().map(column -> pointer(table.path()) + pointer(column.path()));
        }
        return table.fixedRows().keySet().stream()
                .map(List::of)
                .flatMap(keys -> table.columns().stream()
                        .filter(column -> table.rowHas(keys, column))
                        .map(column -> pointer(table.pathTo(keys)) + pointer(column.path())));
    }

    private static String pointer(List<String> path) {
        return path.isEmpty() ? "" : "/" + String.join("/", path);
    }

    private static Stream<String> leaves(JsonNode reference, String at) {
        JsonNode schema = Contract.resolve(reference);
        if (schema.has("properties")) {
            // Rows that the contract names are like all the others of their table. A name's other languages come as
            // needed.
            if (schema.path("x-other-fields").has("$ref") && !at.endsWith("/name")) {
                return leaves(schema.get("x-other-fields"), at + "/*");
            }
            return schema.get("properties")
                    .propertyStream()
                    .flatMap(field -> leaves(field.getValue(), at + "/" + field.getKey()));
        }
        return schema.has("additionalProperties")
                ? leaves(schema.get("additionalProperties"), at + "/*")
                : Stream.of(at);
    }

    @Test
    void noTwoHeadingsOfATableCanBeMistakenForEachOther() {
        assertThat(TableCatalogue.ALL).extracting(Table::name).doesNotHaveDuplicates();
        assertThat(TableCatalogue.ALL)
                .allSatisfy(table -> assertThat(table.keysAndColumns())
                        .extracting(column -> NameMatcher.fold(column.name()))
                        .doesNotHaveDuplicates());
    }
}
