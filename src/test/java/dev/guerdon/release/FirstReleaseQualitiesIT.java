package dev.guerdon.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Release 1.0.0 stored the lowest quality as null. Its pieces keep that quality after a lower one is published. */
class FirstReleaseQualitiesIT {
    private static final Release FIRST = new Release("1.0.0");
    private static final TestClock CLOCK = new TestClock();
    private static Database database;
    private static Service service;
    private static Client admin;
    private static TestRealm realm;

    @BeforeAll
    static void publishALowerQuality() throws IOException, SQLException {
        CLOCK.advance(Duration.between(
                CLOCK.now(), Instant.parse(FIRST.text(Release.CLOCK).strip())));
        database = new Database();
        database.sql(FIRST.text(Release.DATABASE));
        service = Service.on(database, CLOCK.settings());
        admin = service.anyone()
                .withKey(FIRST.document(Release.KEYS).get("admin").asText());
        realm = new TestRealm(Story.REALM, admin);
        for (String ruleset : new String[] {"avalon", "default"}) {
            admin.with("If-Match", "*")
                    .post("/v1/rulesets/" + ruleset + "/versions", """
                    {overrides: {loot: {qualities: {crude: {name: {en: 'Crude', fr: 'Grossier'}, rank: 0},
                        common: {rank: 1, forge: {gold: 0, materials: {}, seconds: 0}},
                        masterwork: {rank: 2}, flawless: {rank: 3}}}}}""")
                    .is(201);
        }
    }

    @AfterAll
    static void close() throws IOException {
        if (service != null) {
            service.close();
        }
        database.close();
    }

    @Test
    void piecesInALootListAVoteAndTheForgeKeepTheirQuality() {
        assertThat(realm.get("/characters/ada/loot-list").each("/items", "/item/quality"))
                .contains("common")
                .doesNotContain("crude");
        realm.get("/votes").has("{items: [{prize: {item: {quality: 'common'}}}]}");
        realm.get("/characters/ada/forge-orders").has("{items: [{result: {item: {quality: 'masterwork'}}}]}");
    }

    @Test
    void aPieceInAnExternalBagKeepsItsQualityWhenItMovesAndChanges() throws SQLException {
        TestRealm outpost = new TestRealm("outpost", admin);
        String dagger =
                database.sql("select id from equipment where realm = 'outpost'").get(0);
        outpost.put("/characters/di", "{level: 1, race: 'imp'}").is(200);
        outpost.post("/characters/cy/transfers", "{to: 'di', items: [{itemId: '%s'}], freeSlots: 1}", dagger)
                .has("{items: [{item: {quality: 'common', name: 'Dagger'}}]}");
        outpost.post("/characters/di/upgrades", "{itemId: '%s', upgrade: 1}", dagger)
                .has("{stack: {item: {quality: 'common', name: 'Dagger +1'}}}");
        assertThat(database.sql("select lowest_quality from equipment where realm = 'outpost' and quality is null"))
                .containsExactly("common");
    }

    /** The SQL leaves each row as an instance of 1.0.0 would during a rolling upgrade. */
    @Test
    void whatThatReleaseStoresOrForgesOnTheMigratedDatabaseIsReadAsItMeantIt() throws SQLException {
        realm.put("/characters/eve", "{level: 1, race: 'imp'}").is(200);
        String stored = realm.grant("eve", "{base: 'dagger'}", 1);
        String forged = realm.grant("eve", "{base: 'mace'}", 1);
        database.sql("update equipment set lowest_quality = null where id = '" + stored + "'");
        database.sql("update equipment set quality = 'masterwork' where id = '" + forged + "'");
        admin.put("/v1/realms/" + Story.REALM, "{ruleset: 'avalon@1'}").is(200);
        try {
            realm.get("/characters/eve/bag")
                    .has("{items: [{item: {quality: 'crude'}}, {item: {quality: 'masterwork'}}]}");
        } finally {
            admin.put("/v1/realms/" + Story.REALM, "{ruleset: 'avalon'}").is(200);
        }
    }
}
