package dev.guerdon.sheets;

import static dev.guerdon.sheets.TableFiles.overrides;
import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.contract.model.TableImport;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Language;
import dev.guerdon.ruleset.DefaultRuleset;
import dev.guerdon.ruleset.TestRules;
import dev.guerdon.sheets.files.FileLimits;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these files a slash ends a row. */
class CsvImportTest {
    private static final JsonNode RULES = DefaultRuleset.rules().document();

    private static JsonNode read(String table, String rows, JsonNode replaced) {
        return overrides(TableCatalogue.named(table), rows.replace('/', '\n').getBytes(UTF_8), replaced);
    }

    private static JsonNode read(String table, String rows) {
        return read(table, rows, json("{}"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            monsters => monster;minGold/a;1 500 => /loot/monsters/a/minGold => 1500
            monsters => monster;minGold;maxGold/a;1.500;1.500.000 => /loot/monsters/a/minGold => 1500
            monsters => monster;minGold;maxGold/a;2,000;4,0 => /loot/monsters/a/minGold => 2
            monsters => monster,minGold,maxGold/a,"2,000","86,400" => /loot/monsters/a/minGold => 2000
            poolStats => pool,stat,weight/a,b,1.125 => /loot/pools/a => {stats: {b: 1.125}}
            pools => pool/a => /loot/pools => {a: {prefixes: {}, stats: {}}}
            dropTables => dropTable,pick/a,one => /loot/tables/a => {pick: 'one', entries: {}}
            poolStats => pool;stat;weight/a;b;1,125 => /loot/pools/a/stats/b => 1.125
            poolStats => pool;stat;weight/a;b;2,5E-03 => /loot/pools/a/stats/b => 0.0025
            dropEntries => dropTable;entry;chancePercent/a;b;2,5 % => /loot/tables/a/entries/b => {chancePercent: 2.5}
            bountyReadiness => Nom;Valeur/brave odds;30 % => /bounties/readiness => {braveOdds: 0.3}
            bountyChoosing => name;value/threshold;−0,5 => /bounties/choosing => {threshold: -0.5}
            xpSettings => name;value/perte_mort;20/gain_minimum;2 => /xp => {deathLoss: 20, minimumGain: 2}
            xpSettings => perte_mort;gain_minimum/20;2 => /xp => {deathLoss: 20, minimumGain: 2}
            sources => Source;Acteur;Cible;Facteurs/Soigner;5;0;oui => /xp/sources => {heal: {actor: 5, target: 0, factors: true}}
            bountySettings => name;value/deadlineMinutes;1, 3, 5 => /bounties/deadlineMinutes => [1, 3, 5]
            bountySettings => name;value/deadlineMinutes;[] => /bounties/deadlineMinutes => []
            items => item,rarity,notes/a,Unique,why not/# b is gone/item,rarity,notes/c,, => /loot/items => {a: {rarity: 'unique'}, c: {rarity: null}}
            qualities => quality,forge.gold,forge.seconds/a,, => /loot/qualities/a => {forge: null}
            qualities => quality,rank,forge.gold/a,1, => /loot/qualities/a => {rank: 1}
            bountyTypes => type,xp,fee/kill,3,/warning,,9 => /bounties/types => {kill: {xp: 3}, warning: {fee: 9}}
            races => Race,XP value (%)/a,75 => /xp/races/a/xpValuePercent => 75
            dropEntries => dropTable,entry,chancePercent/a,b,0.195312 => /loot/tables/a/entries/b => {chancePercent: 0.195312}
            rarities => colour,rarity/#c0c0c0,common => /loot/rarities/common/colour => '#c0c0c0'
            """)
    void aCellIsReadAsItsAuthorMeantIt(String table, String rows, String pointer, String expected) {
        assertThat(Format.canonical(read(table, rows).at(pointer))).isEqualTo(Format.canonical(json(expected)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            races => race;xpValuePercent/a;1.500/b;1,500 => /2/xpValuePercent badFormat, /3/xpValuePercent badFormat
            races => race,xpValuePercent/a,"1,000" => /2/xpValuePercent badFormat
            races => Title//race,birthActionPoints,puissance_xp//a,1.5,-1/,x, => /5/birthActionPoints wrongType, /5/xpValuePercent outOfBounds, /6/race missing, /6/birthActionPoints wrongType
            races => sep=;/race;xpValuePercent/a; => /2/xpValuePercent missing
            races => race,birthActionPoints/a,2 % => /2/birthActionPoints badFormat
            races => race,xpValuePercent/a,1/a,2 => /3/race duplicate
            races => race,xpValuePercent,puissance_xp,speed/a,1,2,3 => /1/C duplicate, /1/D unknownField
            races => race,xpValuePercent/a,1/Total,1 => /3/race notAllowed
            races => xpValuePercent/1 => /1/race missing
            races => race,xpValuePercent/a,12,5 => /2/C unknownField
            races => a,1/race,xpValuePercent/b,2 => /1 notAllowed
            races => race,xpValuePercent/a,1/"b,2/c,3 => /3 malformed
            monsters => monster,maxGold,name.en/a,1.23457E+11,#REF! => /2/name.en badFormat, /2/maxGold badFormat
            monsters => monster,name.en,tier/a,"two/lines",1/b,b,x => /3/tier wrongType
            sources => source,actor/dance,1 => /2/source unknownValue
            bountyTypes => type,fee/kill,1 => /2/fee notAllowed
            bountyTerms => name;value/raises;100,500/speed;1/raises;1 => /2/value badFormat, /3/name unknownField, /4/name duplicate
            naming => language,link/fr,de => /2/link badFormat
            qualities => quality,forge.gold,forge.seconds/a,5, => /2/forge.seconds missing
            dropEntries => dropTable,entry,chancePercent/a,b,0.1953125/a,c,0 => /2/chancePercent badFormat, /3/chancePercent outOfBounds
            dropEntries => dropTable,entry,weight,max/a,b,0.0000001,0 => /2/weight badFormat, /2/max outOfBounds
            poolPrefixes => pool,prefix,weight/a,b,1.0000001 => /2/weight badFormat
            poolStats => pool,stat,weight/a,b,0 => /2/weight outOfBounds
            items => item,type/a~1,ore => /2/item badFormat
            tiers => tier,lowestRoll/first,1 => /2/tier badFormat
            stats => stat,strong/a,true/b,false => /2/strong notAllowed
            sources => source,factors/turn,true/heal,true => /2/factors notAllowed
            lootSettings => name,value/enchantCostByRoll,3 | 2 => /2/value outOfBounds
            bountyTerms => name,value/raises,100 | 250 => /2/value notAllowed
            camps => camp,homePlane/1-Mar,a/b,01-mars/c,TRUE/d,1.00E+05/e,Mar-1 => /2/camp badFormat, /3/homePlane badFormat, /4/homePlane badFormat, /5/homePlane badFormat
            """)
    void whatIsWrongOrAmbiguousIsRefusedWithItsPlace(String table, String rows, String faults) {
        assertThat(catchThrowableOfType(Refusal.class, () -> read(table, rows))
                        .problem(Language.ENGLISH)
                        .getErrors())
                .extracting(error -> error.getPointer() + " " + error.getCode())
                .containsExactly(faults.split(", ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            races => race,birthActionPoints,xpValuePercent/# elf,3,100/#orc,2,90/imp,2,50 => /xp/races
            races => birthActionPoints,race/3,# elf/#2,orc/2,imp => /xp/races
            dropEntries => dropTable,entry,weight/# a,elf,1/a,#orc,1/a,imp,1 => /loot/tables/a/entries
            """)
    void aRowThatStartsWithAHashIsSkippedAndCounted(String table, String rows, String pointer) {
        TableImport read = new TableFileImport(TableCatalogue.named(table), json("{}"), FileLimits.KEYLESS)
                .ofCsv(rows.replace('/', '\n').getBytes(UTF_8), null, Language.ENGLISH);
        assertThat(read.getOverrides().at(pointer).fieldNames()).toIterable().containsExactly("imp");
        assertThat(read.getOverrides().toString()).doesNotContain("#");
        assertThat(read.getSkippedRows()).isEqualTo(2);
    }

    @Test
    void replacingRemovesTheRowsLeftOutButNoFixedOnes() {
        assertThat(read("camps", "camp,homePlane/angels,sky", RULES))
                .isEqualTo(json("{xp: {camps: {angels: {homePlane: 'sky'}, demons: null, humans: null}}}"));
        JsonNode pools = TestRules.with(
                        read("poolStats", "pool,stat,weight/ring,hit,1", RULES).toString())
                .document()
                .at("/loot/pools");
        assertThat(pools.at("/ring/stats")).isEqualTo(json("{hit: 1}"));
        assertThat(pools.at("/weapon/stats")).isEmpty();
        assertThat(pools.at("/weapon/prefixes")).isEqualTo(RULES.at("/loot/pools/weapon/prefixes"));
        assertThat(read("sources", "source,actor/heal,1", RULES).at("/xp/sources"))
                .hasSize(1);
    }

    @Test
    void aDamagedFileIsReadOrRefusedAndNeverCrashes() {
        Random random = new Random(1);
        byte[] damage = "\",;\t\n\r'.%-eE[|0 \0\u00FF".getBytes(ISO_8859_1);
        int refused = 0;
        for (int run = 0; run < 2000; run++) {
            Table table = TableCatalogue.ALL.get(run % TableCatalogue.ALL.size());
            byte[] file = TableFiles.csv(table, RULES).getBytes(UTF_8);
            random.ints(3, 0, file.length).forEach(at -> file[at] = damage[random.nextInt(damage.length)]);
            try {
                assertThat(overrides(table, file, RULES).isObject()).isTrue();
            } catch (Refusal refusal) {
                assertThat(refusal.code().status()).isEqualTo(422);
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 1999);
    }
}
