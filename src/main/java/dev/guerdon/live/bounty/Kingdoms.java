package dev.guerdon.live.bounty;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.Decision;
import dev.guerdon.rules.bounty.Effect;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Orders;
import dev.guerdon.rules.bounty.Panel;
import dev.guerdon.rules.bounty.Posting;
import dev.guerdon.rules.bounty.SaveCheck;
import dev.guerdon.rules.bounty.Settlement;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Opens stored kingdoms, and makes new ones. */
@Singleton
@RegisterForReflection(
        targets = {
            Kingdom.State.class,
            Settlement.Closed.class,
            Observation.class,
            Panel.class,
            Orders.class,
            Decision.class,
            Posting.Flag.class
        },
        registerFullHierarchy = true)
class Kingdoms {
    private final KingdomMapStore maps;
    private final KingdomStateCache states;

    Kingdoms(KingdomMapStore maps, KingdomStateCache states) {
        this.maps = maps;
        this.states = states;
    }

    StoredKingdom read(Command command, String id) {
        return open(command, command.find(KingdomEntity.class, id).orElseThrow(() -> notFound(id)));
    }

    StoredKingdom lock(Command command, String id) {
        return open(command, command.lock(KingdomEntity.class, id).orElseThrow(() -> notFound(id)));
    }

    /** Locks the kingdom. If it does not exist, its id stays locked for {@link #found} or {@link #restore}. */
    Optional<StoredKingdom> lockToCreate(Command command, String id) {
        return command.lockToCreate(KingdomEntity.class, id).map(row -> open(command, row));
    }

    static List<String> idsAfter(Command command, String id, int count) {
        String sql = "select id from kingdom where realm = ? and id > ? order by id limit ?";
        return Sql.query(sql, row -> row.getString(1), command.realm(), id, count);
    }

    private StoredKingdom open(Command command, KingdomEntity row) {
        Kingdom.State state = states.read(row);
        KingdomAccounts accounts = new KingdomAccounts(command, row.id);
        Map<String, Long> purses = new HashMap<>();
        accounts.wealth(state.heroes()).forEach((hero, wealth) -> purses.put(hero, wealth.gold()));
        KingdomMapStore.Known map = maps.read(row);
        long treasury = command.holdings().balance(accounts.treasury(), Asset.GOLD);
        Kingdom kingdom = new Kingdom(state, map.terrain(), map.explored(), treasury, purses);
        return new StoredKingdom(command, row, kingdom, changed -> write(row, map, changed));
    }

    private void write(KingdomEntity row, KingdomMapStore.Known storedMap, Kingdom changed) {
        states.write(row, changed.state());
        maps.write(row, storedMap, changed);
    }

    StoredKingdom found(Command command, String id, Effect<Boolean> founding) {
        StoredKingdom created =
                create(command, id, StoredKingdom.accepted(founding, "").kingdom());
        created.commit(founding);
        return created;
    }

    StoredKingdom restore(Command command, String id, Kingdom saved, Map<String, KingdomAccounts.Wealth> wealth) {
        command.ruleset().requireSection("bounties");
        if (lockToCreate(command, id).isPresent()) {
            throw new Refusal(ErrorCode.KINGDOM_EXISTS, Phrase.of("kingdoms.exists", id));
        }
        List<Fault> faults = SaveCheck.faults(saved);
        if (!faults.isEmpty()) {
            throw Refusal.of(ErrorCode.AGAINST_RULES, Phrase.of("kingdoms.sendExportUnchanged"), faults);
        }
        KingdomAccounts accounts = new KingdomAccounts(command, id);
        BiConsumer<Account, KingdomAccounts.Wealth> bring =
                (to, amounts) -> accounts.move("kingdomImport", Account.Kind.SOURCE.of("savedGames"), to, amounts);
        bring.accept(accounts.treasury(), new KingdomAccounts.Wealth(saved.treasury(), 0, 0));
        saved.state()
                .bounties()
                .forEach(bounty ->
                        bring.accept(accounts.escrow(bounty.id()), new KingdomAccounts.Wealth(bounty.reward(), 0, 0)));
        wealth.forEach((hero, amounts) -> bring.accept(accounts.hero(hero), amounts));
        StoredKingdom created = create(command, id, saved);
        created.save();
        return created;
    }

    private StoredKingdom create(Command command, String id, Kingdom kingdom) {
        KingdomEntity row = new KingdomEntity(command.key(id), command.entropy().id(), kingdom);
        // Flush now, because the map's chunks have a foreign key to this row.
        row.persistAndFlush();
        KingdomMapStore.Known blank = KingdomMapStore.Known.blank(row.width, row.height);
        return new StoredKingdom(command, row, kingdom, changed -> write(row, blank, changed));
    }

    private static Refusal notFound(String id) {
        return new Refusal(ErrorCode.KINGDOM_NOT_FOUND, Phrase.of("kingdoms.notFound", id));
    }
}
