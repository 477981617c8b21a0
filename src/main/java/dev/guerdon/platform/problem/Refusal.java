package dev.guerdon.platform.problem;

import dev.guerdon.contract.model.Problem;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Thrown to end a request with an error answer (a "problem"). It rolls back the request's transaction, and is put into
 * words only when the answer is written.
 */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;
    private final transient Phrase detail;
    private final transient List<FieldFault> faults;
    private final transient List<RepeatedFault> repeated;

    public Refusal(ErrorCode code, Phrase detail) {
        this(code, detail, List.of());
    }

    public Refusal(ErrorCode code, Phrase detail, List<FieldFault> faults) {
        this(code, detail, faults, List.of());
    }

    private Refusal(ErrorCode code, Phrase detail, List<FieldFault> faults, List<RepeatedFault> repeated) {
        super(null, null, false, false);
        this.repeated = repeated;
        this.code = code;
        this.detail = detail;
        this.faults = faults;
    }

    /** The message is the advice, followed by the first fault. */
    public static Refusal of(ErrorCode code, Phrase advice, List<Fault> bodyFaults) {
        return ofFields(code, advice, FieldFault.all("body", bodyFaults));
    }

    public static Refusal of(ErrorCode code, Phrase advice, String pointer, Fault.Kind kind, Phrase detail) {
        return of(code, advice, List.of(new Fault(pointer, kind, detail)));
    }

    /** For a key that the rules do not define. */
    public static Refusal unknown(String pointer, KeyKind what, String key, Collection<String> known) {
        return againstRules(List.of(Fault.unknown(pointer, what, key, known)));
    }

    public static Refusal invalid(List<Fault> bodyFaults) {
        return invalidFields(FieldFault.all("body", bodyFaults));
    }

    public static Refusal invalid(String pointer, Fault.Kind kind, Phrase detail) {
        return invalid(List.of(new Fault(pointer, kind, detail)));
    }

    /** For a well-formed command that the rules never allow, whatever the state of the realm. */
    public static Refusal againstRules(List<Fault> bodyFaults) {
        return of(ErrorCode.AGAINST_RULES, Phrase.of("problems.againstRules"), bodyFaults);
    }

    public static Refusal againstRules(String pointer, Fault.Kind kind, Phrase detail) {
        return againstRules(List.of(new Fault(pointer, kind, detail)));
    }

    public static Refusal invalidFields(List<FieldFault> faults) {
        return ofFields(ErrorCode.INVALID_REQUEST, Phrase.of("problems.correctTheRequest"), faults);
    }

    private static Refusal ofFields(ErrorCode code, Phrase advice, List<FieldFault> faults) {
        FieldFault first = faults.get(0);
        Phrase.Translated fault = first::detail;
        Phrase sentence = faults.size() == 1
                ? Phrase.of("problems.oneFault", advice, first.subject(), fault)
                : Phrase.of("problems.faults", advice, first.subject(), fault, faults.size() - 1);
        return new Refusal(code, sentence, faults);
    }

    public static Refusal ofQuery(String parameter, Fault.Kind kind, Phrase detail) {
        return invalidFields(FieldFault.all("query", List.of(new Fault("/" + parameter, kind, detail))));
    }

    /** The same refusal, as that of one part of a larger request. An empty pointer is the whole request. */
    public Refusal at(String pointer) {
        if (pointer.isEmpty()) {
            return this;
        }
        if (faults.isEmpty()) {
            Fault place = new Fault(pointer, Fault.Kind.NOT_ALLOWED, Phrase.of("problems.partRefused", detail));
            return new Refusal(
                    code, Phrase.of("problems.atPart", pointer, detail), FieldFault.all("body", List.of(place)));
        }
        return of(
                code,
                Phrase.of("problems.correctTheRequest"),
                faults.stream().map(field -> field.fault().under(pointer)).toList());
    }

    /** The message ends with the first of them. */
    public Refusal withRepeated(List<RepeatedFault> groups) {
        return groups.isEmpty()
                ? this
                : new Refusal(
                        code,
                        Phrase.of(
                                "problems.withRepeatedFault",
                                detail,
                                groups.get(0).sentence()),
                        faults,
                        groups);
    }

    public ErrorCode code() {
        return code;
    }

    /** For logs, which are in English. */
    @Override
    public String getMessage() {
        return Wording.in(Language.ENGLISH, detail);
    }

    public Problem problem(Language language) {
        return new Problem(
                        "about:blank",
                        Wording.in(language, Phrase.of("statuses." + code.status())),
                        code.status(),
                        EnumNames.camelCase(code),
                        Wording.in(language, detail),
                        FieldFault.worded(faults, language))
                .summary(Wording.in(language, Wording.summary(detail)))
                .groups(RepeatedFault.worded(repeated, language));
    }

    public Map<String, String> headers() {
        return switch (code.status()) {
            case 401 -> Map.of("WWW-Authenticate", "Bearer");
            case 429, 503 -> Map.of("Retry-After", "1");
            default -> Map.of();
        };
    }
}
