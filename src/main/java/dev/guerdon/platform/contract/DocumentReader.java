package dev.guerdon.platform.contract;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/**
 * Builds a tree from a parser's tokens. Unlike Jackson's own reader it names the place of each refusal, gives equal
 * numbers equal nodes, and refuses what PostgreSQL cannot store or what YAML would read otherwise than it looks.
 */
final class DocumentReader {
    static final int MAX_DEPTH = 32;
    static final int MAX_VALUES = 250_000;
    private static final int MAX_DECIMALS = 30;
    private static final int TEXTS_REMEMBERED = 128;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Pattern PLAIN_NUMBER = Pattern.compile("[-+]?(0|[1-9][0-9_]*)?(\\.[0-9]*)?([eE][-+]?[0-9]+)?");

    /** Jackson's messages end with advice for programmers who use Jackson. */
    private static final Pattern JACKSON_ADVICE = Pattern.compile(
            "(?s)(:| \\()? ?(enable `|start marker at|for \\w+ starting at|not recognized as one since|, from `|but got this instead).*");

    private final JsonParser parser;
    private final Format format;
    private final @Nullable TextNode[] recentTexts = new TextNode[TEXTS_REMEMBERED];
    private int values;

    DocumentReader(JsonParser parser, Format format) {
        this.parser = parser;
        this.format = format;
    }

    static Refusal malformed(String pointer, String detail) {
        return Refusal.of(
                ErrorCode.MALFORMED_BODY,
                "Correct the body",
                List.of(new Fault(pointer, Fault.Kind.MALFORMED, detail)));
    }

    JsonNode read() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw malformed("", "is empty, and must be a " + format + " object");
            }
            JsonNode document = value(1);
            if (parser.nextToken() != null) {
                throw malformed("", "goes on after the end of the document");
            }
            return document;
        } catch (StreamConstraintsException e) {
            throw refuse(Fault.Kind.OUT_OF_BOUNDS, "holds a name or a number that is too long");
        } catch (JsonProcessingException e) {
            throw malformed(pointer(), "is not valid " + format + " " + describe(e));
        }
    }

    private static String describe(JsonProcessingException failure) {
        if (failure.getCause() instanceof MarkedYAMLException yaml && yaml.getProblemMark() != null) {
            return at(yaml.getProblemMark().getLine() + 1, yaml.getProblemMark().getColumn() + 1, yaml.getProblem());
        }
        String cause = JACKSON_ADVICE
                .matcher(String.valueOf(failure.getOriginalMessage()))
                .replaceFirst("");
        JsonLocation place = failure.getLocation();
        return place == null ? "(" + cause + ")" : at(place.getLineNr(), place.getColumnNr(), cause);
    }

    private static String at(int line, int column, String cause) {
        return "at line " + line + ", column " + column + ": " + cause;
    }

    private JsonNode value(int depth) throws IOException {
        if (++values > MAX_VALUES) {
            throw Refusal.of(
                    ErrorCode.BODY_TOO_LARGE,
                    "Split the request",
                    List.of(new Fault(
                            pointer(),
                            Fault.Kind.OUT_OF_BOUNDS,
                            "is past the " + MAX_VALUES + " values that a body may hold")));
        }
        if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
            throw refuse(Fault.Kind.NOT_ALLOWED, "is a YAML alias; write its value out");
        }
        JsonToken token = parser.currentToken();
        if (token == null) {
            throw malformed(pointer(), "ends too early");
        }
        if (token.isStructStart() && depth > MAX_DEPTH) {
            throw refuse(Fault.Kind.OUT_OF_BOUNDS, "is nested more than " + MAX_DEPTH + " deep");
        }
        return switch (token) {
            case START_OBJECT -> object(depth);
            case START_ARRAY -> array(depth);
            case VALUE_STRING -> text(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(token == JsonToken.VALUE_TRUE);
            case VALUE_NULL -> NODES.nullNode();
            default -> throw refuse(Fault.Kind.WRONG_TYPE, "is a kind of value that JSON does not have");
        };
    }

    private ObjectNode object(int depth) throws IOException {
        ObjectNode object = NODES.objectNode();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = storable(parser.currentName());
            if (name.length() > parser.streamReadConstraints().getMaxNameLength()) {
                throw new StreamConstraintsException("YAML's parser does not apply this limit");
            }
            if (object.has(name)) {
                throw refuse(Fault.Kind.DUPLICATE, "is given twice");
            }
            parser.nextToken();
            object.set(name, value(depth + 1));
        }
        return object;
    }

    private ArrayNode array(int depth) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(depth + 1));
        }
        return array;
    }

    /** A long list repeats a few names. With one node for each, the collector has far less to copy. */
    private TextNode text(String text) {
        int slot = Math.floorMod(text.hashCode(), TEXTS_REMEMBERED);
        TextNode node = recentTexts[slot];
        if (node == null || !node.textValue().equals(text)) {
            node = NODES.textNode(storable(text));
            recentTexts[slot] = node;
        }
        return node;
    }

    private JsonNode number() throws IOException {
        if (format == Format.YAML && !PLAIN_NUMBER.matcher(parser.getText()).matches()) {
            throw refuse(Fault.Kind.BAD_FORMAT, "must be a plain decimal with no leading zero, or be quoted as text");
        }
        if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                && parser.getNumberType() == JsonParser.NumberType.INT) {
            return NODES.numberNode(parser.getIntValue());
        }
        BigDecimal number;
        try {
            number = parser.getDecimalValue().stripTrailingZeros();
        } catch (NumberFormatException | ArithmeticException e) {
            throw refuse(Fault.Kind.OUT_OF_BOUNDS, "is too large or too small a number");
        }
        // Comparing 1e999999999 with a bound would take minutes.
        if (number.scale() > MAX_DECIMALS || number.scale() < -MAX_DECIMALS) {
            throw refuse(Fault.Kind.OUT_OF_BOUNDS, "is too large or has more than " + MAX_DECIMALS + " decimals");
        }
        if (number.scale() > 0) {
            return NODES.numberNode(number);
        }
        BigInteger whole = number.toBigIntegerExact();
        if (whole.bitLength() < Integer.SIZE) {
            return NODES.numberNode(whole.intValue());
        }
        return whole.bitLength() < Long.SIZE ? NODES.numberNode(whole.longValue()) : NODES.numberNode(whole);
    }

    private String storable(String text) {
        for (int i = 0; i < text.length(); ) {
            int character = text.codePointAt(i);
            if (character == 0 || (character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE)) {
                throw refuse(Fault.Kind.BAD_FORMAT, "holds a NUL or half a surrogate pair");
            }
            i += Character.charCount(character);
        }
        return text;
    }

    private Refusal refuse(Fault.Kind kind, String detail) {
        return Refusal.invalid(pointer(), kind, detail);
    }

    private String pointer() {
        String pointer = parser.getParsingContext().pathAsPointer().toString();
        return pointer.length() > 2000 ? "" : pointer;
    }
}
