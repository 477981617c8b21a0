package dev.guerdon.ruleset;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.RulesetFilesApi;
import dev.guerdon.contract.model.RulesetImport;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.http.AcceptedFormat;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.values.EnumNames;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.core.HttpHeaders;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Exports and imports a ruleset as one JSON or YAML file. */
@Blocking
public class RulesetFilesResource implements RulesetFilesApi {
    private final Catalogue catalogue;
    private final Publishing publishing;
    private final ReachedRealms reached;
    private final AcceptedFormat accepted;
    private final MemoryBudget memory;
    private final CurrentRequest request;
    private final CurrentCaller caller;

    RulesetFilesResource(
            Catalogue catalogue,
            Publishing publishing,
            ReachedRealms reached,
            AcceptedFormat accepted,
            MemoryBudget memory,
            CurrentRequest request,
            CurrentCaller caller) {
        this.catalogue = catalogue;
        this.publishing = publishing;
        this.reached = reached;
        this.accepted = accepted;
        this.memory = memory;
        this.request = request;
        this.caller = caller;
    }

    @Override
    public Uni<RestResponse<String>> exportRuleset(String ref, @Nullable String formatName) {
        Format format = accepted.unlessNamed(formatName);
        return catalogue
                .find(caller.get(), RulesetRef.parse(ref))
                .invoke(version -> memory.reserve(version.bytesToSend()))
                .map(version -> RestResponse.ResponseBuilder.ok(format.write(version.document()), format.mediaType())
                        .header(HttpHeaders.ETAG, version.etag())
                        .header(
                                HttpHeaders.CONTENT_DISPOSITION,
                                "attachment; filename=\"" + version.heading().name() + "." + EnumNames.camelCase(format)
                                        + "\"")
                        .build());
    }

    @Override
    public Uni<RestResponse<RulesetImport>> importRuleset(
            String name, byte[] alreadyParsed, @Nullable String ifMatch, @Nullable String note, Boolean dryRun) {

        Publishing.Imported imported = publishing.importFile(
                name, ifMatch, request.body(), dryRun, new Publishing.Signature(caller.get(), note));
        Version latest = imported.latest();
        RulesetImport answer = new RulesetImport(imported.published(), imported.changes())
                .warnings(Warning.worded(imported.warnings(), request.language()))
                .ruleset(latest == null ? null : latest.ruleset().ref());
        return reached.shownTo(caller.get(), name).chain(realms -> Answers.ok(answer.liveRealms(realms.orElse(null))));
    }
}
