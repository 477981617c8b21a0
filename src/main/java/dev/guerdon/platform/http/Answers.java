package dev.guerdon.platform.http;

import dev.guerdon.rules.values.Language;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import org.jboss.resteasy.reactive.RestResponse;

/** Successful answers, in the form that the generated interfaces return. */
public final class Answers {
    private Answers() {}

    public static <T> RestResponse.ResponseBuilder<T> json(int status, T body) {
        return RestResponse.ResponseBuilder.<T>create(status)
                .type(MediaType.APPLICATION_JSON_TYPE)
                .entity(body);
    }

    public static <T> Uni<RestResponse<T>> ok(T body) {
        return now(json(200, body));
    }

    public static <T> Uni<RestResponse<T>> now(RestResponse.ResponseBuilder<T> answer) {
        return Uni.createFrom().item(answer.build());
    }

    public static <T> RestResponse<T> in(Language language, T body) {
        return json(200, body)
                .header(HttpHeaders.CONTENT_LANGUAGE, language.tag())
                .build();
    }

    /**
     * For a file. On a route with several media types, Quarkus chooses the writer for a {@code RestResponse} without
     * looking at its entity, and would send the array's name. It does look inside a plain {@code Response}.
     */
    @SuppressWarnings("unchecked")
    public static Uni<RestResponse<byte[]>> bytes(Uni<RestResponse<byte[]>> answer) {
        Uni<?> plain = answer.map(RestResponse::toResponse);
        return (Uni<RestResponse<byte[]>>) plain;
    }

    /** For a body that is JSON text already. It is sent as it is, in place of the type that the contract declares. */
    @SuppressWarnings("unchecked")
    public static <T> Uni<RestResponse<T>> alreadyJson(Uni<? extends RestResponse<?>> answer) {
        return (Uni<RestResponse<T>>) answer;
    }
}
