package dev.guerdon.rules.progression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.rules.values.Amounts;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.ruleset.TestRules;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressionTest {
    private static final String LOOT = """
            loot: {items: {gem: {name: {en: 'Gem'}}},
              monsters: {rat: {name: {en: 'Rat'}, values: {xp: 5}}, bat: {name: {en: 'Bat'}, table: 't', values: {level: 2}}},
              tables: {u: {pick: 'one', entries: {e: {item: 'gem', weight: 1}}}, t: {pick: 'each', %s entries: {e: {item: 'gem', chance: '1/2', %s}}}}}""";

    private static Track track(String row) {
        return TestRules.of("{progression: {tracks: {t: %s}}}", row)
                .progression()
                .tracks()
                .get("t");
    }

    @Test
    void aCurveIsAListOrStepsOrTotals() {
        assertThat(track("{totals: [0, 300, 900]}").totals()).containsExactly(0L, 300L, 900L);
        assertThat(track("{maxLevel: 4, step: '100 * level'}").totals()).containsExactly(0L, 100L, 300L, 600L);
        assertThat(track("{maxLevel: 3, total: 'level^3'}").totals()).containsExactly(0L, 8L, 27L);
        assertThat(track("{firstLevel: 0, maxLevel: 2, step: '10 + level', total: 'steps * 2'}")
                        .totals())
                .containsExactly(0L, 20L, 42L);
        assertThat(track("{}").hasLevels()).isFalse();
    }

    @Test
    void aCurveOfCompoundGrowthIsExactForAThousandLevels() {
        long total = 0;
        for (int level = 1; level < 1000; level++) {
            total += new BigDecimal("1.015").pow(level).movePointRight(2).longValue();
        }
        assertThat(track("{maxLevel: 1000, step: 'floor(100 * 1.015^level)'}").totals())
                .hasSize(1000)
                .endsWith(total);
    }

    @Test
    void theLevelFollowsTheXpAndStopsAtTheLast() {
        Track track = track("{totals: [0, 300, 300, 900]}");
        assertThat(LongStream.of(0, 299, 300, 899, 900, Amounts.MAX).mapToInt(track::levelAt))
                .containsExactly(1, 1, 3, 3, 4, 4);
        assertThat(track.newLevels(900, 2)).containsExactly(3, 4);
        assertThat(track.newLevels(300, 4)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            tracks: {t: {totals: [0, 5, 4]}}; /tracks/t/totals/2; makes the curve fall
            tracks: {t: {totals: [1, 5]}}; /tracks/t/totals/0; must be 0
            tracks: {t: {maxLevel: 9, step: '3 - level'}}; /tracks/t/step; makes the curve fall: level 5
            tracks: {t: {maxLevel: 9, step: 'levle * 2'}}; /tracks/t/step; perhaps meant as "level"
            tracks: {t: {maxLevel: 9, step: '1 / (level - 1)'}}; /tracks/t/step; division by zero, with level = 1
            tracks: {t: {maxLevel: 99, total: '2^level'}}; /tracks/t/total; makes level 53 begin past the limit
            tracks: {t: {step: '1'}}; /tracks/t/maxLevel; is required
            tracks: {t: {maxLevel: 10001, step: '1'}}; /tracks/t/maxLevel; must be from
            tracks: {xp: {firstLevel: 0, totals: [0, 1]}}; /tracks/xp/firstLevel; must be 1
            tracks: {t: {totals: [0, 1], rewards: {'3': {gold: 1}}}}; /tracks/t/rewards/3; is never reached
            tracks: {t: {totals: [0, 1], rewards: {'2': {items: {gem: 1}}}}}; /tracks/t/rewards/2; may give only gold
            awards: {a: {track: 't', steps: [{name: 'n', formula: '1'}]}}; /awards/a/track; unknown track
            tracks: {t: {}}, awards: {a: {track: 't', steps: [{name: 'n', formula: 'later'}, {name: 'later', formula: '1'}]}}; /awards/a/steps/0/formula; unknown name "later"
            tracks: {t: {}}, awards: {a: {track: 't', steps: [{name: 'level', formula: '1'}]}}; /awards/a/steps/0/name; already means something
            tracks: {t: {}}, awards: {a: {track: 't', steps: [{name: 'n', formula: 'lookup("x", 1)'}]}}; /awards/a/steps/0/formula; unknown lookup "x"
            lookups: {x: {'1': 1, '1.0': 2}}; /lookups/x/1.0; same number
            """)
    void aFaultIsRefusedAtItsPlace(String section, String pointer, String words) {
        assertThat(TestRules.faultsOf("{progression: {%s}}", section))
                .singleElement()
                .asString()
                .startsWith("/progression" + pointer + " ")
                .containsIgnoringCase(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            true; monster.xp; /loot/monsters/bat/values/xp is required
            true; monster.tier; /progression/awards/a/steps/0/formula reads monster.tier
            false; monster.lvel; /progression/awards/a/steps/0/formula reads monster.lvel
            false; monster.xp + monster.maxGold;
            """)
    void anAwardThatEveryKillPaysNeedsItsValuesInEveryMonster(boolean onKill, String formula, String fault) {
        List<String> faults = TestRules.faultsOf(
                "{progression: {tracks: {t: {}}, awards: {a: {track: 't', onKill: %s, steps: [{name: 'n', formula: '%s'}]}}}, %s}",
                onKill, formula, LOOT.formatted("", "min: 1"));
        assertThat(faults).hasSize(fault == null ? 0 : 1).allMatch(found -> found.startsWith(fault));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            ``; scale: 'level +'; /loot/tables/t/entries/e/scale ends where
            ``; scale: 'partyLevels'; /loot/tables/t/entries/e/scale reads the unknown name
            ``; scale: 'lookup("x", level)'; /loot/tables/t/entries/e/scale reads the unknown lookup
            ``; scale: 'monster.xp'; /loot/monsters/bat/values/xp is required
            published: true,; scale: 'monster.level'; /loot/tables/t/published is drawn with no monster
            ``; pity: {counter: 'c'}; /loot/tables/t/entries/e/pity/certainAt is required
            ``; pity: {from: 3, certainAt: 5}; /loot/tables/t/entries/e/pity/from
            ``; pity: {add: '0/5'}; /loot/tables/t/entries/e/pity/add must be above 0
            ``; otherwise: 'v'; /loot/tables/t/entries/e/otherwise
            ``; otherwise: 't'; /loot/tables/t/entries/e/otherwise
            """)
    void aScaleOrPityIsCheckedAtPublishing(String ofTable, String ofEntry, String fault) {
        assertThat(TestRules.faultsOf("{%s}", LOOT.formatted(ofTable, ofEntry)))
                .singleElement()
                .asString()
                .startsWith(fault);
    }

    @Test
    void anAwardIsBoostedBeforeItsOneRoundingAndIsNeverNegative() {
        Award award = TestRules.of(
                        "{progression: {tracks: {t: {}}, awards: {a: {track: 't', steps: [{name: 'n', formula: '(level - 2) / 3'}]}}}}")
                .progression()
                .awards()
                .get("a");
        Boost triple = Boost.product(
                List.of(Boost.of(new BigDecimal(150), null, null), Boost.of(new BigDecimal(200), null, null)));
        assertThat(award.amount(Award.Occasion.at(4, 1, null, Boost.NONE), steps -> {}))
                .isZero();
        assertThat(award.amount(Award.Occasion.at(4, 1, null, triple), steps -> {}))
                .isEqualTo(2);
        assertThat(award.amount(Award.Occasion.at(1, 1, null, triple), steps -> {}))
                .isZero();
    }
}
