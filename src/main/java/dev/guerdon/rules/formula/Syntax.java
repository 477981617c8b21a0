package dev.guerdon.rules.formula;

import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.config.FunctionDictionaryIfc;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.functions.AbstractFunction;
import com.ezylang.evalex.functions.FunctionIfc;
import com.ezylang.evalex.functions.FunctionParameter;
import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.ParseException;
import com.ezylang.evalex.parser.ShuntingYardConverter;
import com.ezylang.evalex.parser.Token;
import com.ezylang.evalex.parser.Token.TokenType;
import com.ezylang.evalex.parser.Tokenizer;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Parses a formula with EvalEx, whose own functions and decimal arithmetic are not used. */
final class Syntax {
    /** Stands for every function, so that {@link FormulaReader} can name an unknown one and count the arguments. */
    @FunctionParameter(name = "argument", isVarArg = true)
    private static final class AnyFunction extends AbstractFunction implements FunctionDictionaryIfc {
        @Override
        public EvaluationValue evaluate(Expression expression, Token token, EvaluationValue... arguments) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void addFunction(String name, FunctionIfc function) {
            throw new UnsupportedOperationException();
        }

        @Override
        public FunctionIfc getFunction(String name) {
            return this;
        }
    }

    private static final ExpressionConfiguration LANGUAGE = ExpressionConfiguration.builder()
            .functionDictionary(new AnyFunction())
            .arraysAllowed(false)
            .singleQuoteStringLiteralsAllowed(true)
            .implicitMultiplicationAllowed(false)
            .build();

    private Syntax() {}

    static ASTNode parse(String text) {
        try {
            List<Token> tokens = withDottedNames(new Tokenizer(text, LANGUAGE).parse());
            requireOrder(tokens, text.length() + 1);
            return new ShuntingYardConverter(text, tokens, LANGUAGE).toAbstractSyntaxTree();
        } catch (ParseException e) {
            throw switch (String.valueOf(e.getMessage())) {
                case "Closing brace not found" -> Mistake.at(text.length() + 1, Phrase.of("formulas.unclosedBracket"));
                case "Closing quote not found" -> Mistake.at(e.getStartPosition(), Phrase.of("formulas.unclosedQuote"));
                default -> unexpected(e.getStartPosition(), e.getTokenString());
            };
        }
    }

    /** Makes one name of {@code monster.level}. */
    private static List<Token> withDottedNames(List<Token> tokens) {
        List<Token> joined = new ArrayList<>();
        for (Token token : tokens) {
            int last = joined.size() - 1;
            if (last > 0
                    && token.getType() == TokenType.VARIABLE_OR_CONSTANT
                    && joined.get(last).getType() == TokenType.STRUCTURE_SEPARATOR
                    && joined.get(last - 1).getType() == TokenType.VARIABLE_OR_CONSTANT
                    && endOf(joined.get(last - 1)) + 1 == token.getStartPosition()) {
                joined.remove(last);
                Token owner = joined.remove(last - 1);
                joined.add(new Token(
                        owner.getStartPosition(), owner.getValue() + "." + token.getValue(), token.getType()));
            } else {
                joined.add(token);
            }
        }
        return joined;
    }

    private static int endOf(Token token) {
        return token.getStartPosition() + token.getValue().length();
    }

    /** Values and operators must take turns. EvalEx alone accepts {@code 1 2 +}, and has no column for {@code 1 2}. */
    private static void requireOrder(List<Token> tokens, int endColumn) {
        Deque<Boolean> bracketIsOfFunction = new ArrayDeque<>();
        boolean valueIsDue = true;
        TokenType previous = null;
        for (Token token : tokens) {
            TokenType type = token.getType();
            boolean fits = switch (type) {
                case NUMBER_LITERAL, STRING_LITERAL, VARIABLE_OR_CONSTANT, FUNCTION, BRACE_OPEN -> valueIsDue;
                case PREFIX_OPERATOR -> valueIsDue && isKnown(token);
                case INFIX_OPERATOR -> !valueIsDue && isKnown(token);
                case BRACE_CLOSE -> !valueIsDue;
                case COMMA -> !valueIsDue && Boolean.TRUE.equals(bracketIsOfFunction.peek());
                default -> false;
            };
            if (!fits) {
                throw unexpected(token.getStartPosition(), token.getValue());
            }
            if (type == TokenType.BRACE_OPEN) {
                bracketIsOfFunction.push(previous == TokenType.FUNCTION);
            } else if (type == TokenType.BRACE_CLOSE) {
                bracketIsOfFunction.pop();
            }
            valueIsDue = switch (type) {
                case NUMBER_LITERAL, STRING_LITERAL, VARIABLE_OR_CONSTANT, BRACE_CLOSE -> false;
                default -> true;
            };
            previous = type;
        }
        if (valueIsDue) {
            throw Mistake.at(endColumn, Phrase.of("formulas.valueMissing"));
        }
    }

    private static boolean isKnown(Token operator) {
        return Operation.BY_SPELLING.containsKey(operator.getValue());
    }

    static Mistake unexpected(int column, String found) {
        return Mistake.at(column, Phrase.of("formulas.unexpected", found));
    }
}
