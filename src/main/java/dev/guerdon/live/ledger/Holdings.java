package dev.guerdon.live.ledger;

import static java.util.Objects.requireNonNull;

import dev.guerdon.platform.database.Read;
import dev.guerdon.platform.database.Reads;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Writes;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Amounts;
import dev.guerdon.rules.values.Phrase;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.hibernate.JDBCException;
import org.jspecify.annotations.Nullable;

/**
 * Account balances as one command sees them: the stored amounts plus the command's own movements. Amounts are cached
 * once read, so a command that writes must lock an account's owner before reading it.
 */
public final class Holdings {

    private record Held(String owner, Asset asset, long quantity) {}

    private static final Map<Account.Kind, Read<Held>> WHOLE_ACCOUNTS = Arrays.stream(Account.Kind.values())
            .collect(Collectors.toMap(
                    kind -> kind,
                    kind -> new Read<>(
                            "select owner, asset, key, quantity from holding where realm = ? and kind = '"
                                    + kind.stored() + "' and owner = any(?)",
                            row -> new Held(
                                    row.getString(1), new Asset(row.getString(2), row.getString(3)), row.getLong(4)))));

    private final String realm;
    private final Reads reads;
    private final Map<Account, Map<Asset, Long>> stored = new HashMap<>();
    private final Set<Account> whollyRead = new HashSet<>();
    private final Map<Account, Map<Asset, Long>> changes = new HashMap<>();

    Holdings(String realm, Reads reads) {
        this.realm = realm;
        this.reads = reads;
    }

    /** Reads accounts of one kind by their owners, for a command that knows beforehand which it needs. */
    public static Read<?> of(Account.Kind kind) {
        return requireNonNull(WHOLE_ACCOUNTS.get(kind));
    }

    /** Prefetches the accounts of many owners in one query, so that later calls need none. */
    public void read(Account.Kind kind, Collection<String> owners) {
        List<String> unread =
                owners.stream().filter(owner -> whollyRead.add(kind.of(owner))).toList();
        if (!unread.isEmpty()) {
            for (Held held : reads.of(requireNonNull(WHOLE_ACCOUNTS.get(kind)), unread)) {
                in(stored, kind.of(held.owner())).put(held.asset(), held.quantity());
            }
        }
    }

    public long balance(Account account, Asset asset) {
        if (!whollyRead.contains(account) && reads.has(of(account.kind()), account.owner())) {
            read(account.kind(), List.of(account.owner()));
        }
        long before = in(stored, account)
                .computeIfAbsent(asset, unread -> whollyRead.contains(account) ? 0L : readOne(account, asset));
        return before + in(changes, account).getOrDefault(asset, 0L);
    }

    private long readOne(Account account, Asset asset) {
        String sql =
                "select quantity from holding where realm = ? and kind = ? and owner = ? and asset = ? and key = ?";
        String kind = account.kind().stored();
        return Sql.first(sql, row -> row.getLong(1), realm, kind, account.owner(), asset.kind(), asset.key())
                .orElse(0L);
    }

    /** The quantity of each wanted asset in the account, by the asset's key. */
    public SortedMap<String, Long> contents(Account account, Predicate<Asset> wanted) {
        SortedMap<String, Long> contents = new TreeMap<>();
        eachPart(account, (asset, quantity) -> {
            if (wanted.test(asset)) {
                contents.merge(asset.key(), quantity, Long::sum);
            }
        });
        contents.values().removeIf(quantity -> quantity == 0);
        return contents;
    }

    /** Gives what the account had, and then this command's changes. An asset may come twice, and its parts add up. */
    public void eachPart(Account account, BiConsumer<Asset, Long> action) {
        read(account.kind(), List.of(account.owner()));
        in(stored, account).forEach(action);
        in(changes, account).forEach(action);
    }

    /** A purse's currencies other than gold. Null if it has none and {@code evenIfNone} is false, as in an answer. */
    public @Nullable Map<String, Long> currencies(Account purse, boolean evenIfNone) {
        Map<String, Long> held = contents(purse, asset -> asset.kind().equals(Asset.CURRENCY));
        return held.isEmpty() && !evenIfNone ? null : held;
    }

    /**
     * One page of one kind of asset, in key order, for an account that can grow without limit. It ignores this command's
     * own movements.
     */
    public List<Map.Entry<String, Long>> page(Account account, String asset, String afterKey, int count) {
        String sql =
                "select key, quantity from holding where realm = ? and kind = ? and owner = ? and asset = ? and key > ? order by key limit ?";
        String kind = account.kind().stored();
        return Sql.query(
                sql,
                row -> Map.entry(row.getString(1), row.getLong(2)),
                realm,
                kind,
                account.owner(),
                asset,
                afterKey,
                count);
    }

    /** All the units in such an account, likewise. */
    public long units(Account account) {
        String sql = "select sum(quantity) from holding where realm = ? and kind = ? and owner = ?";
        return Sql.first(sql, row -> row.getLong(1), realm, account.kind().stored(), account.owner())
                .orElse(0L);
    }

    public boolean anyAccountHolds(Asset piece) {
        return Sql.exists(
                "select 1 from holding where realm = ? and asset = 'equipment' and key = ?", realm, piece.key());
    }

    void change(Account account, Asset asset, long by) {
        if (account.kind().hasBalance()
                && in(changes, account).merge(asset, by, Math::addExact)
                                + in(stored, account).getOrDefault(asset, 0L)
                        > Amounts.MAX) {
            throw pastLimit();
        }
    }

    /**
     * Stores the changed balances. The realm is repeated in each input row, so that PostgreSQL joins on the whole key
     * instead of scanning all the realm's holdings.
     */
    void write(Writes writes) {
        String sql = """
                merge into holding h using unnest(?, ?, ?, ?, ?, ?::bigint[]) c (realm, kind, owner, asset, key, change)
                on (h.realm, h.kind, h.owner, h.asset, h.key) = (c.realm, c.kind, c.owner, c.asset, c.key)
                when matched and h.quantity + c.change = 0 then delete
                when matched then update set quantity = h.quantity + c.change
                when not matched then insert values (c.realm, c.kind, c.owner, c.asset, c.key, c.change)""";
        changes.forEach((account, byAsset) -> byAsset.forEach((asset, by) -> {
            if (by != 0) {
                writes.add(sql, realm, account.kind().stored(), account.owner(), asset.kind(), asset.key(), by);
            }
        }));
    }

    /** A balance that was never read meets its limit only when it is written. Any other failure is returned as it is. */
    public static RuntimeException explain(JDBCException failure) {
        return String.valueOf(failure.getSQLException().getMessage()).contains("\"holding_limit\"")
                ? pastLimit()
                : failure;
    }

    private static Refusal pastLimit() {
        return new Refusal(ErrorCode.BALANCE_LIMIT, Phrase.of("realms.balanceLimit", Amounts.MAX));
    }

    private static Map<Asset, Long> in(Map<Account, Map<Asset, Long>> table, Account account) {
        return table.computeIfAbsent(account, absent -> new HashMap<>());
    }
}
