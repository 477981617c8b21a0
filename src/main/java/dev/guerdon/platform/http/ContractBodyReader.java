package dev.guerdon.platform.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.guerdon.contract.model.Problem;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.json.Format;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.values.Fault;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.List;

/** Checks a JSON body against its schema in the contract, and only then binds it to the generated type. */
@Provider
@Consumes(MediaType.APPLICATION_JSON)
public class ContractBodyReader implements MessageBodyReader<Object> {
    private static final String GENERATED_TYPES = Problem.class.getPackageName();

    private final RequestBodies bodies;
    private final ObjectMapper json;

    ContractBodyReader(RequestBodies bodies, ObjectMapper json) {
        this.bodies = bodies;
        this.json = json;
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
            InputStream body)
            throws IOException {
        JsonNode document = Format.JSON.read(bodies.read(body));
        List<Fault> faults = Contract.shape(type.getSimpleName()).faults(document);
        if (!faults.isEmpty()) {
            throw Refusal.invalid(faults);
        }
        return json.treeToValue(document, type);
    }
}
