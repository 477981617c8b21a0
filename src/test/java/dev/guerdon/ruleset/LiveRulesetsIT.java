package dev.guerdon.ruleset;

import static dev.guerdon.testing.Shared.admin;
import static dev.guerdon.testing.Shared.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Shared;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What guards the rulesets that live realms follow. */
class LiveRulesetsIT {
    private static final String CHANGE = "{overrides: {loot: null}}";
    private static final Client DESIGNER = anyone().with("If-Match", "*")
            .withKey(admin().post("/v1/keys", "{name: 'designer', role: 'designer'}")
                    .text("/key"));

    private final String name = Shared.newRuleset("{}");
    private final String path = "/v1/rulesets/" + name;

    /** On the other instance, so that the one which publishes has to find out. */
    private String newRealm(String suffix, String ruleset, boolean sandbox) {
        String id = name + "-" + suffix;
        Shared.SECOND
                .admin()
                .put("/v1/realms/" + id, "{ruleset: '%s', sandbox: %s}", ruleset, sandbox)
                .is(200);
        return id;
    }

    private Answer importEmptyFile(Client client, String query) {
        return client.send("POST", path + "/import" + query, "application/yaml", "{}".getBytes(UTF_8));
    }

    @Test
    void everyWayToPublishOrToCheckNamesTheLiveRealmsThatFollowTheRuleset() {
        newRealm("sandbox", name, true);
        newRealm("pinned", name + "@1", false);
        newRealm("elsewhere", "default", false);
        DESIGNER.post(path + "/validation", CHANGE).has("{liveRealms: null}");
        String west = newRealm("west", name, false);
        String east = newRealm("east", name, false);

        for (Answer answer : List.of(
                DESIGNER.post(path + "/validation", CHANGE),
                DESIGNER.post(path + "/versions", CHANGE),
                admin().post(path + "@1/validation", "{}"),
                importEmptyFile(DESIGNER, "?dryRun=true"),
                importEmptyFile(DESIGNER, ""),
                DESIGNER.post(path + "/versions", "{from: '%s@1'}", name))) {
            answer.has("{liveRealms: {total: 2, ids: ['%s', '%s']}}", east, west);
        }
        DESIGNER.post("/v1/rulesets", "{name: '%s', from: '%s'}", Shared.newName(), name)
                .has("{liveRealms: null}");
    }

    @Test
    void callersWithNoKeyOrAGameKeyLearnOfNoRealm() {
        String realm = newRealm("live", name, false);
        Client game = anyone().withKey(admin().post("/v1/keys", "{name: 'game', role: 'game', realm: '%s'}", realm)
                .text("/key"));
        DESIGNER.post(path + "/versions", CHANGE).has("{liveRealms: {total: 1}}");

        for (Client outsider : List.of(anyone(), game)) {
            outsider.post(path + "/validation", "{}").has("{valid: true, liveRealms: null}");
            assertThat(outsider.get(path).is(200).text()
                            + outsider.get(path + "/versions").is(200).text())
                    .doesNotContain(realm);
        }
    }

    @Test
    void aThousandRealmsAreNamedAndAllAreCounted() throws SQLException {
        Shared.DATABASE.sql("""
                insert into realm (id, ruleset_name, former_rulesets, sandbox, external_bag)
                select '%1$s-' || number, '%1$s', '{}', false, false from generate_series(1, 1001) number""".formatted(name));
        try {
            Answer checked = DESIGNER.post(path + "/validation", CHANGE).has("{liveRealms: {total: 1001}}");
            assertThat(checked.at("/liveRealms/ids").size()).isEqualTo(1000);
        } finally {
            Shared.DATABASE.sql("delete from realm where ruleset_name = '" + name + "'");
        }
    }

    @Test
    void onlyAdminsPublishAMarkedRuleset() {
        Shared.SECOND
                .admin()
                .put(path + "/protection", "{onlyAdminsPublish: true}")
                .has("{ruleset: '%s@1', public: true, onlyAdminsPublish: true}", name);

        DESIGNER.post(path + "/versions", CHANGE).refused(403, "forbidden");
        DESIGNER.post(path + "/versions", "{from: '%s@1'}", name).refused(403, "forbidden");
        importEmptyFile(DESIGNER, "").refused(403, "forbidden");
        DESIGNER.put(path + "/protection", "{onlyAdminsPublish: false}").refused(403, "forbidden");
        DESIGNER.put(path + "/visibility", "{public: false}").has("{ruleset: '%s@1', onlyAdminsPublish: true}", name);

        admin().with("If-Match", "*").post(path + "/versions", CHANGE).has("{version: 2}");
        importEmptyFile(admin().with("If-Match", "*"), "").has("{published: true}");
        DESIGNER.post(path + "/versions", CHANGE).refused(403, "forbidden");

        admin().put(path + "/protection", "{onlyAdminsPublish: false}").has("{onlyAdminsPublish: false}");
        DESIGNER.post(path + "/versions", "{from: '%s@1'}", name).has("{version: 4}");
    }

    @Test
    void aDesignerCanStillCheckAndCopyAMarkedRulesetAndIsWarned() {
        admin().put(path + "/protection", "{onlyAdminsPublish: true}").is(200);

        DESIGNER.post(path + "/validation", "{}").has("{valid: true, warnings: [{code: 'onlyAdminsPublish'}]}");
        assertThat(importEmptyFile(DESIGNER, "?dryRun=true").is(200).each("/warnings", "/code"))
                .contains("onlyAdminsPublish");
        admin().post(path + "/validation", "{}").has("{warnings: []}");
        assertThat(admin().get("/v1/rulesets?limit=1000").at("/items"))
                .filteredOn(listed -> listed.get("name").asText().equals(name))
                .singleElement()
                .matches(listed -> listed.get("onlyAdminsPublish").asBoolean());

        String copy = Shared.newName();
        DESIGNER.post("/v1/rulesets", "{name: '%s', from: '%s'}", copy, name).is(201);
        DESIGNER.post("/v1/rulesets/" + copy + "/versions", CHANGE).is(201);
    }

    @Test
    void aRulesetThatDoesNotExistCannotBeMarked() {
        admin().put(path + "-mistyped/protection", "{onlyAdminsPublish: true}").refused(404, "rulesetNotFound");
    }
}
