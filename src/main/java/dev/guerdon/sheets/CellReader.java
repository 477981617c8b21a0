package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Language;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** Parses a cell as its column's type, and checks the value against the contract's schema. */
final class CellReader {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Set<String> YES = Set.of("true", "yes", "y", "vrai", "oui", "wahr", "verdadero", "x", "1");
    private static final Set<String> NO = Set.of("false", "no", "n", "faux", "non", "falsch", "falso", "0");

    private final NumberCells numbers;

    CellReader(NumberCells numbers) {
        this.numbers = numbers;
    }

    /** Throws {@link BadCell} if the text is not a valid value for the column. */
    JsonNode read(String text, Column column) {
        JsonNode value = switch (column.type()) {
            case INTEGER, NUMBER -> number(text, column);
            case BOOLEAN -> truth(text);
            case TEXT -> text(text, column);
            case INTEGER_LIST -> ListCells.read(text, column, entry -> number(entry, column));
            case TEXT_LIST -> ListCells.read(text, column, entry -> text(entry, column));
        };
        List<Fault> faults = column.shape().faults(value);
        if (!faults.isEmpty()) {
            Fault first = faults.get(0);
            throw new BadCell(first.kind(), (first.pointer().isEmpty() ? "" : "has an entry that ") + Wording.in(Language.ENGLISH, first.detail()));
        }
        return value;
    }

    private JsonNode number(String text, Column column) {
        BigDecimal number = numbers.read(text, column);
        return number.scale() > 0 ? NODES.numberNode(number) : NODES.numberNode(number.toBigIntegerExact());
    }

    private static JsonNode truth(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw new BadCell(Fault.Kind.WRONG_TYPE, "must be true or false");
        }
        return NODES.booleanNode(YES.contains(word));
    }

    private static JsonNode text(String cell, Column column) {
        String text = TextCells.read(cell, column.isFragment());
        List<String> choices = column.choices();
        String choice = choices.isEmpty() || choices.contains(text)
                ? null
                : new NameMatcher<>(choices, Function.identity()).find(text);
        return NODES.textNode(choice == null ? text : choice);
    }
}
