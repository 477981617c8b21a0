package dev.guerdon.rules.formula;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The operators and functions of the language. A comparison gives 1 or 0, and any number but 0 counts as true. */
enum Operation {
    ADD(2, 2, "+"),
    SUBTRACT(2, 2, "-"),
    MULTIPLY(2, 2, "*"),
    DIVIDE(2, 2, "/"),
    POWER(2, 2, "^"),
    EQUAL(2, 2, "=", "=="),
    UNEQUAL(2, 2, "<>", "!="),
    LESS(2, 2, "<"),
    AT_MOST(2, 2, "<="),
    MORE(2, 2, ">"),
    AT_LEAST(2, 2, ">="),
    AND(2, 2, "&&"),
    OR(2, 2, "||"),
    IF(3, 3, "if"),
    MIN(1, 100, "min"),
    MAX(1, 100, "max"),
    ABS(1, 1, "abs"),
    FLOOR(1, 1, "floor"),
    CEIL(1, 1, "ceil"),
    ROUND(1, 2, "round"),
    SQRT(1, 1, "sqrt"),
    MOD(2, 2, "mod"),
    LOOKUP(2, 2, "lookup");

    static final Map<String, Operation> BY_SPELLING = bySpelling();

    final int fewestArguments;
    final int mostArguments;
    private final String spelling;
    private final String otherSpelling;

    Operation(int fewestArguments, int mostArguments, String spelling) {
        this(fewestArguments, mostArguments, spelling, spelling);
    }

    Operation(int fewestArguments, int mostArguments, String spelling, String otherSpelling) {
        this.fewestArguments = fewestArguments;
        this.mostArguments = mostArguments;
        this.spelling = spelling;
        this.otherSpelling = otherSpelling;
    }

    private static Map<String, Operation> bySpelling() {
        Map<String, Operation> all = new LinkedHashMap<>();
        for (Operation operation : values()) {
            all.put(operation.spelling, operation);
            all.put(operation.otherSpelling, operation);
        }
        return all;
    }

    static List<String> functionNames() {
        return BY_SPELLING.keySet().stream()
                .filter(name -> Character.isLetter(name.charAt(0)))
                .toList();
    }
}
