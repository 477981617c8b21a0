package dev.guerdon.live.realm;

import dev.guerdon.live.ledger.Journal;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Pipeline;
import dev.guerdon.platform.database.Reads;
import dev.guerdon.platform.database.Transaction;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The first round trip of a transaction that writes. It takes the locks of all its commands, and reads what they need. */
final class Opening {
    final Reads reads;
    private final String realm;
    private final List<Order> orders;
    private final boolean givesWay;
    private final Set<String> namesHeldByOthers = new HashSet<>();

    /** With {@code givesWay} it passes over what is locked, and waits for none of it. */
    Opening(List<Order> orders, boolean givesWay, Instant now) {
        this.givesWay = givesWay;
        this.orders = orders;
        this.realm = orders.get(0).request().realm();
        this.reads = new Reads(realm, now);
    }

    FetchedRows rows() {
        return new FetchedRows(reads, givesWay, orders.size() > 1);
    }

    void ask(Pipeline pipeline) {
        Needs all = new Needs();
        orders.forEach(order -> all.addAll(order.needs()));
        if (orders.get(0).statedNeeds()) {
            Transaction.goByKeys(pipeline);
        }
        if (orders.get(0).request().purpose().kind() == Purpose.Kind.ALONE) {
            Journal.pauseWriters(pipeline, realm);
        }
        Locks.share(pipeline, Journal.writersLock(realm));
        if (givesWay) {
            Locks.tryToTake(pipeline, all.names, namesHeldByOthers::add);
        } else if (!all.names.isEmpty()) {
            Locks.take(pipeline, all.names);
        }
        all.locked.forEach((read, ids) -> reads.ask(pipeline, read, ids, givesWay ? " skip locked" : ""));
        all.read(RealmEntity.READ, List.of(realm));
        // Sorted, since the driver prepares each sequence of statements anew.
        all.read.entrySet().stream()
                .sorted(Comparator.comparing(read -> read.getKey().sql()))
                .forEach(read -> reads.ask(pipeline, read.getKey(), read.getValue(), ""));
    }

    RealmEntity realm() {
        return reads.of(RealmEntity.READ, List.of(realm)).stream()
                .findFirst()
                .orElseThrow(() -> RealmEntity.notFound(realm));
    }

    void requireNamedLocks(Needs needs) {
        if (needs.names.stream().anyMatch(namesHeldByOthers::contains)) {
            throw new MustRunAlone();
        }
    }
}
