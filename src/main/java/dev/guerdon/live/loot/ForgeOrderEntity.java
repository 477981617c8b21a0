package dev.guerdon.live.loot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.RealmRow;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.rules.loot.Forge;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A forge order. It stores what the piece will become and when, so that a later ruleset version changes neither. */
@Entity
@Table(name = "forge_order")
public class ForgeOrderEntity extends RealmRow {
    String owner;
    String itemId;
    public String ruleset;

    /** Null if the piece was made at the lowest quality, and only gains a property. The piece says which that was. */
    @Nullable
    String quality;

    @Nullable
    String property;

    public long gold;

    /** JSON: the count of each material paid. */
    String materials;

    /** Likewise, or null if the price had no currency but gold. */
    @Nullable
    String currencies;

    public Instant readyAt;
    boolean collected;

    protected ForgeOrderEntity() {}

    ForgeOrderEntity(Command command, String owner, Stack piece, Forge.Work work) {
        super(command.key(command.entropy().id()));
        this.owner = owner;
        this.itemId = piece.itemId();
        this.ruleset = command.ruleset().ref();
        this.quality = work.result().quality();
        this.property = work.result().property();
        this.gold = work.cost().gold();
        this.materials = RecordJson.write(work.cost().materials());
        this.currencies = work.cost().currencies() == null
                ? null
                : RecordJson.write(work.cost().currencies());
        this.readyAt = command.now().plusSeconds(work.cost().seconds());
    }

    public Map<String, Long> materialsPaid() {
        return counts(materials);
    }

    @Nullable
    Map<String, Long> currenciesPaid() {
        return currencies == null ? null : counts(currencies);
    }

    private static Map<String, Long> counts(String json) {
        Map<String, Long> paid = new TreeMap<>();
        Format.JSON.read(json.getBytes(UTF_8)).forEachEntry((key, count) -> paid.put(key, count.longValue()));
        return paid;
    }

    public boolean isReady(Instant now) {
        return !now.isBefore(readyAt);
    }

    Account account() {
        return Account.Kind.FORGE.of(id);
    }
}
