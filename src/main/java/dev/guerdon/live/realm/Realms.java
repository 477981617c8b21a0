package dev.guerdon.live.realm;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.access.Caller;
import dev.guerdon.access.Role;
import dev.guerdon.contract.model.Realm;
import dev.guerdon.contract.model.RealmSettings;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Catalogue;
import dev.guerdon.ruleset.RulesetRef;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates realms, changes the ruleset that they follow, and lists them. */
@Singleton
public class Realms {
    private final Catalogue catalogue;
    private final RealmDirectory directory;

    Realms(Catalogue catalogue, RealmDirectory directory) {
        this.catalogue = catalogue;
        this.directory = directory;
    }

    Realm put(Caller caller, String id, RealmSettings settings) {
        Realm answer = Transaction.WRITE.call(() -> {
            Locks.take("realm\n" + id);
            RealmEntity realm = RealmEntity.findById(id);
            return view(realm == null ? create(caller, id, settings) : update(caller, realm, settings));
        });
        directory.refresh();
        return answer;
    }

    private RealmEntity create(Caller caller, String id, RealmSettings settings) {
        RulesetRef ruleset = RulesetRef.parse(settings.getRuleset());
        boolean sandbox = requireNonNullElse(settings.getSandbox(), caller.role() == Role.DESIGNER);
        RealmEntity realm = new RealmEntity(id, ruleset, sandbox, Boolean.TRUE.equals(settings.getExternalBag()));
        realm.admit(caller);
        catalogue.inForce(ruleset);
        realm.persist();
        return realm;
    }

    private RealmEntity update(Caller caller, RealmEntity realm, RealmSettings settings) {
        realm.admit(caller);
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
                    Phrase.of("realms.createAnother"),
                    pointer,
                    Fault.Kind.NOT_ALLOWED,
                    Phrase.of("realms.settingFixed", stored));
        }
    }

    List<Realm> usableBy(Caller caller, String afterId, int count) {
        return Transaction.READ.call(() -> {
            try (Stream<RealmEntity> realms = RealmEntity.stream("id > ?1 order by id", afterId)) {
                return realms.filter(realm -> caller.mayUseRealm(realm.id, realm.sandbox))
                        .limit(count)
                        .map(this::view)
                        .toList();
            }
        });
    }

    /** It does not check the caller, because a designer may replay any realm. */
    public String rulesetInForce(String id) {
        return Transaction.READ.call(() -> view(RealmEntity.named(id)).getRulesetInForce());
    }

    Realm view(RealmEntity realm) {
        String inForce = catalogue.inForce(realm.ruleset()).ref();
        return new Realm(realm.id, realm.ruleset().toString(), inForce, realm.sandbox, realm.externalBag);
    }
}
