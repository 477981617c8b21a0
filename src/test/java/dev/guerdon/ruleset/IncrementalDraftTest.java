package dev.guerdon.ruleset;

import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Language;
import dev.guerdon.testing.Bestiary;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A draft compiles only what it changes. That must never show. */
class IncrementalDraftTest {
    private static final String GAME = """
            {loot: {
              currencies: {c0: {name: {en: 'Gems'}}}, rarities: {r0: {name: {en: 'Relic'}, rank: 9}},
              materials: {s0: {name: {en: 'Iron'}}}, pools: {p: {prefixes: {}, stats: {}}},
              types: {y0: {pool: 'p'}, y1: {mined: true}}, tiers: {'1': {lowestRoll: 1, highestRoll: 1}},
              items: {i0: {name: {en: 'A'}, stack: 9, aliases: ['i5']}, i1: {name: {en: 'B'}, type: 'y0', rarity: 'r0'},
                      i2: {name: {de: 'C'}, type: 'y1', salvage: {s0: 1}}, i3: {name: {en: 'D'}, aliases: ['i4']}},
              tables: {t0: {pick: 'each', entries: {e0: {table: 't1', chance: '1/3', max: 2}, e1: {item: 'i3', chancePercent: 5, max: 600}}},
                       t1: {pick: 'one', entries: {e0: {table: 't2', weight: 1}, e1: {currency: 'c0', weight: 2}}},
                       t2: {pick: 'each', entries: {e0: {item: 'i0', chance: '1/2', max: 900}, e1: {item: 'i1', chance: '1/9'}}},
                       t3: {pick: 'one', entries: {e0: {item: 'i2', weight: 1}}}},
              monsters: {m0: {name: {en: 'M'}, table: 't0', tier: 1}, m1: {name: {en: 'N'}, table: 't3'}}}}""";

    /** Each # becomes a digit, so that an edit may name a row that exists, is an alias, or is unknown. */
    private static final List<String> EDITS = List.of(
            "items: {i#: null}",
            "items: {i#: {name: {en: 'New'}}}",
            "items: {i#: {equipment: true}}",
            "items: {i#: {stack: #}}",
            "items: {i#: {aliases: ['i#']}}",
            "items: {i#: {aliases: null}}",
            "items: {i#: {type: 'y#'}}",
            "items: {i#: {type: null}}",
            "items: {i#: {rarity: 'r#', data: {b: [#], a: {x: 1}}}}",
            "items: {i#: {name: {fr: 'F', en: null}}}",
            "items: {i#: 5}",
            "items: {i#: {stak: 1}}",
            "items: null",
            "tables: null",
            "monsters: null",
            "tables: {t#: null}",
            "tables: {t#: {pick: 'one'}}",
            "tables: {t#: {entries: {e#: null}}}",
            "tables: {t#: {entries: null}}",
            "tables: {t#: {pick: 'each', entries: {e#: {item: 'i#', chance: '1/#'}}}}",
            "tables: {t#: {entries: {e#: {item: null, currency: null, table: 't#'}}}}",
            "tables: {t#: {entries: {e#: {max: #00}}}}",
            "tables: {t#: {entries: {e#: {chance: '#/7'}}}}",
            "tables: {t#: {entries: {e#: {chance: null, chancePercent: #}}}}",
            "tables: {t#: {entries: {e#: {currency: 'c#'}}}}",
            "monsters: {m#: null}",
            "monsters: {m#: {name: {en: 'O'}, table: 't#'}}",
            "monsters: {m#: {tier: #, minGold: #}}",
            "types: {y#: null}",
            "types: {y#: {pool: 'p'}}",
            "types: {y#: {pool: null, mined: true}}",
            "currencies: {c#: null}",
            "rarities: {r#: null}",
            "rarities: {r#: {name: {en: 'R'}, rank: #}}",
            "materials: null",
            "tiers: null",
            "bagSlots: #");

    private static RulesCheck.Outcome whole(JsonNode document) {
        JsonNode parsed = Format.JSON.read(document.toString().getBytes(UTF_8));
        return RulesCheck.of(parsed, parsed, Rules.NONE);
    }

    private static List<String> faults(RulesCheck.Outcome outcome) {
        return outcome.faults().stream()
                .map(fault -> fault.pointer() + " " + fault.kind() + " " + Wording.in(Language.ENGLISH, fault.detail()))
                .toList();
    }

    /** Null if the draft has faults. */
    private static Rules checkedDraft(Rules base, JsonNode patch) {
        JsonNode edited = MergePatch.apply(base.document(), patch);
        RulesCheck.Outcome draft = RulesCheck.of(edited, patch, base);
        RulesCheck.Outcome expected = whole(edited);
        assertThat(faults(draft))
                .as("%s on %s", patch, base.document())
                .containsExactlyInAnyOrderElementsOf(faults(expected));
        if (expected.rules() != null) {
            assertThat(draft.rules().document())
                    .hasToString(expected.rules().document().toString());
            assertThat(draft.rules().size())
                    .isEqualTo(Rules.size(expected.rules().document()));
            assertThat(draft.rules().loot().rules())
                    .isEqualTo(expected.rules().loot().rules());
        }
        return draft.rules();
    }

    @Test
    void aDraftEqualsTheSameRulesCompiledWhole() {
        Random random = new Random(16);
        Rules start = whole(json(GAME)).rules();
        Rules base = start;
        int valid = 0;
        for (int round = 0; round < 4000; round++) {
            ObjectNode patch = JsonNodeFactory.instance.objectNode();
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                String edit = Pattern.compile("#")
                        .matcher(EDITS.get(random.nextInt(EDITS.size())))
                        .replaceAll(digit ->
                                Integer.toString(random.nextInt(2) == 0 ? random.nextInt(2) : random.nextInt(6)));
                patch.withObjectProperty("loot").setAll((ObjectNode) json("{" + edit.replace(" 000", " 0") + "}"));
            }
            Rules draft = checkedDraft(base, patch);
            valid += draft == null ? 0 : 1;
            base = round % 10 == 0 ? start : draft == null ? base : draft;
        }
        assertThat(valid).isBetween(800, 3200);
    }

    @Test
    void aChainThatGrowsTooDeepIsReportedInTheSamePlaces() {
        String chain = IntStream.range(1, 16)
                .mapToObj(i -> "c%02d: {pick: 'one', entries: {e: {weight: 1, table: 'c%02d'}}}".formatted(i, i - 1))
                .collect(Collectors.joining(", "));
        Rules base = whole(json(
                        "{loot: {tables: {c00: {pick: 'one', entries: {e: {weight: 1, currency: 'gold'}}}, %s}}}",
                        chain))
                .rules();

        assertThat(checkedDraft(
                        base, json("{loot: {tables: {z: {pick: 'one', entries: {e: {weight: 1, table: 'c15'}}}}}}")))
                .isNull();
    }

    @Test
    void aDraftSharesEveryRowThatItLeavesAlone() {
        Rules base = whole(Bestiary.of(50, 20, 400, 20)).rules();

        Rules draft = checkedDraft(base, json("{loot: {tables: {t3: {entries: {e1: {chance: '1/2'}}}}}}"));

        LootRules before = base.loot().rules();
        LootRules after = draft.loot().rules();
        assertThat(after.items()).isSameAs(before.items());
        assertThat(after.tables().get("t4")).isSameAs(before.tables().get("t4"));
        assertThat(after.tables().get("t3").entries().get("e2"))
                .isSameAs(before.tables().get("t3").entries().get("e2"));
        assertThat(draft.document().at("/loot/tables/t3/entries/e2"))
                .isSameAs(base.document().at("/loot/tables/t3/entries/e2"));
    }
}
