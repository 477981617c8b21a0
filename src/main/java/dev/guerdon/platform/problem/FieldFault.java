package dev.guerdon.platform.problem;

import dev.guerdon.contract.model.FieldError;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fault, with the part of the request that holds it.
 *
 * @param in {@code body}, {@code path}, {@code query} or {@code header}
 * @param cell where it is in a spreadsheet, if the body is one
 */
public record FieldFault(String in, Fault fault, @Nullable Cell cell) {
    private static final int MAX_ECHOED_CHARACTERS = 500;

    public record Cell(
            @Nullable String sheet, int row, @Nullable String column) {}

    /** As many of the faults as one answer lists. */
    public static List<FieldFault> all(String in, List<Fault> faults) {
        return faults.stream()
                .limit(Fault.MAX_LISTED)
                .map(fault -> new FieldFault(in, fault, null))
                .toList();
    }

    /** The subject of the sentence that the fault's detail completes. */
    Phrase subject() {
        if (in.equals("body")) {
            return fault.pointer().isEmpty()
                    ? Phrase.of("problems.theBody")
                    : Phrase.of("problems.theField", fault.pointer());
        }
        String name = fault.pointer().substring(1);
        return switch (in) {
            case "path" -> Phrase.of("problems.pathParameter", name);
            case "query" -> Phrase.of("problems.queryParameter", name);
            default -> Phrase.of("problems.headerParameter", name);
        };
    }

    /** The detail may quote the request, so it is cut short. */
    String detail(Language language) {
        String text = Wording.in(language, fault.detail());
        return text.codePointCount(0, text.length()) <= MAX_ECHOED_CHARACTERS
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MAX_ECHOED_CHARACTERS)) + "...";
    }

    public static List<FieldError> worded(List<FieldFault> faults, Language language) {
        return faults.stream().map(fault -> fault.worded(language)).toList();
    }

    public FieldError worded(Language language) {
        FieldError error = new FieldError(in, fault.pointer(), EnumNames.camelCase(fault.kind()), detail(language));
        return cell == null ? error : error.sheet(cell.sheet()).row(cell.row()).column(cell.column());
    }
}
