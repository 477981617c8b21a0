package dev.guerdon.live.realm;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.live.ledger.Holdings;
import dev.guerdon.live.ledger.Journal;
import dev.guerdon.platform.Entropy;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.ruleset.PastVersions;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.ruleset.RulesetRef;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One transaction in one realm, under one ruleset version and at one instant.
 *
 * <p>To stay free of deadlock, lock in this order: at most one party, vote, ground item, forge order or kingdom; then all the
 * characters needed, in one call; then equipment, by id.
 */
public final class Command {
    private final RealmEntity realm;
    private final Ruleset ruleset;
    private final Instant now;
    private final Journal journal;
    private final PastVersions pastVersions;
    private final Entropy entropy;
    private boolean repeat;

    Command(RealmEntity realm, Ruleset ruleset, Instant now, String cause, PastVersions pastVersions, Entropy entropy) {
        this.realm = realm;
        this.ruleset = ruleset;
        this.now = now;
        this.journal = new Journal(realm.id, cause, ruleset.ref(), now);
        this.pastVersions = pastVersions;
        this.entropy = entropy;
    }

    RealmEntity realmEntity() {
        return realm;
    }

    /** For work that finds that it has been done under another idempotency key. The caller is told, as for a retry. */
    public void markAsRepeat() {
        repeat = true;
    }

    boolean isRepeat() {
        return repeat;
    }

    public String realm() {
        return realm.id;
    }

    public boolean hasExternalBag() {
        return realm.externalBag;
    }

    public Ruleset ruleset() {
        return ruleset;
    }

    public Instant now() {
        return now;
    }

    public Journal journal() {
        return journal;
    }

    public Holdings holdings() {
        return journal.holdings();
    }

    public Entropy entropy() {
        return entropy;
    }

    public RealmRow.Key key(String id) {
        return new RealmRow.Key(realm.id, id);
    }

    public <T extends RealmRow> Optional<T> find(Class<T> type, String id) {
        return Optional.ofNullable(Panache.getEntityManager().find(type, key(id)));
    }

    public <T extends RealmRow> List<T> findAll(Class<T> type, Collection<String> ids) {
        return RealmRow.among(type, realm.id, ids, false);
    }

    /** Before any other read of the row, which would otherwise be served again as it was then. */
    public <T extends RealmRow> Optional<T> lock(Class<T> type, String id) {
        return Optional.ofNullable(Panache.getEntityManager().find(type, key(id), LockModeType.PESSIMISTIC_WRITE));
    }

    /** For a row that may not exist yet, so that two creations of it take turns. */
    public <T extends RealmRow> Optional<T> lockToCreate(Class<T> type, String id) {
        Locks.take(type.getSimpleName() + "\n" + realm.id + "\n" + id);
        return lock(type, id);
    }

    /** In the order of their ids, whatever the order given. */
    public Map<String, CharacterEntity> lockCharacters(Collection<String> ids) {
        return characters(ids, true);
    }

    public void lockCharacter(String id) {
        lockCharacters(List.of(id));
    }

    public CharacterEntity character(String id) {
        return requireNonNull(characters(List.of(id), false).get(id));
    }

    public void requireCharacters(Collection<String> ids) {
        characters(ids, false);
    }

    private Map<String, CharacterEntity> characters(Collection<String> ids, boolean locked) {
        Map<String, CharacterEntity> found = new HashMap<>();
        RealmRow.among(CharacterEntity.class, realm.id, ids, locked)
                .forEach(character -> found.put(character.id, character));
        for (String id : ids) {
            if (!found.containsKey(id)) {
                throw new Refusal(
                        ErrorCode.CHARACTER_NOT_FOUND,
                        "The realm " + realm.id + " has no character \"" + id + "\". Create it with PUT first.");
            }
        }
        return found;
    }

    /** The version in force if it has this row, or else the last that the realm has used which did. */
    public Optional<Ruleset> lastDefining(List<String> path) {
        if (isDefined(path)) {
            return Optional.of(ruleset);
        }
        for (String upTo : Stream.concat(Stream.of(ruleset.ref()), realm.formerRulesets.stream())
                .toList()) {
            Optional<Ruleset> found = pastVersions.lastDefining(RulesetRef.parse(upTo), path);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private boolean isDefined(List<String> path) {
        JsonNode node = ruleset.rules().document();
        for (String name : path) {
            node = node.path(name);
        }
        return !node.isMissingNode();
    }
}
