package dev.guerdon.ruleset;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.access.Caller;
import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.RulesetsApi;
import dev.guerdon.contract.model.FieldError;
import dev.guerdon.contract.model.NewRuleset;
import dev.guerdon.contract.model.Publication;
import dev.guerdon.contract.model.RuleChange;
import dev.guerdon.contract.model.RuleWarning;
import dev.guerdon.contract.model.RulesetDiff;
import dev.guerdon.contract.model.RulesetPage;
import dev.guerdon.contract.model.RulesetProtection;
import dev.guerdon.contract.model.RulesetSummary;
import dev.guerdon.contract.model.RulesetValidation;
import dev.guerdon.contract.model.RulesetVersion;
import dev.guerdon.contract.model.ValidationRequest;
import dev.guerdon.contract.model.VersionPage;
import dev.guerdon.contract.model.Visibility;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import dev.guerdon.platform.http.Page;
import dev.guerdon.platform.problem.FieldFault;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.problem.RepeatedFault;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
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
    private final ReachedRealms reached;
    private final HeavyWork heavyWork;
    private final MemoryBudget memory;
    private final CurrentCaller caller;
    private final CurrentRequest http;

    RulesetsResource(
            Catalogue catalogue,
            Publishing publishing,
            ReachedRealms reached,
            HeavyWork heavyWork,
            MemoryBudget memory,
            CurrentCaller caller,
            CurrentRequest http) {
        this.catalogue = catalogue;
        this.publishing = publishing;
        this.reached = reached;
        this.heavyWork = heavyWork;
        this.memory = memory;
        this.caller = caller;
        this.http = http;
    }

    @Override
    public Uni<RestResponse<RulesetPage>> listRulesets(@Nullable String cursor, Integer limit) {
        List<Catalogue.Head> found = catalogue
                .readableAfter(caller.get(), Page.textAfter(cursor))
                .limit(limit + 1L)
                .toList();
        Page<Catalogue.Head> page = Page.of(found, limit, Catalogue.Head::name);
        return Answers.ok(new RulesetPage(page.map(RulesetsResource::summary)).nextCursor(page.nextCursor()));
    }

    @Override
    public Uni<RestResponse<RulesetVersion>> getRuleset(String ref) {
        return catalogue
                .find(caller.get(), RulesetRef.parse(ref))
                .invoke(version -> memory.reserve(version.bytesToSend()))
                .map(version -> answer(200, version, withRules(version)).build());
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
        Caller who = caller.get();
        Language language = http.language();
        RulesetRef checked = RulesetRef.parse(ref);
        return catalogue
                .find(who, checked)
                .chain(base -> heavyWork.run(() -> {
                    RulesCheck.Outcome outcome = edit.checkOn(base.rules());
                    List<Fault> faults = outcome.faults();
                    Rules after = requireNonNullElse(outcome.rules(), base.rules());
                    List<RuleChange> changes = RuleChanges.between(base.document(), after.document());
                    List<Warning> warnings = Protection.addWarning(
                            Warning.about(base.rules(), after), who, catalogue.onlyAdminsPublish(checked.name()));
                    List<FieldError> errors = FieldFault.worded(FieldFault.all("body", faults), language);
                    return new RulesetValidation(base.ruleset().ref(), faults.isEmpty(), errors, changes)
                            .groups(RepeatedFault.worded(outcome.repeated(), language))
                            .warnings(Warning.worded(warnings, language));
                }))
                .chain(validation ->
                        reached.shownTo(who, checked.name()).map(realms -> validation.liveRealms(realms.orElse(null))))
                .map(validation -> Answers.in(language, validation));
    }

    @Override
    @Blocking
    public Uni<RestResponse<RulesetVersion>> createRuleset(NewRuleset request) {
        refuseTwoStarts(request.getFrom(), request.getRules());
        Version created = publishing.create(
                request.getName(),
                request.getPublic(),
                RulesetRef.parse(request.getFrom()),
                RulesEdit.of(request.getRules(), request.getOverrides()),
                new Publishing.Signature(caller.get(), request.getNote()));
        return published(new Publishing.Published(created, OfferWarnings.of(created.rules())));
    }

    @Override
    @Blocking
    public Uni<RestResponse<RulesetVersion>> publishVersion(
            String name, @Nullable String ifMatch, Publication request) {
        refuseTwoStarts(request.getFrom(), request.getRules());
        if (request.getFrom() == null && request.getRules() == null && request.getOverrides() == null) {
            throw Refusal.invalid("/overrides", Fault.Kind.MISSING, Phrase.of("rulesets.nothingToPublish"));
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
        return Answers.ok(summary(publishing.setPublic(name, request.getPublic())));
    }

    @Override
    @Blocking
    public Uni<RestResponse<RulesetSummary>> putRulesetProtection(String name, RulesetProtection request) {
        return Answers.ok(summary(publishing.setOnlyAdminsPublish(name, request.getOnlyAdminsPublish())));
    }

    private static void refuseTwoStarts(@Nullable String from, @Nullable JsonNode rules) {
        if (from != null && rules != null) {
            throw Refusal.invalid("/from", Fault.Kind.NOT_ALLOWED, Phrase.of("rulesets.fromWithRules"));
        }
    }

    private Uni<RestResponse<RulesetVersion>> published(Publishing.Published published) {
        Version version = published.version();
        List<RuleWarning> warnings = Warning.worded(published.warnings(), http.language());
        String location = "/v1/rulesets/" + version.ruleset().ref();
        return reached.shownTo(caller.get(), version.heading().name())
                .map(realms -> withRules(version).warnings(warnings).liveRealms(realms.orElse(null)))
                .map(body -> answer(201, version, body)
                        .header(HttpHeaders.LOCATION, location)
                        .build());
    }

    private static RestResponse.ResponseBuilder<RulesetVersion> answer(
            int status, Version version, RulesetVersion body) {
        return Answers.json(status, body).header(HttpHeaders.ETAG, version.etag());
    }

    private static RulesetVersion withRules(Version version) {
        return view(version.heading()).rules(version.document());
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

    private static RulesetSummary summary(Catalogue.Head head) {
        return new RulesetSummary(head.name(), new RulesetRef(head.name(), head.latest()).toString(), head.isPublic())
                .onlyAdminsPublish(head.onlyAdminsPublish());
    }

    private static RulesetSummary summary(RulesetEntity stored) {
        return new RulesetSummary(stored.name, stored.latest().toString(), stored.isPublic)
                .onlyAdminsPublish(stored.onlyAdminsPublish);
    }
}
