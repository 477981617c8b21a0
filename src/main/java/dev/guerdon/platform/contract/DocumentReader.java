package dev.guerdon.platform.contract;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.databind.node.ValueNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/**
 * Parses one JSON or YAML document. Jackson builds the tree, and rejects bad syntax, duplicate names and deep nesting.
 * This class turns each of those errors into a refusal with a code and a JSON pointer.
 *
 * <p>It also checks each token for what Jackson would let through: a YAML alias (read as the anchor's name),
 * {@code 010} (read as 8), text that PostgreSQL cannot store, and too many values (Jackson can only limit tokens).
 */
final class DocumentReader extends JsonParserDelegate {
    static final int MAX_DEPTH = 32;
    static final int MAX_VALUES = 250_000;
    private static final int MAX_DECIMALS = 30;
    private static final int TEXTS_REMEMBERED = 128;
    private static final int TEXTS_REMEMBERED_IN_RULES = 16_384;

    private static final Pattern PLAIN_NUMBER = Pattern.compile("[-+]?(0|[1-9][0-9_]*)?(\\.[0-9]*)?([eE][-+]?[0-9]+)?");

    /** Matches the end of a Jackson message, which advises programmers and would only confuse an API caller. */
    private static final Pattern JACKSON_ADVICE = Pattern.compile(
            "(?s)(:| \\()? ?(enable `|start marker at|for \\w+ starting at|not recognized as one since|, from `|but got this instead).*");

    private final Format format;

    private final int maxValues;
    private final @Nullable LongFunction<Refusal> tooLarge;
    private final Nodes nodes;
    private int values;

    /** If {@code tooLarge} is given, it makes the refusal for too many values, from the number that there are. */
    DocumentReader(JsonParser parser, Format format, int maxValues, @Nullable LongFunction<Refusal> tooLarge) {
        super(parser);
        this.maxValues = maxValues;
        this.tooLarge = tooLarge;
        this.format = format;
        this.nodes = new Nodes();
    }

    static Refusal malformed(String pointer, Phrase detail) {
        return Refusal.of(
                ErrorCode.MALFORMED_BODY, Phrase.of("problems.correctTheBody"), pointer, Fault.Kind.MALFORMED, detail);
    }

    JsonNode read(ObjectMapper mapper) throws IOException {
        try {
            JsonNode document = mapper.reader(nodes)
                    .with(
                            DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY,
                            DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                    .readTree(this);
            if (document == null) {
                throw malformed("", Phrase.of("fields.emptyDocument", format));
            }
            if (delegate.nextToken() != null) {
                throw malformed("", Phrase.of("fields.trailingText"));
            }
            return document;
        } catch (MismatchedInputException e) {
            throw refuse(Fault.Kind.DUPLICATE, Phrase.of("fields.givenTwice"));
        } catch (NumberFormatException | ArithmeticException e) {
            throw refuse(Fault.Kind.OUT_OF_BOUNDS, Phrase.of("fields.numberOutOfRange"));
        } catch (StreamConstraintsException e) {
            boolean tooDeep = getParsingContext().getNestingDepth() > MAX_DEPTH;
            throw refuse(
                    Fault.Kind.OUT_OF_BOUNDS,
                    tooDeep ? Phrase.of("fields.tooDeep", MAX_DEPTH) : Phrase.of("fields.tokenTooLong"));
        } catch (JsonProcessingException e) {
            throw malformed(pointer(), Phrase.of("fields.badSyntax", format, describe(e)));
        }
    }

    private static Object describe(JsonProcessingException failure) {
        if (failure.getCause() instanceof MarkedYAMLException yaml && yaml.getProblemMark() != null) {
            return at(yaml.getProblemMark().getLine() + 1, yaml.getProblemMark().getColumn() + 1, yaml.getProblem());
        }
        String cause = JACKSON_ADVICE
                .matcher(String.valueOf(failure.getOriginalMessage()))
                .replaceFirst("");
        JsonLocation place = failure.getLocation();
        return place == null ? onlyInEnglish(" (" + cause + ")") : at(place.getLineNr(), place.getColumnNr(), cause);
    }

    private static Phrase at(int line, int column, String cause) {
        return Phrase.of("fields.syntaxAt", line, column, onlyInEnglish(": " + cause));
    }

    /** The parsers explain themselves in English. In another language, the line and the column have to do. */
    private static Phrase.Translated onlyInEnglish(String text) {
        return language -> language == Language.ENGLISH ? text : "";
    }

    @Override
    public @Nullable JsonToken nextToken() throws IOException {
        JsonToken token = super.nextToken();
        if (token == JsonToken.FIELD_NAME) {
            // The YAML parser does not apply this limit by itself.
            streamReadConstraints()
                    .validateNameLength(storable(super.currentName()).length());
        } else if (token != null && !token.isStructEnd()) {
            checkValue(token);
        }
        return token;
    }

    /** The JSON parser shares the names that repeat. The YAML parser makes a new string each time. */
    @Override
    public @Nullable String currentName() throws IOException {
        String name = super.currentName();
        return name != null && format == Format.YAML ? nodes.textNode(name).textValue() : name;
    }

    private void checkValue(JsonToken token) throws IOException {
        if (++values > maxValues) {
            if (tooLarge != null) {
                throw tooLarge.apply(values + valuesLeft());
            }
            Phrase detail = Phrase.of("fields.tooManyValues", maxValues);
            throw Refusal.of(
                    ErrorCode.BODY_TOO_LARGE,
                    Phrase.of("problems.splitTheRequest"),
                    pointer(),
                    Fault.Kind.OUT_OF_BOUNDS,
                    detail);
        }
        if (delegate instanceof YAMLParser yaml) {
            if (yaml.isCurrentAlias()) {
                throw refuse(Fault.Kind.NOT_ALLOWED, Phrase.of("fields.yamlAlias"));
            }
            if (token == JsonToken.VALUE_EMBEDDED_OBJECT) {
                throw refuse(Fault.Kind.WRONG_TYPE, Phrase.of("fields.notJsonValue"));
            }
            if (token.isNumeric() && !PLAIN_NUMBER.matcher(getText()).matches()) {
                throw refuse(Fault.Kind.BAD_FORMAT, Phrase.of("fields.notPlainDecimal"));
            }
        }
    }

    private long valuesLeft() throws IOException {
        long left = 0;
        for (JsonToken token = delegate.nextToken(); token != null; token = delegate.nextToken()) {
            left += token == JsonToken.FIELD_NAME || token.isStructEnd() ? 0 : 1;
        }
        return left;
    }

    private String storable(String text) {
        for (int i = 0; i < text.length(); ) {
            int character = text.codePointAt(i);
            if (character == 0 || (character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE)) {
                throw refuse(Fault.Kind.BAD_FORMAT, Phrase.of("fields.notStorable"));
            }
            i += Character.charCount(character);
        }
        return text;
    }

    private Refusal refuse(Fault.Kind kind, Phrase detail) {
        return Refusal.invalid(pointer(), kind, detail);
    }

    private String pointer() {
        String pointer = getParsingContext().pathAsPointer().toString();
        return pointer.length() > 2000 ? "" : pointer;
    }

    /** Gives equal numbers equal nodes, however they are written, so that documents can be compared. */
    @SuppressWarnings("serial") // the factory is never serialised
    private final class Nodes extends FewFields.Factory {
        private final @Nullable TextNode[] recentTexts =
                new TextNode[maxValues > MAX_VALUES ? TEXTS_REMEMBERED_IN_RULES : TEXTS_REMEMBERED];

        /**
         * Reuses the nodes of recent strings. Long lists repeat a few, so the garbage collector has far less to copy.
         */
        @Override
        public TextNode textNode(String text) {
            int slot = Math.floorMod(text.hashCode(), recentTexts.length);
            TextNode node = recentTexts[slot];
            if (node == null || !node.textValue().equals(text)) {
                node = super.textNode(storable(text));
                recentTexts[slot] = node;
            }
            return node;
        }

        @Override
        public ValueNode numberNode(BigInteger given) {
            return numberNode(new BigDecimal(given));
        }

        @Override
        public ValueNode numberNode(BigDecimal given) {
            BigDecimal number = given.stripTrailingZeros();
            // Comparing 1e999999999 with a bound would take minutes.
            if (number.scale() > MAX_DECIMALS || number.scale() < -MAX_DECIMALS) {
                throw refuse(Fault.Kind.OUT_OF_BOUNDS, Phrase.of("fields.tooManyDigits", MAX_DECIMALS));
            }
            if (number.scale() > 0) {
                return super.numberNode(number);
            }
            BigInteger whole = number.toBigIntegerExact();
            if (whole.bitLength() < Integer.SIZE) {
                return numberNode(whole.intValue());
            }
            return whole.bitLength() < Long.SIZE ? numberNode(whole.longValue()) : super.numberNode(whole);
        }
    }
}
