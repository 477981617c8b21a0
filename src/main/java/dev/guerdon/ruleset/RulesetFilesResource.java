package dev.guerdon.ruleset;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.RulesetFilesApi;
import dev.guerdon.contract.model.ImportResult;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.RequestBodies;
import dev.guerdon.platform.json.Format;
import dev.guerdon.platform.values.Names;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.InputStream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A ruleset as one file, out and in. */
@Blocking
public class RulesetFilesResource implements RulesetFilesApi {
    private final Catalogue catalogue;
    private final Publishing publishing;
    private final RequestBodies bodies;
    private final CurrentCaller caller;
    private final HttpHeaders headers;

    RulesetFilesResource(
            Catalogue catalogue,
            Publishing publishing,
            RequestBodies bodies,
            CurrentCaller caller,
            HttpHeaders headers) {
        this.catalogue = catalogue;
        this.publishing = publishing;
        this.bodies = bodies;
        this.caller = caller;
        this.headers = headers;
    }

    @Override
    public Uni<RestResponse<String>> exportRules(String ref, @Nullable String formatName) {
        Format format = Format.chosen(formatName, headers.getHeaderString(HttpHeaders.ACCEPT));
        return catalogue
                .find(caller.get(), Ref.parse(ref))
                .map(version -> RestResponse.ResponseBuilder.ok(format.write(version.document()), format.mediaType())
                        .header(HttpHeaders.ETAG, version.etag())
                        .header(
                                HttpHeaders.CONTENT_DISPOSITION,
                                "attachment; filename=\"" + version.heading().name() + "." + Names.camelCase(format)
                                        + "\"")
                        .build());
    }

    @Override
    public Uni<RestResponse<ImportResult>> importRules(
            String name, InputStream body, @Nullable String ifMatch, @Nullable String note, Boolean dryRun) {
        Format format = headers.getMediaType().getSubtype().equalsIgnoreCase("json") ? Format.JSON : Format.YAML;
        Publishing.Imported imported = publishing.importFile(
                name, ifMatch, format.read(bodies.read(body)), dryRun, new Publishing.Signature(caller.get(), note));
        Version latest = imported.latest();
        return Answers.ok(new ImportResult(imported.published(), imported.changes())
                .ruleset(latest == null ? null : latest.ruleset().ref()));
    }
}
