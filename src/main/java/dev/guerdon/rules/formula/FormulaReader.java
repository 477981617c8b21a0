package dev.guerdon.rules.formula;

import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.Token;
import com.ezylang.evalex.parser.Token.TokenType;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Phrase;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Turns a parsed formula into its tree. Parts that read nothing are calculated now, so their faults show at publishing. */
final class FormulaReader {
    private static final int MAX_LENGTH = 1000;
    private static final int MAX_DEPTH = 100;

    private final List<String> names = new ArrayList<>();
    private final List<Formula.Mention> mentions = new ArrayList<>();
    private final List<Formula.Mention> lookups = new ArrayList<>();
    private final Work work;

    private FormulaReader(Work work) {
        this.work = work;
    }

    static Formula read(String place, String text, Work work) {
        if (text.length() > MAX_LENGTH) {
            throw new Mistake(Phrase.of("formulas.tooLong", MAX_LENGTH));
        }
        FormulaReader reader = new FormulaReader(work);
        Term root = reader.term(Syntax.parse(text), 1);
        return new Formula(place, text, root, reader.names, reader.mentions, reader.lookups);
    }

    private Term term(ASTNode node, int depth) {
        Token token = node.getToken();
        if (depth > MAX_DEPTH) {
            throw Mistake.at(token.getStartPosition(), Phrase.of("formulas.tooDeep", MAX_DEPTH));
        }
        return switch (token.getType()) {
            case NUMBER_LITERAL -> new Term.Constant(at(token, () -> number(token.getValue())));
            case VARIABLE_OR_CONSTANT -> variable(token);
            case STRING_LITERAL -> throw Mistake.at(token.getStartPosition(), Phrase.of("formulas.textAsNumber"));
            default -> call(token, node.getParameters(), depth);
        };
    }

    private static Fraction number(String digits) {
        try {
            BigDecimal number = new BigDecimal(digits);
            if (!Magnitude.isUsable(number)) {
                throw Magnitude.tooLarge();
            }
            return Magnitude.checked(Fraction.of(number));
        } catch (NumberFormatException e) {
            throw new Mistake(Phrase.of("formulas.unexpected", digits));
        }
    }

    private Term variable(Token token) {
        mentions.add(new Formula.Mention(token.getValue(), token.getStartPosition()));
        if (!names.contains(token.getValue())) {
            names.add(token.getValue());
        }
        return new Term.Variable(names.indexOf(token.getValue()));
    }

    private Term call(Token token, List<ASTNode> given, int depth) {
        Operation operation = operation(token, given.size());
        if (operation == Operation.LOOKUP) {
            Token name = given.get(0).getToken();
            if (name.getType() != TokenType.STRING_LITERAL) {
                throw Mistake.at(token.getStartPosition(), Phrase.of("formulas.lookupNeedsName"));
            }
            lookups.add(new Formula.Mention(name.getValue(), name.getStartPosition()));
            return new Term.Lookup(name.getValue(), term(given.get(1), depth + 1));
        }
        List<Term> arguments =
                given.stream().map(argument -> term(argument, depth + 1)).toList();
        return at(token, () -> folded(new Term.Call(operation, arguments)));
    }

    private Term folded(Term.Call call) {
        if (call.operation() == Operation.POWER && call.arguments().get(1) instanceof Term.Constant exponent) {
            Magnitude.requireExponent(exponent.value());
        }
        if (!call.arguments().stream().allMatch(Term.Constant.class::isInstance)) {
            return call;
        }
        return new Term.Constant(new Evaluation(new Fraction[0], Lookups.NONE, work).of(call));
    }

    private static Operation operation(Token token, int arguments) {
        String name = token.getValue().toLowerCase(Locale.ROOT);
        Operation operation = Operation.BY_SPELLING.get(name);
        int column = token.getStartPosition();
        if (operation == null) {
            List<String> known = Operation.functionNames();
            throw new Mistake(Phrase.of(
                    "formulas.unknownFunction", token.getValue(), column, new Phrase.Nearest(name, known), known));
        }
        int fewest = operation.fewestArguments;
        int most = operation.mostArguments;
        if (token.getType() == TokenType.FUNCTION && (arguments < fewest || arguments > most)) {
            Object expected = fewest == most ? fewest : Phrase.of("formulas.fromTo", fewest, most);
            throw Mistake.at(column, Phrase.of("formulas.argumentCount", name, arguments, expected));
        }
        return operation;
    }

    private static <T> T at(Token token, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Mistake mistake) {
            throw Mistake.at(token.getStartPosition(), mistake.phrase);
        }
    }
}
