package dev.guerdon.platform.contract;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import com.fasterxml.jackson.dataformat.yaml.util.StringQuotingChecker;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;

/** The two text formats in which the service reads and writes documents. */
public enum Format {
    JSON("application/json"),
    YAML("application/yaml");

    private static final StreamReadConstraints LIMITS = StreamReadConstraints.builder()
            .maxNestingDepth(DocumentReader.MAX_DEPTH)
            .maxNameLength(1000)
            .maxNumberLength(100)
            .build();
    private static final ObjectMapper JSON_MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(LIMITS)
                    // Callers choose the field names, so interning them would let a caller fill the JVM's string table.
                    .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                    .build())
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .defaultPrettyPrinter(new DefaultPrettyPrinter(
                            Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                    .withArrayIndenter(new DefaultIndenter("  ", "\n")))
            .build();
    private static final ObjectMapper YAML_MAPPER = YAMLMapper.builder(YAMLFactory.builder()
                    .streamReadConstraints(LIMITS)
                    .loaderOptions(anyLength())
                    .stringQuotingChecker(new YamlQuoting())
                    .build())
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .enable(YAMLParser.Feature.EMPTY_STRING_AS_NULL)
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .build();

    private final String mediaType;

    Format(String mediaType) {
        this.mediaType = mediaType;
    }

    public String mediaType() {
        return mediaType;
    }

    /** Parses a document. Throws a refusal if it is malformed, ambiguous or past the limits. */
    public JsonNode read(byte[] text) {
        return read(text, DocumentReader.MAX_VALUES, null);
    }

    /** As above, with another limit on values. {@code tooLarge} is given the number that the document has. */
    public JsonNode read(byte[] text, int maxValues, @Nullable LongFunction<Refusal> tooLarge) {
        try (JsonParser parser = mapper().createParser(text)) {
            return new DocumentReader(parser, this, maxValues, tooLarge).read(mapper());
        } catch (IOException e) {
            throw DocumentReader.malformed("", Phrase.of("fields.notUtf8", this));
        }
    }

    /** Writes one field on each line, for files that people read and diff. */
    public String write(JsonNode document) {
        try {
            String text = mapper().writerWithDefaultPrettyPrinter().writeValueAsString(document);
            return text.stripTrailing() + "\n";
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** JSON with no spaces and with sorted names. */
    public static String canonical(JsonNode document) {
        try {
            return JSON_MAPPER
                    .writer()
                    .with(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
                    .writeValueAsString(document);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ObjectMapper mapper() {
        return this == JSON ? JSON_MAPPER : YAML_MAPPER;
    }

    /** Lifts the YAML parser's own size limit, because the size of a request body has already been checked. */
    private static LoaderOptions anyLength() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        return options;
    }

    /**
     * Jackson quotes the names that look like numbers, dates, booleans or null. YAML 1.1 gives two more a meaning:
     * {@code <<} merges mappings, and {@code =} is a mapping's default value.
     */
    private static final class YamlQuoting extends StringQuotingChecker.Default {
        private static final long serialVersionUID = 1;

        @Override
        public boolean needToQuoteName(String name) {
            return name.equals("<<") || name.equals("=") || super.needToQuoteName(name);
        }
    }
}
