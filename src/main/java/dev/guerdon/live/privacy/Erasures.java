package dev.guerdon.live.privacy;

import dev.guerdon.live.events.Event;
import dev.guerdon.live.inventory.Belongings;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.loot.Involvement;
import dev.guerdon.live.realm.Characters;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.trade.PostedTransaction;
import dev.guerdon.live.trade.PurchaseLog;
import dev.guerdon.platform.database.Sql;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.apache.commons.codec.digest.DigestUtils;

/** The first half of an erasure, after which the character is gone. {@link Scrubbing} then replaces its id in what is past. */
final class Erasures {
    private static final Account ERASED = Account.Kind.SINK.of("erased");

    /** {@code check} lets a reader that knows an id recognise it: the SHA-256 of the alias, a colon and the id. */
    @RegisterForReflection
    record CharacterErased(String alias, String check) implements Event {}

    private Erasures() {}

    /** Returns the alias. The command must run alone. */
    static String erase(Command command, String id) {
        Inventory inventory = Inventory.lock(command, id);
        String alias = "erased-" + command.entropy().id();
        new Involvement(command, id).end(alias, ERASED);
        new Belongings(command, inventory).surrender(ERASED);
        PurchaseLog.forget(command, id);
        Characters.remove(command, id);
        Sql.execute(
                "insert into erasure (realm, alias, at, former_id) values (?, ?, ?, ?)",
                command.realm(),
                alias,
                command.now(),
                id);
        PostedTransaction.record(command);
        command.emit(new CharacterErased(alias, DigestUtils.sha256Hex(alias + ":" + id)));
        return alias;
    }
}
