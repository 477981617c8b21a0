package dev.guerdon.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.Line;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A list in one cell, written as {@code 1 | 3 | 5}, which no spreadsheet takes for a number. A list that is empty, or
 * whose entries need quoting, is written as a JSON array.
 */
final class ListCells {
    private static final Pattern RESERVED = Pattern.compile("[|,;\\[\\n]");
    private static final Pattern BAR = Pattern.compile("\\|");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[,;\\n]");
    private static final Pattern BETWEEN_NUMBERS = Pattern.compile("[,;\\n]\\h*|\\h+");
    private static final Pattern ONE_NUMBER_OR_SEVERAL = Pattern.compile("[0-9]{1,3}([,\\h][0-9]{3}){1,5}|[0-9]+,0+");
    private static final Pattern THOUSANDS = Pattern.compile("[0-9],[0-9]{3}(?![0-9])");

    static final int MAX_CHARACTERS = 20_000;

    private ListCells() {}

    static String write(JsonNode list) {
        List<String> entries = list.valueStream().map(JsonNode::asText).toList();
        boolean plain = !entries.isEmpty()
                && entries.stream()
                        .allMatch(entry -> !RESERVED.matcher(entry).find()
                                && TextCells.forCsv(entry, false).equals(entry));
        return TextCells.guard(plain ? String.join(" | ", entries) : list.toString());
    }

    static JsonNode read(String cell, Column column, Function<String, JsonNode> readEntry) {
        if (cell.length() > MAX_CHARACTERS) {
            throw new BadCell(Fault.Kind.OUT_OF_BOUNDS, Phrase.of("sheets.listTooLong"));
        }
        String text = TextCells.unguard(cell);
        if (text.startsWith("[")) {
            try {
                return Format.JSON.read(text.getBytes(UTF_8));
            } catch (Refusal notJson) {
                throw new BadCell(Fault.Kind.MALFORMED, Phrase.of("sheets.notAList"));
            }
        }
        boolean numbers = column.type() == Column.Type.INTEGER_LIST;
        if (numbers && (ONE_NUMBER_OR_SEVERAL.matcher(text).matches() || mixesCommas(text))) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.oneNumberOrSeveral"));
        }
        Pattern between = text.contains("|") ? BAR : numbers ? BETWEEN_NUMBERS : BETWEEN_WORDS;
        return JsonNodeFactory.instance
                .arrayNode()
                .addAll(between.splitAsStream(text)
                        .map(Line::trim)
                        .filter(entry -> !entry.isEmpty())
                        .map(readEntry)
                        .toList());
    }

    /** As in {@code 900, 2,700}, where one comma parts the list and the other may mark the thousands. */
    private static boolean mixesCommas(String text) {
        return !text.contains("|")
                && text.contains(", ")
                && THOUSANDS.matcher(text).find();
    }
}
