package dev.guerdon.platform.http;

import dev.guerdon.contract.api.InfoApi;
import dev.guerdon.contract.model.ServiceInfo;
import io.smallrye.mutiny.Uni;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.resteasy.reactive.RestResponse;

/** Says which service and release this is. */
public class InfoResource implements InfoApi {
    private final String version;

    InfoResource(@ConfigProperty(name = "quarkus.application.version") String version) {
        this.version = version;
    }

    @Override
    public Uni<RestResponse<ServiceInfo>> getInfo() {
        return Answers.ok(new ServiceInfo("guerdon", version));
    }
}
