package dev.guerdon.rules.loot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.rules.values.Checked;
import dev.guerdon.ruleset.TestRules;
import org.junit.jupiter.api.Test;

class EnchantingTest {
    private static final LootRules RULES = TestRules.loot("{}").rules();

    private static Appraisal sword(String prefix) {
        return new Appraisal(RULES, AppraisalTest.item("longSword", null, null, prefix, null, 0));
    }

    private static <T> T accepted(Checked<T> checked) {
        return checked.orThrow(faults -> new IllegalStateException(faults.toString()));
    }

    @Test
    void eachStepCostsMoreAndNoRunOfStepsIsPaidBackByDismantling() {
        for (int start = 1; start < RULES.topRoll(); start++) {
            Appraisal piece = sword("poison:" + start);
            long worth = accepted(Enchanting.dismantle(piece, 1)).shards().get("poison");
            long lastCost = 0;
            while (Enchanting.enchant(piece, Enchanting.Slot.PREFIX)
                    instanceof Checked.Accepted<Enchanting.Step> step) {
                assertThat(step.value().cost()).isGreaterThan(lastCost);
                lastCost = step.value().cost();
                worth += lastCost;
                piece = new Appraisal(RULES, step.value().result());
                assertThat(accepted(Enchanting.dismantle(piece, 1)).shards().get("poison"))
                        .isLessThan(worth);
            }
            assertThat(piece.item().prefix().roll()).isEqualTo(RULES.topRoll());
        }
    }

    @Test
    void whatHasNoRollCannotBeRaised() {
        assertThat(Enchanting.enchant(sword("sharp:1"), Enchanting.Slot.PREFIX)).isInstanceOf(Checked.Refused.class);
        assertThat(Enchanting.enchant(sword("poison:1"), Enchanting.Slot.STAT)).isInstanceOf(Checked.Refused.class);
    }
}
