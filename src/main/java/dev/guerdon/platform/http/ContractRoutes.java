package dev.guerdon.platform.http;

import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.contract.Format;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;

/** Serves the contract as one document, for tools that do not follow references between files. */
@Singleton
class ContractRoutes {
    void register(@Observes Router router) {
        router.get("/q/openapi").method(HttpMethod.HEAD).blockingHandler(exchange -> {
            Format format =
                    AcceptedFormat.of(exchange.request(), exchange.request().getParam("format"));
            exchange.response()
                    .putHeader(HttpHeaders.CONTENT_TYPE, format.mediaType())
                    .end(Buffer.buffer(format.write(Contract.document())));
        });
    }
}
