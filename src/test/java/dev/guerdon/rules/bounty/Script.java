package dev.guerdon.rules.bounty;

import static dev.guerdon.testing.Json.json;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.ruleset.TestRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Drives the rules through a short story, on a map of 200 by 200 with the castle at (10, 10) and 1,500 in the treasury. */
final class Script {
    BountyRules rules = TestRules.with("{}").bounties();
    Kingdom kingdom;
    final List<Payment> payments = new ArrayList<>();
    final List<Settlement> settlements = new ArrayList<>();
    Tick.Result last;

    /** Takes the heroes and things that are there from the start. */
    Script(String first, Object... holes) {
        apply(KingdomLifecycle.found(
                rules,
                new Terrain(TileSet.none(200, 200)),
                TileSet.none(200, 200),
                new Point(10, 10),
                1,
                1500,
                observation(0, first, holes)));
    }

    /** A hero of level 1, unless the rest says otherwise. */
    static String hero(String id, int x, int y, String rest) {
        return "{id: '%s', position: {x: %d, y: %d}, %s%s}"
                .formatted(id, x, y, rest.contains("level") ? "" : rest.isEmpty() ? "level: 1" : "level: 1, ", rest);
    }

    static String thing(String id, String kind, int x, int y, String rest) {
        return "{id: '%s', kind: '%s', position: {x: %d, y: %d}%s}"
                .formatted(id, kind, x, y, rest.isEmpty() ? "" : ", " + rest);
    }

    static String at(String id, int x, int y) {
        return "{id: '%s', position: {x: %d, y: %d}}".formatted(id, x, y);
    }

    static Observation observation(long tick, String fields, Object... holes) {
        return RecordJson.convert(((ObjectNode) json("{" + fields + "}", holes)).put("tick", tick), Observation.class);
    }

    @CanIgnoreReturnValue
    <T> T apply(Effect<T> effect) {
        assertThat(effect).isInstanceOf(Effect.Applied.class);
        Effect.Applied<T> applied = (Effect.Applied<T>) effect;
        kingdom = applied.kingdom();
        payments.addAll(applied.payments());
        applied.settled().forEach(closed -> settlements.add(closed.settlement()));
        return applied.value();
    }

    static String refusal(Effect<?> effect) {
        return effect instanceof Effect.Refused<?> refused
                ? refused.why() + " " + refused.fault().pointer()
                : "accepted";
    }

    Effect<Bounty> posting(String flag, Object... holes) {
        return Posting.post(
                kingdom, rules, "default@1", RecordJson.convert(json("{" + flag + "}", holes), Posting.Flag.class));
    }

    /** Returns the id. */
    @CanIgnoreReturnValue
    String post(String flag, String... holders) {
        String id = apply(posting(flag)).id();
        Arrays.stream(holders).forEach(holder -> apply(HolderAssignment.assign(kingdom, rules, id, holder)));
        return id;
    }

    @CanIgnoreReturnValue
    Script tick(String fields, Object... holes) {
        return tickAt(kingdom.state().tick() + 1, fields, holes);
    }

    @CanIgnoreReturnValue
    Script tickAt(long tick, String fields, Object... holes) {
        last = apply(Tick.advance(kingdom, observation(tick, fields, holes), rules));
        return this;
    }

    Panel panel(String id) {
        return Panel.of(kingdom, rules, id);
    }

    /** Such as "a TAKES 1". */
    List<String> decisions() {
        return last.decisions().stream()
                .map(decision -> decision.hero() + " " + decision.decision() + " "
                        + requireNonNullElse(decision.bounty(), decision.stronghold()))
                .toList();
    }

    /** Such as "a ATTACK wolf". */
    List<String> orders() {
        return last.orders().orders().stream()
                .map(order ->
                        (order.hero() + " " + order.type() + " " + requireNonNullElse(order.target(), "")).strip())
                .toList();
    }

    /** Such as "COMPLETED a:100/30/9 b:100", where XP and renown follow the gold if there are any. */
    String settled() {
        return settlements.stream()
                .map(settlement -> settlement.outcome()
                        + (settlement.toTreasury() > 0 ? " treasury:" + settlement.toTreasury() : "")
                        + (settlement.forfeited() > 0 ? " sink:" + settlement.forfeited() : "")
                        + settlement.shares().stream()
                                .map(share -> " " + share.hero() + ":" + share.gold()
                                        + (share.xp() > 0 ? "/" + share.xp() + "/" + share.renown() : ""))
                                .collect(Collectors.joining()))
                .collect(Collectors.joining(", "));
    }
}
