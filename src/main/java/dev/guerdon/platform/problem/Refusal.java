package dev.guerdon.platform.problem;

import dev.guerdon.contract.model.FieldError;
import dev.guerdon.contract.model.Problem;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Thrown to end a request with an error answer (a "problem"). It rolls back the request's transaction. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MAX_ECHOED_CHARACTERS = 500;

    private final ErrorCode code;
    private final transient List<FieldError> errors;

    public Refusal(ErrorCode code, String detail) {
        this(code, detail, List.of());
    }

    public Refusal(ErrorCode code, String detail, List<FieldError> errors) {
        super(detail, null, false, false);
        this.code = code;
        this.errors = errors;
    }

    /** The message is the advice, followed by the first fault. */
    public static Refusal of(ErrorCode code, String advice, List<Fault> bodyFaults) {
        return ofErrors(code, advice, errors("body", bodyFaults));
    }

    public static Refusal of(ErrorCode code, String advice, String pointer, Fault.Kind kind, String detail) {
        return of(code, advice, List.of(new Fault(pointer, kind, detail)));
    }

    /** For a key that the rules do not define. */
    public static Refusal unknown(String pointer, String what, String key, Collection<String> known) {
        return againstRules(List.of(Fault.unknown(pointer, what, key, known)));
    }

    public static Refusal invalid(List<Fault> bodyFaults) {
        return invalidFields(errors("body", bodyFaults));
    }

    public static Refusal invalid(String pointer, Fault.Kind kind, String detail) {
        return invalid(List.of(new Fault(pointer, kind, detail)));
    }

    /** For a well-formed command that the rules never allow, whatever the state of the realm. */
    public static Refusal againstRules(List<Fault> bodyFaults) {
        return of(ErrorCode.AGAINST_RULES, "The rules do not allow this", bodyFaults);
    }

    public static Refusal againstRules(String pointer, Fault.Kind kind, String detail) {
        return againstRules(List.of(new Fault(pointer, kind, detail)));
    }

    public static Refusal invalidFields(List<FieldError> errors) {
        return ofErrors(ErrorCode.INVALID_REQUEST, "Correct the request", errors);
    }

    public static List<FieldError> errors(String in, List<Fault> faults) {
        return faults.stream()
                .limit(Fault.MAX_LISTED)
                .map(fault ->
                        new FieldError(in, fault.pointer(), EnumNames.camelCase(fault.kind()), shorten(fault.detail())))
                .toList();
    }

    private static Refusal ofErrors(ErrorCode code, String advice, List<FieldError> errors) {
        FieldError first = errors.get(0);
        String field = first.getPointer().isEmpty() ? "the body" : first.getPointer();
        if (!first.getIn().equals("body")) {
            field = "the " + first.getIn() + " parameter " + field.substring(1);
        }
        String more = errors.size() == 1 ? "" : " See errors for " + (errors.size() - 1) + " more.";
        return new Refusal(code, advice + ": " + field + " " + first.getDetail() + "." + more, errors);
    }

    private static String shorten(String text) {
        return text.codePointCount(0, text.length()) <= MAX_ECHOED_CHARACTERS
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MAX_ECHOED_CHARACTERS)) + "...";
    }

    public ErrorCode code() {
        return code;
    }

    public Problem problem() {
        String title = HttpResponseStatus.valueOf(code.status()).reasonPhrase();
        return new Problem("about:blank", title, code.status(), EnumNames.camelCase(code), getMessage(), errors);
    }

    public Map<String, String> headers() {
        return switch (code.status()) {
            case 401 -> Map.of("WWW-Authenticate", "Bearer");
            case 429, 503 -> Map.of("Retry-After", "1");
            default -> Map.of();
        };
    }
}
