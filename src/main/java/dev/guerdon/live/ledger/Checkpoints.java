package dev.guerdon.live.ledger;

import dev.guerdon.platform.Settings;
import dev.guerdon.platform.database.Transactions;
import dev.guerdon.platform.work.Chores;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import org.jboss.logging.Logger;

/** Keeps each realm's checkpoint recent, so that an audit reads few entries however old the realm is. */
@Startup
@Singleton
class Checkpoints {
    private static final Logger LOG = Logger.getLogger(Checkpoints.class);

    Checkpoints(Settings settings, Chores chores) {
        chores.every(
                settings.housekeepingInterval(),
                "audit-checkpoints",
                () -> QuarkusTransaction.requiringNew()
                        .call(LedgerSums::realmsPastTheirCheckpoint)
                        .forEach(Checkpoints::advance));
    }

    private static void advance(String realm) {
        try {
            long through = QuarkusTransaction.requiringNew().call(() -> LedgerSums.lastSettledEntry(realm));
            Transactions.repeat(() -> LedgerSums.moveCheckpoint(realm, through));
        } catch (PersistenceException e) {
            LOG.infof("The checkpoint of realm %s is put off until the next round: %s", realm, e.getMessage());
        }
    }
}
