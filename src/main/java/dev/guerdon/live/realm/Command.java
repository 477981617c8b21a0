package dev.guerdon.live.realm;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.access.Caller;
import dev.guerdon.live.events.Event;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.ledger.Holdings;
import dev.guerdon.live.ledger.Journal;
import dev.guerdon.live.ledger.Movement;
import dev.guerdon.live.ledger.Origin;
import dev.guerdon.live.ledger.TransactionIds;
import dev.guerdon.platform.Entropy;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Reads;
import dev.guerdon.platform.database.Writes;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.PastVersions;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.ruleset.RulesetRef;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The context of one operation in a realm, with a fixed ruleset version and time. It collects movements, events and
 * timers in memory, and {@link CommandWriter} stores them when the operation is done.
 *
 * <p>To avoid deadlock, lock in this order: at most one transaction id, party, vote, ground item, forge order or kingdom; then all the
 * characters needed, in one call; then equipment, by id.
 */
public final class Command {
    record Timer(String kind, String subject, Instant dueAt) {}

    @RegisterForReflection
    record TransactionPosted(String cause, String reason, String by) implements Event {}

    final CommandRequest request;
    final RealmEntity realm;
    final Journal journal;
    final Rows rows;
    final List<Event> events = new ArrayList<>();
    final List<Timer> timers = new ArrayList<>();
    final List<Timer> timersBroughtForward = new ArrayList<>();

    private final String id;
    private final Ruleset ruleset;
    private final Instant now;
    private final PastVersions pastVersions;
    private final Entropy entropy;
    private final Reads reads;
    private final Writes writes = new Writes();
    private String transaction;
    private boolean announced;
    private boolean repeat;
    private boolean keepsItsAnswer;
    private final boolean compact;
    private @Nullable String earlierTransaction;

    Command(
            CommandRequest request,
            RealmEntity realm,
            Ruleset ruleset,
            Instant now,
            Reads reads,
            Rows rows,
            PastVersions pastVersions,
            Entropy entropy,
            boolean compact) {
        this.compact = compact;
        this.reads = reads;
        this.rows = rows;
        this.id = entropy.id();
        this.transaction = TransactionIds.generate(now, entropy);
        this.request = request;
        this.realm = realm;
        this.ruleset = ruleset;
        this.now = now;
        this.journal = new Journal(realm.id, reads);
        this.pastVersions = pastVersions;
        this.entropy = entropy;
    }

    /** A random, unique id. It also serves as the id of a mining, or of a kill that the game did not name. */
    public String id() {
        return id;
    }

    public Caller caller() {
        return request.caller();
    }

    public Origin origin() {
        return new Origin(
                transaction,
                now,
                caller().name(),
                request.purpose().reason(),
                request.purpose().note());
    }

    /** Puts an id that the game chose in place of the generated one. */
    public void nameTransaction(String chosen) {
        transaction = chosen;
    }

    /** The transaction that the answer names. It is null if nothing has moved, and none has been announced or repeated. */
    public @Nullable String transactionOfAnswer() {
        return announced || !movements().isEmpty() ? transaction : earlierTransaction;
    }

    /** Reports the command in the feed. The writer does this for any that moves something and has no event of its own. */
    public void announce() {
        announced = true;
        emit(new TransactionPosted(
                cause().name(), requireNonNullElse(origin().reason(), cause().name()), caller().name()));
    }

    public List<Movement> movements() {
        return journal.movements();
    }

    /** The default cause for this command's movements. */
    public Cause cause() {
        return new Cause(request.purpose().cause(), null, ruleset.ref(), null);
    }

    /** Records a movement, without checking the balance. To pay or charge a character, use its inventory instead. */
    public void move(Cause cause, Account from, Account to, Asset asset, long quantity) {
        journal.add(new Movement(cause, from, to, asset, quantity));
    }

    public void emit(Event event) {
        events.add(event);
    }

    /**
     * Timers cannot be cancelled, so that no command waits for the lock on a timer's row. A timer's action must
     * therefore allow for its work being done already.
     */
    public void schedule(String kind, String subject, Instant dueAt) {
        timers.add(new Timer(kind, subject, dueAt));
    }

    /**
     * Brings a stored timer forward, and returns when it is now due. Null {@code seconds} skips all of its wait. A
     * timer that has fired, or is firing, is left alone.
     */
    public Instant bringForward(String kind, String subject, Instant dueAt, @Nullable Integer seconds) {
        Instant wished = seconds == null ? now : dueAt.minusSeconds(seconds);
        Instant sooner = wished.isAfter(now) ? wished : now;
        timersBroughtForward.add(new Timer(kind, subject, sooner));
        return sooner;
    }

    /** Refuses the command in a live realm, whoever the caller is. */
    public void requireSandbox() {
        if (!realm.sandbox) {
            throw new Refusal(ErrorCode.NOT_A_SANDBOX, Phrase.of("items.notASandbox", realm.id));
        }
    }

    /** Marks the answer as a replay, as for a retry. Use it when an earlier request turns out to have done the work. */
    public void markAsRepeat(@Nullable String itsTransaction) {
        repeat = true;
        repeatsPartOf(itsTransaction);
    }

    /** For a batch, some of which an earlier command has done. */
    public void repeatsPartOf(@Nullable String itsTransaction) {
        if (itsTransaction != null) {
            earlierTransaction = itsTransaction;
        }
    }

    /** See {@link dev.guerdon.platform.database.StorageFormat}. */
    public boolean storesCompactly() {
        return compact;
    }

    /**
     * For a command that stores its answer under an id that the game chose, and gives that answer if it is run again. Its
     * idempotency key then needs no copy of its own.
     */
    public void keepsItsAnswer() {
        keepsItsAnswer = true;
    }

    boolean needsItsAnswerKept() {
        return !(keepsItsAnswer && compact);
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

    public Reads reads() {
        return reads;
    }

    /** For plain rows, which are stored with the rest. The command's own queries do not see them. */
    public Writes writes() {
        return writes;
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
        return rows.find(type, key(id), false);
    }

    public <T extends RealmRow> List<T> findAll(Class<T> type, Collection<String> ids) {
        return rows.among(type, realm.id, ids, false);
    }

    public void add(RealmRow row) {
        rows.add(row);
    }

    /**
     * Locks and reads a row. Call it before any other read of that row, or a stale copy may be returned.
     */
    public <T extends RealmRow> Optional<T> lock(Class<T> type, String id) {
        return rows.find(type, key(id), true);
    }

    /** Locks a row that may not exist yet, so that two commands that create it run one after the other. */
    public <T extends RealmRow> Optional<T> lockToCreate(Class<T> type, String id) {
        // Instances of an earlier release take the same lock, so these entities' classes must keep their names.
        Locks.take(type.getSimpleName() + "\n" + realm.id + "\n" + id);
        return lock(type, id);
    }

    public CharacterEntity character(String id) {
        return characters(List.of(id), false).get(0);
    }

    /**
     * Returns the characters in id order, and locks them in that order if asked. Refuses the command if one is missing.
     */
    public List<CharacterEntity> characters(Collection<String> ids, boolean locked) {
        List<CharacterEntity> found = charactersAmong(ids, locked);
        Set<String> foundIds = found.stream().map(character -> character.id).collect(Collectors.toSet());
        for (String id : ids) {
            if (!foundIds.contains(id)) {
                throw noCharacter(id);
            }
        }
        return found;
    }

    /** As {@link #characters}, but it leaves out those that are missing. */
    public List<CharacterEntity> charactersAmong(Collection<String> ids, boolean locked) {
        return rows.among(CharacterEntity.class, realm.id, ids, locked);
    }

    public Refusal noCharacter(String id) {
        return new Refusal(ErrorCode.CHARACTER_NOT_FOUND, Phrase.of("realms.characterNotFound", realm.id, id));
    }

    /**
     * The ruleset version in force, if it defines the row at this path. Otherwise the last version that did, in the
     * realm's current or former rulesets.
     */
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
