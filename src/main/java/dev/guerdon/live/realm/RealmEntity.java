package dev.guerdon.live.realm;

import dev.guerdon.access.Caller;
import dev.guerdon.platform.database.Read;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.RulesetRef;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game's world. Payments read this row and never write it. */
@Entity
@Table(name = "realm")
public class RealmEntity extends PanacheEntityBase {
    static final Read<RealmEntity> READ = new Read<>(
            "select id, to_json(r) from realm r where id = ?",
            (realm, ids, now) -> new Object[] {realm},
            row -> EntityTable.entity(row.getString(2), RealmEntity.class));

    @Id
    String id;

    String rulesetName;

    @Nullable
    Integer pinnedVersion;

    /**
     * The version that the realm was using each time it switched ruleset, latest first. Stored characters and items may
     * refer to rows that only those rulesets define.
     */
    List<String> formerRulesets;

    boolean sandbox;
    boolean externalBag;

    protected RealmEntity() {}

    RealmEntity(String id, RulesetRef ruleset, boolean sandbox, boolean externalBag) {
        this.id = id;
        this.rulesetName = ruleset.name();
        this.pinnedVersion = ruleset.version();
        this.formerRulesets = List.of();
        this.sandbox = sandbox;
        this.externalBag = externalBag;
    }

    static RealmEntity named(String id) {
        return RealmEntity.<RealmEntity>findByIdOptional(id).orElseThrow(() -> notFound(id));
    }

    static Refusal notFound(String id) {
        return new Refusal(ErrorCode.REALM_NOT_FOUND, Phrase.of("realms.notFound", id));
    }

    /** Another realm's game key is refused before any lookup, so that it cannot learn which realms exist. */
    static void refuseStranger(Caller caller, String id) {
        if (!caller.mayUseRealm(id, true)) {
            throw caller.refusalTo(Phrase.of("access.useRealm", id));
        }
    }

    static RealmEntity openTo(Caller caller, String id) {
        refuseStranger(caller, id);
        RealmEntity realm = named(id);
        realm.admit(caller);
        return realm;
    }

    RulesetRef ruleset() {
        return new RulesetRef(rulesetName, pinnedVersion);
    }

    void use(RulesetRef ruleset, String inForceUntilNow) {
        if (!ruleset.equals(ruleset())) {
            formerRulesets = Stream.concat(Stream.of(inForceUntilNow), formerRulesets.stream())
                    .distinct()
                    .toList();
            rulesetName = ruleset.name();
            pinnedVersion = ruleset.version();
        }
    }

    void admit(Caller caller) {
        if (!caller.mayUseRealm(id, sandbox)) {
            throw caller.refusalTo(Phrase.of("access.useRealm", id));
        }
    }
}
