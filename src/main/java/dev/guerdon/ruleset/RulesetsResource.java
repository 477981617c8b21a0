package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.access.Caller;
import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.RulesetsApi;
import dev.guerdon.contract.model.NewRuleset;
import dev.guerdon.contract.model.Publication;
import dev.guerdon.contract.model.RuleChange;
import dev.guerdon.contract.model.RuleWarning;
import dev.guerdon.contract.model.RulesetDiff;
import dev.guerdon.contract.model.RulesetPage;
import dev.guerdon.contract.model.RulesetSummary;
import dev.guerdon.contract.model.RulesetValidation;
import dev.guerdon.contract.model.RulesetVersion;
import dev.guerdon.contract.model.ValidationRequest;
import dev.guerdon.contract.model.VersionPage;
import dev.guerdon.contract.model.Visibility;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.Page;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Fault;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Reading, checking and publishing rulesets. */
public class RulesetsResource implements RulesetsApi {
    private final Catalogue catalogue;
    private final Publishing publishing;
    private final HeavyWork heavyWork;
    private final CurrentCaller caller;

    RulesetsResource(Catalogue catalogue, Publishing publishing, HeavyWork heavyWork, CurrentCaller caller) {
        this.catalogue = catalogue;
        this.publishing = publishing;
        this.heavyWork = heavyWork;
        this.caller = caller;
    }

    @Override
    public Uni<RestResponse<RulesetPage>> listRulesets(@Nullable String cursor, Integer limit) {
        List<Catalogue.Head> found = catalogue
                .readableAfter(caller.get(), Page.textAfter(cursor))
                .limit(limit + 1L)
                .toList();
        Page<Catalogue.Head> page = Page.of(found, limit, Catalogue.Head::name);
        return Answers.ok(new RulesetPage(
                        page.map(head -> summary(new RulesetRef(head.name(), head.latest()), head.isPublic())))
                .nextCursor(page.nextCursor()));
    }

    @Override
    public Uni<RestResponse<RulesetVersion>> getRuleset(String ref) {
        return catalogue
                .find(caller.get(), RulesetRef.parse(ref))
                .map(version -> answer(200, version, null).build());
    }

    @Override
    @Blocking
    public Uni<RestResponse<VersionPage>> listVersions(String name, @Nullable String cursor, Integer limit) {
        long before = Page.numberAfter(cursor, Long.MAX_VALUE);
        return catalogue.find(caller.get(), new RulesetRef(name, null)).chain(readable -> {
            Page<Version.Heading> page =
                    Page.of(VersionEntity.before(name, before, limit + 1), limit, Version.Heading::version);
            return Answers.ok(new VersionPage(page.map(RulesetsResource::view)).nextCursor(page.nextCursor()));
        });
    }

    @Override
    public Uni<RestResponse<RulesetDiff>> diffVersions(String ref, @Nullable String from) {
        Caller who = caller.get();
        return catalogue.find(who, RulesetRef.parse(ref)).chain(newer -> {
            RulesetRef previous = new RulesetRef(
                    newer.heading().name(), Math.max(1, newer.heading().version() - 1));
            return catalogue
                    .find(who, from == null ? previous : RulesetRef.parse(from))
                    .chain(older -> heavyWork.run(() -> diff(older, newer)))
                    .chain(Answers::ok);
        });
    }

    private static RulesetDiff diff(Version older, Version newer) {
        List<RuleChange> changes = RuleChanges.between(older.document(), newer.document());
        return new RulesetDiff(older.ruleset().ref(), newer.ruleset().ref(), changes);
    }

    @Override
    public Uni<RestResponse<RulesetValidation>> validateRuleset(String ref, ValidationRequest request) {
        RulesEdit edit = RulesEdit.of(request.getRules(), request.getOverrides());
        return catalogue
                .find(caller.get(), RulesetRef.parse(ref))
                .chain(base -> heavyWork.run(() -> {
                    JsonNode edited = edit.applyTo(base.rules());
                    List<Fault> faults = edit.faults(edited, base.rules());
                    Rules after = faults.isEmpty() ? base.rules().changedTo(edited) : base.rules();
                    List<RuleChange> changes = RuleChanges.between(base.document(), after.document());
                    return new RulesetValidation(
                                    base.ruleset().ref(), faults.isEmpty(), Refusal.errors("body", faults), changes)
                            .warnings(RemovedKeys.between(base.rules(), after));
                }))
                .chain(Answers::ok);
    }

    @Override
    @Blocking
    public Uni<RestResponse<RulesetVersion>> createRuleset(NewRuleset request) {
        refuseTwoStarts(request.getFrom(), request.getRules());
        return published(new Publishing.Published(
                publishing.create(
                        request.getName(),
                        request.getPublic(),
                        RulesetRef.parse(request.getFrom()),
                        RulesEdit.of(request.getRules(), request.getOverrides()),
                        new Publishing.Signature(caller.get(), request.getNote())),
                List.of()));
    }

    @Override
    @Blocking
    public Uni<RestResponse<RulesetVersion>> publishVersion(
            String name, @Nullable String ifMatch, Publication request) {
        refuseTwoStarts(request.getFrom(), request.getRules());
        if (request.getFrom() == null && request.getRules() == null && request.getOverrides() == null) {
            throw Refusal.invalid("/overrides", Fault.Kind.MISSING, "is required, unless rules or from is given");
        }
        return published(publishing.publish(
                name,
                ifMatch,
                request.getFrom() == null ? null : RulesetRef.parse(request.getFrom()),
                RulesEdit.of(request.getRules(), request.getOverrides()),
                new Publishing.Signature(caller.get(), request.getNote())));
    }

    @Override
    @Blocking
    public Uni<RestResponse<RulesetSummary>> putRulesetVisibility(String name, Visibility request) {
        return Answers.ok(summary(publishing.setPublic(name, request.getPublic()), request.getPublic()));
    }

    private static void refuseTwoStarts(@Nullable String from, @Nullable JsonNode rules) {
        if (from != null && rules != null) {
            throw Refusal.invalid("/from", Fault.Kind.NOT_ALLOWED, "cannot be given with rules, which are whole");
        }
    }

    private static Uni<RestResponse<RulesetVersion>> published(Publishing.Published published) {
        Version version = published.version();
        return Answers.now(answer(201, version, published.warnings())
                .header(
                        HttpHeaders.LOCATION,
                        "/v1/rulesets/" + version.ruleset().ref()));
    }

    private static RestResponse.ResponseBuilder<RulesetVersion> answer(
            int status, Version version, @Nullable List<RuleWarning> warnings) {
        return Answers.json(
                        status,
                        view(version.heading()).rules(version.document()).warnings(warnings))
                .header(HttpHeaders.ETAG, version.etag());
    }

    private static RulesetVersion view(Version.Heading heading) {
        return new RulesetVersion(
                        heading.ref().toString(),
                        heading.name(),
                        heading.version(),
                        heading.author(),
                        heading.publishedAt())
                .note(heading.note());
    }

    private static RulesetSummary summary(RulesetRef latest, boolean isPublic) {
        return new RulesetSummary(latest.name(), latest.toString(), isPublic);
    }
}
