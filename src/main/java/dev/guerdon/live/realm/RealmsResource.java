package dev.guerdon.live.realm;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.access.Caller;
import dev.guerdon.access.CurrentCaller;
import dev.guerdon.access.Role;
import dev.guerdon.contract.api.RealmsApi;
import dev.guerdon.contract.model.Realm;
import dev.guerdon.contract.model.RealmPage;
import dev.guerdon.contract.model.RealmSettings;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.Page;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.ruleset.Catalogue;
import dev.guerdon.ruleset.RulesetRef;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Creates and reads realms. */
@Blocking
public class RealmsResource implements RealmsApi {
    private final Commands commands;
    private final Catalogue catalogue;
    private final RealmDirectory directory;
    private final CurrentCaller caller;

    RealmsResource(Commands commands, Catalogue catalogue, RealmDirectory directory, CurrentCaller caller) {
        this.commands = commands;
        this.catalogue = catalogue;
        this.directory = directory;
        this.caller = caller;
    }

    @Override
    public Uni<RestResponse<Realm>> putRealm(String id, RealmSettings settings) {
        Realm answer = QuarkusTransaction.requiringNew().call(() -> {
            Locks.take("realm\n" + id);
            RealmEntity realm = RealmEntity.findById(id);
            return view(realm == null ? create(id, settings) : update(realm, settings));
        });
        directory.refresh();
        return Answers.ok(answer);
    }

    private RealmEntity create(String id, RealmSettings settings) {
        RulesetRef ruleset = RulesetRef.parse(settings.getRuleset());
        RealmEntity realm = new RealmEntity(
                id,
                ruleset,
                requireNonNullElse(settings.getSandbox(), caller.get().role() == Role.DESIGNER),
                Boolean.TRUE.equals(settings.getExternalBag()));
        realm.admit(caller.get());
        catalogue.inForce(ruleset);
        realm.persist();
        return realm;
    }

    private RealmEntity update(RealmEntity realm, RealmSettings settings) {
        realm.admit(caller.get());
        requireUnchanged("/sandbox", settings.getSandbox(), realm.sandbox);
        requireUnchanged("/externalBag", settings.getExternalBag(), realm.externalBag);
        if (settings.getRuleset() != null) {
            RulesetRef ruleset = RulesetRef.parse(settings.getRuleset());
            catalogue.inForce(ruleset);
            realm.use(ruleset, catalogue.latestStored(realm.ruleset()));
        }
        return realm;
    }

    private static void requireUnchanged(String pointer, @Nullable Boolean given, boolean stored) {
        if (given != null && given != stored) {
            throw Refusal.of(
                    ErrorCode.REALM_SETTING_FIXED,
                    "Create another realm",
                    List.of(new Fault(pointer, Fault.Kind.NOT_ALLOWED, "was fixed as " + stored + " at creation")));
        }
    }

    @Override
    public Uni<RestResponse<Realm>> getRealm(String id) {
        return commands.read(id, command -> view(command.realmEntity()));
    }

    @Override
    public Uni<RestResponse<RealmPage>> listRealms(@Nullable String cursor, Integer limit) {
        Caller who = caller.get();
        return Answers.ok(QuarkusTransaction.requiringNew().call(() -> {
            try (Stream<RealmEntity> realms = RealmEntity.stream("id > ?1 order by id", Page.textAfter(cursor))) {
                Page<RealmEntity> page = Page.of(
                        realms.filter(realm -> who.mayUseRealm(realm.id, realm.sandbox))
                                .limit(limit + 1L)
                                .toList(),
                        limit,
                        realm -> realm.id);
                return new RealmPage(page.map(this::view)).nextCursor(page.nextCursor());
            }
        }));
    }

    private Realm view(RealmEntity realm) {
        return new Realm(
                realm.id,
                realm.ruleset().toString(),
                catalogue.inForce(realm.ruleset()).ref(),
                realm.sandbox,
                realm.externalBag);
    }
}
