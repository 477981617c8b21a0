package dev.guerdon.platform.http;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.guerdon.contract.model.Problem;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;

/** Binds the body that {@link BodyCheck} has accepted to its generated type. */
@Provider
@Consumes(MediaType.APPLICATION_JSON)
public class ContractBodyReader implements MessageBodyReader<Object> {
    private static final String GENERATED_TYPES = Problem.class.getPackageName();

    private final CurrentRequest request;
    private final ObjectMapper json;

    ContractBodyReader(CurrentRequest request, ObjectMapper json) {
        this.request = request;
        this.json = json.copy().registerModule(new SimpleModule().addDeserializer(JsonNode.class, new SameNode()));
    }

    @Override
    public boolean isReadable(Class<?> type, Type genericType, Annotation[] annotations, MediaType mediaType) {
        return type.getPackageName().equals(GENERATED_TYPES);
    }

    @Override
    public Object readFrom(
            Class<Object> type,
            Type genericType,
            Annotation[] annotations,
            MediaType mediaType,
            MultivaluedMap<String, String> headers,
            InputStream alreadyParsed)
            throws IOException {
        JsonNode body = request.body();
        return json.reader().withAttribute(JsonNode.class, body).treeToValue(body, type);
    }

    /** A field of free JSON, such as a whole ruleset, is shared with the parsed body. Jackson would copy it. */
    private static final class SameNode extends JsonDeserializer<JsonNode> {
        @Override
        public JsonNode deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            // The parser is then just past the value, in the object or the array that holds it.
            parser.skipChildren();
            return ((JsonNode) context.getAttribute(JsonNode.class))
                    .requiredAt(parser.getParsingContext().pathAsPointer());
        }
    }
}
