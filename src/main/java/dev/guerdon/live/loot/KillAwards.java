package dev.guerdon.live.loot;

import static java.util.Objects.requireNonNull;

import dev.guerdon.contract.model.KillAward;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Inventories;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.progression.ActiveModifiers;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Standing;
import dev.guerdon.rules.loot.Prey;
import dev.guerdon.rules.progression.Award;
import dev.guerdon.rules.progression.AwardAmount;
import dev.guerdon.rules.progression.ProgressionRules;
import dev.guerdon.rules.progression.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The XP that a kill's awards pay to the members present. It is calculated before any luck is drawn. */
final class KillAwards {
    private static final Account EXPERIENCE = Account.Kind.SOURCE.of("experience");

    private final Command command;
    private final Inventories members;
    private final List<ProgressionRules.Member> present = new ArrayList<>();
    private final List<ProgressionRules.Earned> earned;

    KillAwards(Command command, Inventories members, ActiveModifiers modifiers, Prey monster) {
        this.command = command;
        this.members = members;
        ProgressionRules rules = command.ruleset().progression();
        if (!rules.onKill().isEmpty()) {
            members.readBalances();
            for (Inventory member : members.all()) {
                Standing standing = new Standing(command, member.character().id);
                Map<String, Integer> levels = new TreeMap<>();
                rules.tracks().forEach((key, track) -> levels.put(key, standing.level(track)));
                // A replay takes a level that is left out for the first.
                levels.entrySet()
                        .removeIf(level -> level.getValue()
                                == requireNonNull(rules.tracks().get(level.getKey()))
                                        .firstLevel());
                present.add(new ProgressionRules.Member(
                        standing.character(), levels, modifiers.boostOf(standing.character())));
            }
        }
        earned = rules.ofKill(monster, present);
    }

    void pay(Cause cause) {
        earned.forEach(one -> members.of(one.character())
                .receive(
                        cause,
                        EXPERIENCE,
                        Bundle.of(
                                Asset.track(one.result().award().track().key()),
                                one.result().amount())));
    }

    /** Call it after {@link #pay}. Null if there are no such awards, as in an answer. */
    @Nullable
    List<KillAward> shown() {
        return earned.isEmpty() ? null : earned.stream().map(this::shown).toList();
    }

    private KillAward shown(ProgressionRules.Earned one) {
        Award.Result result = one.result();
        Track track = result.award().track();
        Standing now = new Standing(command, one.character());
        return new KillAward(
                        one.character(),
                        result.award().key(),
                        track.key(),
                        result.amount(),
                        now.xp(track),
                        now.level(track),
                        result.occasion().level(),
                        result.occasion().partyLevels())
                .xpPercent(result.occasion().boost().changedXpPercent());
    }

    /** It names no character, so an erasure need not change it. */
    KillOutcome.@Nullable Awarded recorded() {
        return earned.isEmpty()
                ? null
                : new KillOutcome.Awarded(
                        present.stream()
                                .map(member -> new KillOutcome.Member(
                                        member.levels(), member.boost().changedXpPercent()))
                                .toList(),
                        earned.stream().map(one -> AwardAmount.of(one.result())).toList());
    }
}
