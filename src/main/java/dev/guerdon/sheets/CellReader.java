package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.Stored;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Parses a cell as its column's type, and checks the value against the contract's schema. */
final class CellReader {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Set<String> YES = Set.of("true", "yes", "y", "vrai", "oui", "wahr", "verdadero", "x", "1");
    private static final Set<String> NO = Set.of("false", "no", "n", "faux", "non", "falsch", "falso", "0");

    /** The only numbers that surely read as they were typed, since a spreadsheet keeps 15 digits. */
    private static final Pattern SHORT_WHOLE_NUMBER = Pattern.compile("-?[0-9]{1,15}");

    private record Written(String column, String text, Stored stored) {}

    /** A long table repeats a few values, which are then read once and share one node. */
    private final Map<Written, JsonNode> known = new HashMap<>();

    private final NumberCells numbers;
    private final Map<List<String>, NameMatcher<String>> choiceMatchers = new HashMap<>();

    CellReader(NumberCells numbers) {
        this.numbers = numbers;
    }

    /** Throws {@link BadCell} if the cell does not hold a valid value for its column. */
    JsonNode read(Cell cell) {
        return known.computeIfAbsent(
                new Written(cell.column().name(), cell.text(), cell.stored()), first -> parse(cell));
    }

    private JsonNode parse(Cell cell) {
        refuseIfNoValue(cell);
        Column column = cell.column();
        JsonNode value = switch (column.type()) {
            case INTEGER, NUMBER -> number(cell);
            case BOOLEAN -> truth(cell.text());
            case TEXT -> column.isMoment() ? MomentCells.read(cell.text()) : text(cell);
            case STEPS -> StepCells.read(cell.text());
            case JSON -> JsonCells.read(cell.text());
            case INTEGER_LIST -> ListCells.read(cell.text(), column, entry -> number(cell.withText(entry)));
            case TEXT_LIST -> ListCells.read(cell.text(), column, entry -> text(cell.withText(entry)));
        };
        BadCell.throwFirst(column.shape().faults(value));
        return value;
    }

    private static void refuseIfNoValue(Cell cell) {
        if (cell.stored() == Stored.DATE && !cell.column().isMoment()) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.isADate"));
        } else if (cell.stored() == Stored.UNCALCULATED) {
            throw new BadCell(Fault.Kind.MISSING, Phrase.of("sheets.uncalculated"));
        } else if (MangledText.isFormulaError(cell.text())) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.formulaError"));
        }
    }

    private JsonNode number(Cell cell) {
        BigDecimal number = numbers.read(cell);
        return number.scale() > 0 ? NODES.numberNode(number) : NODES.numberNode(number.toBigIntegerExact());
    }

    private static JsonNode truth(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw new BadCell(Fault.Kind.WRONG_TYPE, Phrase.of("sheets.notATruth"));
        }
        return NODES.booleanNode(YES.contains(word));
    }

    private JsonNode text(Cell cell) {
        if (cell.stored() == Stored.BOOLEAN) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.becameATruth"));
        } else if (cell.stored() == Stored.NUMBER
                && !cell.column().mayBeANumber()
                && !SHORT_WHOLE_NUMBER.matcher(cell.text()).matches()) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.becameANumber"));
        }
        String text = TextCells.read(cell);
        List<String> choices = cell.column().knownValues();
        String choice = choices.isEmpty()
                        || choices.contains(text)
                        || (cell.column().choices().isEmpty() && TextCells.isQuoted(cell.text()))
                ? null
                : choiceMatchers
                        .computeIfAbsent(choices, NameMatcher::ofChoices)
                        .find(text);
        return NODES.textNode(choice == null ? text : choice);
    }
}
