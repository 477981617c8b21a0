package dev.guerdon.live.realm;

import dev.guerdon.live.events.Event;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.ledger.Holdings;
import dev.guerdon.live.ledger.Journal;
import dev.guerdon.live.ledger.Movement;
import dev.guerdon.platform.Entropy;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.ruleset.PastVersions;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.ruleset.RulesetRef;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One piece of work in one realm, under one ruleset version and at one instant. It gathers movements, events and
 * timers as values, which {@link CommandWriter} stores when the work is done.
 *
 * <p>To avoid deadlock, lock in this order: at most one party, vote, ground item, forge order or kingdom; then all the
 * characters needed, in one call; then equipment, by id.
 */
public final class Command {
    record Timer(String kind, String subject, Instant dueAt) {}

    final CommandRequest request;
    final RealmEntity realm;
    final Journal journal;
    final List<Event> events = new ArrayList<>();
    final List<Timer> timers = new ArrayList<>();

    private final String id;
    private final Ruleset ruleset;
    private final Instant now;
    private final PastVersions pastVersions;
    private final Entropy entropy;
    private boolean repeat;

    Command(
            CommandRequest request,
            RealmEntity realm,
            Ruleset ruleset,
            Instant now,
            PastVersions pastVersions,
            Entropy entropy) {
        this.id = entropy.id();
        this.request = request;
        this.realm = realm;
        this.ruleset = ruleset;
        this.now = now;
        this.journal = new Journal(realm.id);
        this.pastVersions = pastVersions;
        this.entropy = entropy;
    }

    /** Random and unique. It also names a kill or a mining that the game gave no id. */
    public String id() {
        return id;
    }

    /** The cause for a movement that has no more particular one. */
    public Cause cause() {
        return new Cause(request.cause(), null, ruleset.ref(), null);
    }

    /** For the accounts that belong to no character. A character is paid through its inventory. */
    public void move(Cause cause, Account from, Account to, Asset asset, long quantity) {
        journal.add(new Movement(cause, from, to, asset, quantity));
    }

    public void emit(Event event) {
        events.add(event);
    }

    /** A timer is never cancelled, so that no command waits for a timer's row. It may find nothing left to do. */
    public void schedule(String kind, String subject, Instant dueAt) {
        timers.add(new Timer(kind, subject, dueAt));
    }

    /** For work that turns out to have been done under another idempotency key. The caller is told, as for a retry. */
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

    /** Call it before any other read of the row. Hibernate would otherwise return the row as it was first read. */
    public <T extends RealmRow> Optional<T> lock(Class<T> type, String id) {
        return Optional.ofNullable(Panache.getEntityManager().find(type, key(id), LockModeType.PESSIMISTIC_WRITE));
    }

    /** For a row that may not exist yet, so that two creations of it take turns. */
    public <T extends RealmRow> Optional<T> lockToCreate(Class<T> type, String id) {
        Locks.take(type.getSimpleName() + "\n" + realm.id + "\n" + id);
        return lock(type, id);
    }

    public CharacterEntity character(String id) {
        return characters(List.of(id), false).get(0);
    }

    /** Refuses the command if one is missing. They are locked, and returned, in the order of their ids. */
    public List<CharacterEntity> characters(Collection<String> ids, boolean locked) {
        List<CharacterEntity> found = RealmRow.among(CharacterEntity.class, realm.id, ids, locked);
        Set<String> foundIds = found.stream().map(character -> character.id).collect(Collectors.toSet());
        for (String id : ids) {
            if (!foundIds.contains(id)) {
                throw new Refusal(
                        ErrorCode.CHARACTER_NOT_FOUND,
                        "The realm " + realm.id + " has no character \"" + id + "\". Create it with PUT first.");
            }
        }
        return found;
    }

    /** The version in force if it has the row at this path, or else the last version used by the realm that had it. */
    public Optional<Ruleset> lastDefining(List<String> path) {
        if (!ruleset.rules()
                .document()
                .at(path.stream().reduce("", Fault::child))
                .isMissingNode()) {
            return Optional.of(ruleset);
        }
        return Stream.concat(Stream.of(ruleset.ref()), realm.formerRulesets.stream())
                .flatMap(upTo -> pastVersions.lastDefining(RulesetRef.parse(upTo), path).stream())
                .findFirst();
    }
}
