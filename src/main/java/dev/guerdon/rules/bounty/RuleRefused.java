package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;

/** Aborts a rule. It never leaves this package: {@link WorkingKingdom#run} turns it into an {@link Effect.Refused}. */
final class RuleRefused extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Effect.Why why;
    final transient Fault fault;

    RuleRefused(Effect.Why why, String pointer, Phrase detail) {
        this(why, new Fault(pointer, Fault.Kind.NOT_ALLOWED, detail));
    }

    private RuleRefused(Effect.Why why, Fault fault) {
        super(fault.detail().key(), null, false, false);
        this.why = why;
        this.fault = fault;
    }

    static RuleRefused againstRules(String pointer, Fault.Kind kind, Phrase detail) {
        return new RuleRefused(Effect.Why.AGAINST_RULES, new Fault(pointer, kind, detail));
    }

    static void unless(boolean holds, String pointer, Fault.Kind kind, Phrase detail) {
        if (!holds) {
            throw againstRules(pointer, kind, detail);
        }
    }

    static void when(boolean happens, String pointer, Phrase detail) {
        unless(!happens, pointer, Fault.Kind.NOT_ALLOWED, detail);
    }
}
