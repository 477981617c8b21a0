package dev.guerdon.simulation.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.api.AppraisalsApi;
import dev.guerdon.contract.model.ItemAppraisal;
import dev.guerdon.contract.model.ItemAppraisalRequest;
import dev.guerdon.contract.model.ItemDifferences;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.rules.loot.Appraisal;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.views.ItemViews;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Appraises an item under any version or draft. */
public class AppraisalsResource implements AppraisalsApi {
    private final Drafts drafts;

    AppraisalsResource(Drafts drafts) {
        this.drafts = drafts;
    }

    @Override
    public Uni<RestResponse<ItemAppraisal>> appraiseItem(
            ItemAppraisalRequest request, @Nullable String acceptLanguage) {
        ItemViews views = ItemViews.in(acceptLanguage);
        Item described = ItemViews.item(request.getItem());
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .map(rulesets -> Answers.in(
                        views.reader().ofSentences(),
                        rulesets.answer(ruleset -> appraise(ruleset, described, views), AppraisalsResource::compared)));
    }

    private static ItemAppraisal compared(ItemAppraisal main, ItemAppraisal other) {
        return main.comparison(other.differences(new ItemDifferences(
                main.getDamageBonus() - other.getDamageBonus(),
                minus(main.getAbsorptionBonus(), other.getAbsorptionBonus()),
                minus(main.getRequirement(), other.getRequirement()))));
    }

    private static ItemAppraisal appraise(Ruleset ruleset, Item described, ItemViews views) {
        Item item = ItemViews.valid(ruleset, described, "/item");
        return views.appraisal(ruleset.ref(), new Appraisal(ruleset.loot(), item))
                .draft(ruleset.draft());
    }

    private static int minus(@Nullable Integer main, @Nullable Integer other) {
        return requireNonNullElse(main, 0) - requireNonNullElse(other, 0);
    }
}
