package dev.guerdon.live.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.live.events.Event;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Inventories;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.loot.Sharing;
import dev.guerdon.rules.loot.Spoils;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Luck;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Pays kills. */
public final class Kills {

    private static final Account MONSTERS = Account.Kind.SOURCE.of("monsters");

    /** {@code id} is null unless the game named the kill. */
    record Report(
            @Nullable String id,
            String monster,
            String killer,
            @Nullable String party,
            List<String> near,
            @Nullable Long gold,
            SortedMap<String, Long> currencies,
            Map<String, Integer> freeSlots) {
        /**
         * A hash that recognises a second report of the same kill. It omits free slots, which may have changed since.
         */
        String fingerprint() {
            return DigestUtils.sha256Hex(String.join(
                            "\n",
                            monster,
                            killer,
                            requireNonNullElse(party, ""),
                            Objects.toString(gold, ""),
                            String.join("\n", new TreeSet<>(near)))
                    + (currencies.isEmpty() ? "" : "\t" + currencies));
        }
    }

    record Paid(String id, PartyTurns.Mode mode, Sharing.Shares shares, List<Delivered> drops, KillOutcome outcome) {}

    @RegisterForReflection
    public record KillPaid(String kill, String monster, String killer, boolean goldFixed) implements Event.Settling {}

    private Kills() {}

    /**
     * Pays the kill, and stores the answer that {@code view} builds. If a kill with the same id has been paid, its
     * stored answer is returned instead. A lock on the id makes concurrent reports run one after the other.
     */
    static String payOnce(Command command, Report report, Function<Paid, ?> view) {
        if (report.id() != null) {
            Locks.take("kill\n" + command.realm() + "\n" + report.id());
            KillEntity earlier = command.find(KillEntity.class, report.id()).orElse(null);
            if (earlier != null) {
                return repeat(command, report, earlier);
            }
        }
        Paid paid = pay(command, requireNonNullElse(report.id(), command.id()), report);
        String answer = RecordJson.write(view.apply(paid));
        String fingerprint = report.id() == null ? null : report.fingerprint();
        new KillEntity(command, paid.id(), fingerprint, answer, paid.outcome()).persist();
        return answer;
    }

    private static String repeat(Command command, Report report, KillEntity earlier) {
        if (!report.fingerprint().equals(earlier.fingerprint)) {
            throw new Refusal(ErrorCode.KILL_ALREADY_PAID, Phrase.of("items.killPaidOtherwise", earlier.id));
        }
        command.markAsRepeat(earlier.transaction);
        return earlier.answer;
    }

    public static String answer(Command command, String killId) {
        return command.find(KillEntity.class, killId)
                .orElseThrow(() -> new Refusal(ErrorCode.KILL_NOT_FOUND, Phrase.of("items.killNotFound", killId)))
                .answer;
    }

    private static Paid pay(Command command, String id, Report report) {
        DropTables tables = command.ruleset().dropTables();
        LootRules.Monster monster = tables.rules().monsters().get(report.monster());
        if (monster == null) {
            throw Refusal.unknown(
                    "/monster",
                    KeyKind.MONSTER,
                    report.monster(),
                    tables.rules().monsters().keySet());
        }
        requireCurrencies(tables.rules(), report.currencies().keySet());
        Set<String> present = new LinkedHashSet<>(List.of(report.killer()));
        present.addAll(report.near());
        KillLuck luck = new KillLuck(command.entropy().seed(), SeededLuck::new);
        Luck sharingLuck = luck.forSharing();
        PartyEntity kept = report.party() == null || report.party().equals(PartyTurns.REALM_WIDE)
                ? null
                : Parties.lock(command, report.party());
        PartyTurns party = kept != null
                ? kept.turns()
                : report.party() == null
                        ? PartyTurns.of(List.of(report.killer()), PartyTurns.Mode.INDIVIDUAL)
                        : Sharing.realmWide(present, sharingLuck);
        requireMembers(report, party);
        Inventories members = Inventories.lock(command, present);

        Spoils spoils = tables.spoils(monster, luck).withFixed(report.gold(), report.currencies());
        Sharing.Shares shares = Sharing.among(party, report.killer(), present, spoils, sharingLuck);

        command.emit(new KillPaid(id, report.monster(), report.killer(), report.gold() != null));
        Cause cause = command.cause().about(id);
        shares.gold()
                .forEach((member, coins) -> members.of(member)
                        .receive(
                                cause,
                                MONSTERS,
                                Bundle.of(Asset.GOLD, coins).withCurrencies(shares.currenciesOf(member))));
        // Free slots are checked even if nothing dropped, so that no refusal depends on luck.
        if (!spoils.drops().isEmpty()
                || command.hasExternalBag()
                || !report.freeSlots().isEmpty()) {
            tellFreeSlots(members, report.freeSlots());
        }
        List<Delivered> delivered =
                new DropDelivery(command, MONSTERS, id, members).deliver(shares.drops(), shares.present());
        if (kept != null) {
            kept.keep(shares.partyAfter());
        }
        return new Paid(
                id,
                party.mode(),
                shares,
                delivered,
                KillOutcome.of(report.monster(), luck.seed(), spoils, report.currencies()));
    }

    private static void requireCurrencies(LootRules rules, Set<String> given) {
        Set<String> known = rules.currencies().keySet();
        for (String key : given) {
            if (!known.contains(key)) {
                throw Refusal.unknown(Fault.child("/currencies", key), KeyKind.CURRENCY, key, known);
            }
        }
    }

    private static void requireMembers(Report report, PartyTurns party) {
        Phrase why =
                report.party() == null ? Phrase.of("items.notKiller") : Phrase.of("items.notInParty", report.party());
        List<Fault> faults = new ArrayList<>();
        if (!party.members().contains(report.killer())) {
            faults.add(new Fault("/killer", Fault.Kind.NOT_ALLOWED, why));
        }
        for (int i = 0; i < report.near().size(); i++) {
            if (!party.members().contains(report.near().get(i))) {
                faults.add(new Fault("/near/" + i, Fault.Kind.NOT_ALLOWED, why));
            }
        }
        if (!faults.isEmpty()) {
            throw Refusal.againstRules(faults);
        }
    }

    private static void tellFreeSlots(Inventories members, Map<String, Integer> freeSlots) {
        members.readBagSettings();
        for (Inventory member : members.all()) {
            String id = member.character().id;
            member.bag()
                    .tellFreeSlots(
                            freeSlots.get(id),
                            Fault.child("/freeSlots", id),
                            member.bag().autoPickup().enabled());
        }
    }
}
