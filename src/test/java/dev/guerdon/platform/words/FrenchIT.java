package dev.guerdon.platform.words;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Endpoint;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Refusals, faults, warnings and reports of each kind, as a caller who asks for French gets them. */
class FrenchIT {
    private static final String LANGUAGE = "Accept-Language";

    private final Client anyone = Shared.anyone().with(LANGUAGE, "fr-CA, en;q=0.5");
    private final Client admin = Shared.admin().with(LANGUAGE, "fr");

    @Test
    void aProblemChangesItsWordsAndKeepsItsCodesAndPointers() {
        String body = "{scenario: {action: 'sprint', actor: {level: 0}}}";
        Answer french = anyone.post("/v1/simulate", body)
                .refused(400, "invalidRequest", "/scenario/actor/level", "/scenario/actor/race");
        Answer english = Shared.anyone().post("/v1/simulate", body);

        assertThat(french.header("Content-Language")).isEqualTo("fr");
        assertThat(french.text("/title")).isEqualTo("Requête incorrecte");
        assertThat(french.text("/detail"))
                .isEqualTo("Corrigez la requête : le champ /scenario/actor/level doit valoir au moins 1."
                        + " Il y a 1 autre erreur.");
        assertThat(french.text("/summary")).isEqualTo("Corrigez ce qui suit.");
        assertThat(details(french)).containsExactly("doit valoir au moins 1", "est obligatoire");
        assertThat(english.header("Content-Language")).isEqualTo("en");
        assertThat(details(english)).containsExactly("must be at least 1", "is required");
        assertThat(french.each("/errors", "/code")).isEqualTo(english.each("/errors", "/code"));
    }

    @Test
    void whatIsRefusedBeforeARouteRunsIsFrenchToo() {
        Answer nowhere = anyone.get("/v1/nowhere").refused(404, "routeNotFound");
        assertThat(nowhere.text("/detail")).startsWith("Cette route n'existe pas.");
        assertThat(nowhere.header("Vary")).contains(LANGUAGE);
        assertThat(anyone.get("/v1/keys").text("/summary")).isEqualTo("Il faut une clé pour faire cela.");
        assertThat(anyone.withKey("wrong").get("/v1/keys").text("/detail")).startsWith("Cette clé est inconnue");
        assertThat(anyone.get("/v1/rulesets?limit=0").text("/detail"))
                .isEqualTo("Corrigez la requête : le paramètre de requête limit doit valoir au moins 1.");
        assertThat(details(anyone.sendJson("POST", "/v1/simulate", "{\"scenario\": }")))
                .containsExactly("n'est pas du JSON valide à la ligne 1, colonne 14");
        assertThat(details(anyone.post("/v1/simulate/impact", "{seed: 'x'}")))
                .containsExactly("doit être un nombre entier de 19 chiffres au plus, écrit comme un texte");
    }

    @Test
    void faultsInRulesNameFieldsAndChoicesAsTheEditorDoes() {
        Answer checked = anyone.post(
                "/v1/rulesets/default/validation",
                "{overrides: {loot: {monsters: {wolf: {minGold: 900000}}, tables: {ores: {entries: {coalLump: {chancePercent: 5}}}}}}}");

        assertThat(checked.header("Content-Language")).isEqualTo("fr");
        assertThat(details(checked))
                .containsExactlyInAnyOrder(
                        "doit valoir au moins « Or minimal »",
                        "est réservé aux tables dont le tirage est « Chaque ligne » ; remplissez plutôt « Poids »");
        assertThat(details(anyone.post(
                        "/v1/rulesets/default/validation", "{overrides: {bounties: {choosing: {rewardUnit: 0}}}}")))
                .containsExactly("doit valoir au moins 0,001");
    }

    @Test
    void simulationsRefuseInFrench() {
        Answer unknown = anyone.post(
                "/v1/simulate",
                "{overrides: {xp: {minimumGain: 2}}, scenario: {action: 'sprint', actor: {level: 1, race: 'elf'}}}");

        assertThat(unknown.text("/summary")).isEqualTo("Corrigez le scénario pour le brouillon de default@1.");
        assertThat(unknown.text("/errors/0/detail")).startsWith("désigne une race inconnue, « elf »");
        assertThat(anyone.post("/v1/simulate/loot", "{monster: 'wolf', kills: 5000000}")
                        .refused(422, "tooMuchWork")
                        .text("/errors/0/detail"))
                .matches("ne doit pas dépasser \\d+ pour cette question, ou \\d+ avec une clé");
    }

    @Test
    void aRealmRefusesInFrench() {
        TestRealm realm = TestRealm.of(1, "{}").with(LANGUAGE, "fr");

        assertThat(realm.post("/characters/a/consumptions", "{materials: {iron: 3}}")
                        .text("/detail"))
                .isEqualTo("Il faut 3 (matériau « Fer »), et a en a 0. Réessayez quand il y en aura assez.");
        assertThat(realm.post("/characters/a/consumptions", "{items: [{itemId: 'tusk'}]}")
                        .text("/summary"))
                .isEqualTo("a n'a plus cet objet dans son sac, ou pas en telle quantité.");
        assertThat(realm.game().get("/v1/keys").text("/summary")).startsWith("Cette clé (jeu) ne permet pas de faire");
        realm.put("/kingdoms/k", "{map: {width: 20, height: 20}, castle: {x: 5, y: 5}}")
                .is(200);
        assertThat(details(realm.post("/kingdoms/k/bounties", "{type: 'kill', target: 'castle'}")))
                .containsExactly("est du genre « château », qui n'accepte qu'une prime de type « défendre »");
    }

    @Test
    void warningsAreFrench() {
        String removal = "{overrides: {xp: {races: {imp: null}}}}";
        String ruleset = "/v1/rulesets/" + Shared.newRuleset("{}");

        assertThat(admin.post(ruleset + "/validation", removal).text("/warnings/0/text"))
                .startsWith("disparaît : ");
        assertThat(admin.with("If-Match", "*")
                        .post(ruleset + "/versions", removal)
                        .text("/warnings/0/text"))
                .startsWith("disparaît : ");
        assertThat(admin.post(ruleset + "/import?dryRun=true", "{}").text("/warnings/0/text"))
                .startsWith("disparaît : ");
        assertThat(admin.post("/v1/keys", "{name: 'game', role: 'game', realm: 'nulle-part'}")
                        .text("/warnings/0/text"))
                .startsWith("Le monde « nulle-part » n'existe pas.");
    }

    @Test
    void aReplayedAnswerKeepsItsFirstLanguage() {
        TestRealm realm = TestRealm.on(Shared.FIRST, 2, "{}", true);
        String sword = realm.post("/characters/a/grants", "{items: [{item: {base: 'longSword'}}], freeSlots: 1}")
                .text("/items/0/itemId");
        TestRealm once = realm.with("Idempotency-Key", "once");
        String body = "{items: [{itemId: '%s'}]}";

        Answer first = once.with(LANGUAGE, "fr").post("/characters/b/consumptions", body, sword);

        assertThat(first.text("/warnings/0/text")).startsWith("Selon le registre, cette pièce était chez a");
        assertThat(once.post("/characters/b/consumptions", body, sword).text()).isEqualTo(first.text());
    }

    @Test
    void anImpactReportNamesRowsInWordsAndKeepsKeysInItsSubjects() {
        Answer report = anyone.post("/v1/simulate/impact", """
                {limit: 1000, runs: 2, overrides: {
                  xp: {races: {imp: {birthActionPoints: 40}}},
                  loot: {monsters: {wolf: null}, tables: {legends: {entries: {kingsOath: null}}}},
                  bounties: {types: {defend: {defaultReward: 1}}}}}""");

        assertThat(report.each("/xp/changes", "/text")).contains("XP par cycle pour Diablotin, en soignant");
        assertThat(report.each("/loot/changes", "/text")).contains("Loup : or par victoire");
        assertThat(report.each("/loot/changes", "/subject/0")).contains("wolf");
        assertThat(report.each("/bounties/changes", "/text"))
                .contains("Frontière, « Défendre : Ferme » : part des parties où cette prime est accomplie");
        assertThat(report.each("/warnings", "/text"))
                .contains("Plus aucun monstre ne laisse tomber « Serment du Roi ».");
    }

    @Test
    void everyTableColumnAndChoiceHasALabel() {
        Set<String> names = new TreeSet<>();
        Set<String> choices = new TreeSet<>();
        for (JsonNode table : anyone.get("/v1/tables").at("/items")) {
            names.addAll(List.of(table.get("name").asText(), table.at("/path/0").asText()));
            table.get("keys").forEach(key -> names.add(key.asText()));
            for (JsonNode column : table.get("columns")) {
                column.get("path").forEach(step -> names.add(step.asText()));
                column.path("choices").forEach(choice -> choices.add(choice.asText()));
            }
        }
        Answer labels = anyone.get("/v1/labels").has("{names: {minGold: {en: 'Min gold', fr: 'Or minimal'}}}");

        assertThat(names).hasSizeGreaterThan(100).allMatch(labels.at("/names")::has);
        assertThat(choices).isNotEmpty().allMatch(labels.at("/choices")::has);
    }

    /** The workbench sends no request to a live kingdom, and merges only answers that the service gave it. */
    @Test
    void everyFieldThatAPageMaySendHasALabel() {
        Set<String> fields = new TreeSet<>();
        Endpoint.all().stream()
                .filter(endpoint -> !endpoint.path().matches(".*/(kingdoms|merge).*"))
                .forEach(endpoint ->
                        addFields(endpoint.definition().at("/requestBody/content/application~1json/schema"), fields));

        assertThat(fields)
                .hasSizeGreaterThan(100)
                .allMatch(anyone.get("/v1/labels").at("/names")::has);
    }

    private static void addFields(JsonNode reference, Set<String> fields) {
        JsonNode schema = Contract.resolve(reference);
        schema.path("properties").forEachEntry((name, field) -> {
            fields.add(name);
            addFields(field, fields);
        });
        for (String inner : List.of("items", "additionalProperties")) {
            if (schema.path(inner).isObject()) {
                addFields(schema.get(inner), fields);
            }
        }
    }

    private static List<String> details(Answer answer) {
        return answer.each("/errors", "/detail");
    }
}
