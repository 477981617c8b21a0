package dev.guerdon.ruleset;

import static dev.guerdon.testing.Shared.admin;
import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.Together;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RulesetsIT {
    private final String name = Shared.newRuleset("{}");
    private final String path = "/v1/rulesets/" + name;

    private Answer publish(String body, Object... holes) {
        return admin().with("If-Match", anyone().get(path).header("ETag")).post(path + "/versions", body, holes);
    }

    private Answer sprint(Client client) {
        return client.post(
                "/v1/simulate",
                "{ruleset: '%s', scenario: {action: 'sprint', actor: {level: 1, race: 'angel'}}}",
                name);
    }

    @Test
    void aNewDatabaseHoldsExactlyTheFirstDefault() {
        anyone().get("/v1/rulesets/default/versions")
                .has("{items: [{ruleset: 'default@1', rules: null}], nextCursor: null}");
        anyone().get("/v1/rulesets/default")
                .has("{ruleset: 'default@1', rules: %s}", DefaultRuleset.rules().document());
    }

    @Test
    void aPublishIsInForceAtOnceAndOldVersionsStay() {
        String designer = admin().post("/v1/keys", "{name: 'Équipe <b>', role: 'designer'}")
                .text("/key");
        Answer published = anyone().withKey(designer)
                .with("If-Match", "\"" + name + "@1\"")
                .post(
                        path + "/versions",
                        "{overrides: {xp: {sources: {sprint: {actor: 9}}}}, note: 'Faster; drop table ruleset'}")
                .is(201);

        sprint(anyone()).has("{ruleset: '%s@2', actor: {xp: 9}}", name);
        anyone().get(published.header("Location")).has("{rules: {xp: {sources: {sprint: {actor: 9}}}}}");
        anyone().get(path + "@1").has("{rules: {xp: {sources: {sprint: {actor: 4}}}}}");
        anyone().get(path + "/versions")
                .has(
                        "{items: [{version: 2, author: 'Équipe <b>', note: 'Faster; drop table ruleset', publishedAt: %s}, {version: 1, author: 'admin'}]}",
                        published.at("/publishedAt"));
    }

    @Test
    void aPublishIsInForceOnASecondInstanceWithinASecond() throws InterruptedException {
        sprint(Shared.SECOND.anyone()).has("{ruleset: '%s@1'}", name);
        publish("{overrides: {xp: {sources: {sprint: {actor: 9}}}}}").is(201);
        Thread.sleep(1000);
        sprint(Shared.SECOND.anyone()).has("{ruleset: '%s@2', actor: {xp: 9}}", name);
    }

    @Test
    void aVersionAskedForByNumberIsFoundOnASecondInstanceAtOnce() {
        Client second = Shared.SECOND.anyone();
        for (int version = 2; version < 6; version++) {
            second.get("/v1/rulesets/" + publish("{overrides: {}}").text("/ruleset"))
                    .has("{version: %d}", version);
        }
    }

    @Test
    void underLoadEachAnswerIsWhollyOfTheVersionThatItNames() {
        AtomicBoolean publishing = new AtomicBoolean(true);
        Together.run(4, thread -> {
            while (thread > 0 && publishing.get()) {
                Answer answer = sprint(thread == 1 ? anyone() : Shared.SECOND.anyone());
                assertThat(answer.text("/ruleset")).isEqualTo(name + "@" + (answer.number("/actor/xp") - 3));
            }
            for (int version = 2; thread == 0 && version <= 20; version++) {
                publish("{overrides: {xp: {sources: {sprint: {actor: %d}}}}}", version + 3)
                        .is(201);
            }
            return publishing.getAndSet(false);
        });
        sprint(anyone()).has("{ruleset: '%s@20'}", name);
    }

    @Test
    void publishingNeedsTheLatestETag() {
        admin().post(path + "/versions", "{overrides: {}}").refused(428, "ifMatchRequired");
        String first = anyone().get(path).header("ETag");
        admin().with("If-Match", "W/" + first)
                .post(path + "/versions", "{overrides: {}}")
                .is(201);
        admin().with("If-Match", first)
                .post(path + "/versions", "{overrides: {}}")
                .refused(412, "ifMatchStale");
        admin().with("If-Match", "*")
                .post(path + "/versions", "{overrides: {}}")
                .has("{version: 3}");
    }

    @Test
    void ofRacingPublishesAndCreationsExactlyOneStands() {
        String etag = anyone().get(path).header("ETag");
        IntFunction<Client> either = index -> (index % 2 == 0 ? Shared.FIRST : Shared.SECOND).admin();
        assertThat(Together.run(
                        12,
                        index -> either.apply(index)
                                .with("If-Match", etag)
                                .post(path + "/versions", "{overrides: {}}")
                                .status()))
                .containsOnlyOnce(201)
                .containsOnly(201, 412);
        assertThat(Together.run(
                        12,
                        index -> either.apply(index)
                                .post("/v1/rulesets", "{name: '%s-twin'}", name)
                                .status()))
                .containsOnlyOnce(201)
                .containsOnly(201, 409);
    }

    @Test
    void aDiffListsChangesAndARollbackUndoesThem() {
        publish(
                        "{overrides: {xp: {deathLoss: 20, races: {imp: null, 'a/b': {birthActionPoints: 3, xpValuePercent: 80}}}}}")
                .is(201);
        anyone().get(path + "/diff").has("""
                {from: '%s@1', to: '%1$s@2', changes: [
                  {pointer: '/xp/deathLoss', kind: 'changed', before: 25, after: 20},
                  {pointer: '/xp/races/imp', kind: 'removed', before: {xpValuePercent: 50}, after: null},
                  {pointer: '/xp/races/a~1b', kind: 'added', before: null, after: {birthActionPoints: 3}}]}""", name);

        publish("{from: '%s@1', note: 'Roll back'}", name).has("{version: 3}");
        anyone().get(path + "/diff?from=default@1").has("{to: '%s@3', changes: []}", name);
    }

    @Test
    void validationListsEveryFaultAndPublishingRefusesThemAll() {
        String faulty = """
                {overrides: {xpp: {}, xp: {deathLoss: 0, minimumGian: 2, objectGain: '1', targetHitPercent: 0.5, coinsTakenOnKillPercent: 101,
                 enemyPlanePercent: null, sources: {turn: {factors: true}}, races: {elf: {birthActionPoints: 1}}, camps: {'': {homePlane: 'x'}, 'a\\n': {homePlane: 'x'}}}}}""";
        String[] pointers = Stream.of(
                        "xpp",
                        "xp/deathLoss",
                        "xp/minimumGian",
                        "xp/objectGain",
                        "xp/targetHitPercent",
                        "xp/coinsTakenOnKillPercent",
                        "xp/enemyPlanePercent",
                        "xp/sources/turn/factors",
                        "xp/races/elf/xpValuePercent",
                        "xp/camps/",
                        "xp/camps/a\n")
                .map(pointer -> "/overrides/" + pointer)
                .toArray(String[]::new);

        assertThat(anyone().post(path + "/validation", faulty)
                        .has("{valid: false}")
                        .each("/errors", "/pointer"))
                .containsExactlyInAnyOrder(pointers);
        publish(faulty).refused(422, "invalidRuleset", pointers);
        anyone().post(path + "/validation", "{overrides: {xp: {deathLoss: 1}}}")
                .has("{valid: true, errors: [], changes: [{after: 1}]}");
        anyone().get(path).has("{version: 1}");
    }

    @Test
    void wholeRulesReplaceTheVersion() {
        publish("{rules: {}}").is(201);
        sprint(anyone()).refused(422, "sectionMissing");
        publish("{rules: {xp: 3}}").refused(422, "invalidRuleset", "/rules/xp");
        publish("{rules: {}, from: 'default'}").refused(400, "invalidRequest", "/from");
        publish("{note: 'Nothing'}").refused(400, "invalidRequest", "/overrides");
    }

    @Test
    void aPrivateRulesetNeedsAKeyOnEveryRouteThatWouldShowIt() {
        admin().put(path + "/visibility", "{public: false}").has("{public: false}");
        Client game = anyone().withKey(admin().post("/v1/keys", "{name: 'game', role: 'game', realm: 'elsewhere'}")
                .text("/key"));
        List<Function<Client, Answer>> reads = List.of(
                this::sprint,
                client -> client.get(path + "@1"),
                client -> client.get(path + "/versions"),
                client -> client.get(path + "/export"),
                client -> client.get("/v1/rulesets/default/diff?from=" + name),
                client -> client.post(path + "/validation", "{}"),
                client -> client.post(
                        "/v1/simulate",
                        "{compareTo: {ruleset: '%s'}, scenario: {action: 'move', actor: {level: 1, race: 'imp'}}}",
                        name));
        for (Function<Client, Answer> read : reads) {
            read.apply(anyone()).refused(401, "keyRequired");
            read.apply(game).refused(403, "forbidden");
            read.apply(admin()).is(200);
        }
        assertThat(anyone().get("/v1/rulesets?limit=1000").each("/items", "/name"))
                .contains("default")
                .doesNotContain(name);
        assertThat(admin().get("/v1/rulesets?limit=1000").each("/items", "/name"))
                .contains(name);
    }

    @Test
    void listsPageByCursor() {
        publish("{overrides: {}}");
        publish("{overrides: {}}");
        Answer first = anyone().get(path + "/versions?limit=2").has("{items: [{version: 3}, {version: 2}]}");
        anyone().get(path + "/versions?limit=2&cursor=" + first.text("/nextCursor"))
                .has("{items: [{version: 1}], nextCursor: null}");

        List<String> all = anyone().get("/v1/rulesets").each("/items", "/name");
        anyone().get("/v1/rulesets?limit=1&cursor="
                        + anyone().get("/v1/rulesets?limit=1").text("/nextCursor"))
                .has("{items: [{name: '%s'}]}", all.get(1));
    }

    @Test
    void theSchemaItselfKeepsVersionsImmutable() {
        assertThatThrownBy(() -> Shared.DATABASE.sql("update ruleset_version set note = 'rewritten'"))
                .hasMessageContaining("append-only");
    }
}
