package dev.guerdon.views;

import dev.guerdon.contract.model.BountyPreview;
import dev.guerdon.contract.model.PreviewCandidate;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.FlagTargets;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.bounty.Posting;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.ruleset.Ruleset;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/** Previews a bounty at a point of a live or simulated kingdom: what it would cost, and what it could target. */
@RegisterForReflection(targets = FlagTargets.class, registerFullHierarchy = true)
public final class BountyPreviews {
    private BountyPreviews() {}

    /** A null type previews the targets of a spell, which costs nothing. */
    public static BountyPreview of(
            Kingdom kingdom, Ruleset ruleset, Bounty.@Nullable Type type, Point point, @Nullable Long reward) {
        FlagTargets targets = FlagTargets.at(kingdom, ruleset.bounties(), type, point);
        long cost = type == null ? 0 : Posting.cost(ruleset.bounties(), type, reward);
        return new BountyPreview(
                        ruleset.ref(),
                        cost,
                        kingdom.treasury(),
                        cost <= kingdom.treasury(),
                        RecordJson.convertAll(targets.candidates(), PreviewCandidate.class))
                .obstacle(targets.obstacle() == null ? null : EnumNames.camelCase(targets.obstacle()));
    }
}
