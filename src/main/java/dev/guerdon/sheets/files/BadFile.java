package dev.guerdon.sheets.files;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.FieldFault;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.List;

/** Refusals of a file as a whole. */
public final class BadFile {
    private BadFile() {}

    /** The cause completes a sentence that begins with "the file". */
    public static Refusal unreadable(Phrase cause) {
        return new Refusal(
                ErrorCode.INVALID_SPREADSHEET,
                Phrase.of("sheets.unreadable", cause),
                FieldFault.all("body", List.of(new Fault("", Fault.Kind.MALFORMED, cause))));
    }

    public static Refusal tooLarge(Phrase advice) {
        return new Refusal(ErrorCode.BODY_TOO_LARGE, advice);
    }

    static Refusal damagedWorkbook() {
        return unreadable(Phrase.of("sheets.damagedWorkbook"));
    }
}
