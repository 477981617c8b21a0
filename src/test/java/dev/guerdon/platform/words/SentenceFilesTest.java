package dev.guerdon.platform.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.access.Role;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.Settlement;
import dev.guerdon.rules.bounty.Thing;
import dev.guerdon.rules.loot.Placement;
import dev.guerdon.rules.loot.Sharing;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.xp.Step;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A phrase is worded only when it is shown, so a wrong key or a missing argument has to be found here. */
class SentenceFilesTest {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d+)(\\|[^{}|]*\\|[^{}|]*)?}");
    private static final Pattern DOTTED_LITERAL = Pattern.compile("\"([a-z]+\\.\\w+)\"");
    private static final Pattern PHRASE_CALL = Pattern.compile("Phrase\\.of\\(\\s*\"([\\w.]*\\w)\"");
    private static final Pattern LABEL_CALL = Pattern.compile("Phrase\\.(label|choice)\\(\"(\\w+)\"\\)");
    private static final String SUMMARY = ".summary";

    /** These are looked up by the contract's names. FrenchIT checks that they cover the contract. */
    private static final Pattern LABELS = Pattern.compile("(labels|choices|rows)\\..*");

    private final Map<String, String> english = lines("en");
    private final Map<String, String> french = lines("fr");
    private final String code = code();

    SentenceFilesTest() throws IOException {}

    @Test
    void bothLanguagesHaveTheSameKeysAndPlaceholders() {
        assertThat(french.keySet()).containsExactlyElementsOf(english.keySet());
        english.forEach((key, line) -> {
            assertThat(placeholders(french.get(key))).as(key).isEqualTo(placeholders(line));
            assertThat(PLACEHOLDER.matcher(line + french.get(key)).replaceAll(""))
                    .as(key)
                    .doesNotContain("{", "}");
        });
    }

    @Test
    void noSentenceIsLeftInEnglish() {
        english.forEach((key, line) -> {
            if (Pattern.compile("[a-z] [a-z]").matcher(line).find()) {
                assertThat(french.get(key)).as(key).isNotEqualTo(line);
            }
        });
    }

    @Test
    void everyPhraseExistsAndIsGivenTheArgumentsThatItsLineShows() {
        List<MatchResult> calls = PHRASE_CALL.matcher(code).results().toList();
        assertThat(calls).hasSizeGreaterThan(200);
        for (MatchResult call : calls) {
            String key = call.group(1);
            assertThat(english.get(key)).as(key).isNotNull();
            assertThat(argumentsAfter(call.end()))
                    .as(key)
                    .isEqualTo(placeholders(english.get(key)).stream().reduce(-1, Math::max) + 1);
        }
        LABEL_CALL
                .matcher(code)
                .results()
                .forEach(call -> assertThat(english.keySet()).contains(call.group(1) + "s." + call.group(2)));
    }

    @Test
    void aSummaryNeedsNothingThatItsLineLacks() {
        english.forEach((key, line) -> {
            if (key.endsWith(SUMMARY)) {
                String full = english.get(key.substring(0, key.length() - SUMMARY.length()));
                assertThat(full).as(key).isNotNull();
                assertThat(placeholders(line)).as(key).isSubsetOf(placeholders(full));
            }
        });
    }

    @Test
    void everyConstantHasItsLineAndNoLineIsUnused() throws ClassNotFoundException {
        Set<String> used = keysOfConstants();
        assertThat(english.keySet()).containsAll(used);

        DOTTED_LITERAL.matcher(code).results().forEach(literal -> used.add(literal.group(1)));
        assertThat(english.keySet().stream().filter(key -> !used.contains(key)))
                .allMatch(key -> key.endsWith(SUMMARY) || LABELS.matcher(key).matches());
    }

    private static Set<String> keysOfConstants() throws ClassNotFoundException {
        Set<String> keys = new HashSet<>();
        add(keys, "xp", Step.Reason.values());
        add(keys, "loot", Placement.Reason.values(), Sharing.Way.values());
        add(keys, "impact", ofImpact("ImpactMeasure"), ofImpact("DraftWarning$Kind"));
        add(keys, "unknown", KeyKind.values());
        add(keys, "terms", Role.values(), Bounty.Type.values(), Thing.Kind.values(), Settlement.Ending.values());
        add(keys, "terms", new Object[] {
            Account.Kind.BAG, Account.Kind.LOOT_LIST, Account.Kind.MAIL, Account.Kind.GROUND
        });
        Stream.of(ErrorCode.values()).forEach(error -> keys.add("statuses." + error.status()));
        return keys;
    }

    private static Object[] ofImpact(String hiddenEnum) throws ClassNotFoundException {
        return Class.forName("dev.guerdon.simulation.impact." + hiddenEnum).getEnumConstants();
    }

    private static void add(Set<String> keys, String area, Object[]... enums) {
        Stream.of(enums)
                .flatMap(Stream::of)
                .forEach(constant -> keys.add(area + "." + EnumNames.camelCase((Enum<?>) constant)));
    }

    /** Counts the commas from a place in a call to its closing bracket, but for those in inner calls and in strings. */
    private int argumentsAfter(int start) {
        int commas = 0;
        int depth = 0;
        boolean quoted = false;
        for (int at = start; depth >= 0; at++) {
            char next = code.charAt(at);
            if (next == '"' && code.charAt(at - 1) != '\\') {
                quoted = !quoted;
            } else if (!quoted) {
                depth += next == '(' ? 1 : next == ')' ? -1 : 0;
                commas += next == ',' && depth == 0 ? 1 : 0;
            }
        }
        return commas;
    }

    private static Set<Integer> placeholders(String line) {
        return PLACEHOLDER
                .matcher(line)
                .results()
                .map(placeholder -> Integer.valueOf(placeholder.group(1)))
                .collect(Collectors.toSet());
    }

    private static Map<String, String> lines(String language) throws IOException {
        Map<String, String> lines = new TreeMap<>();
        for (Path file : files("src/main/resources/sentences", "." + language + ".properties")) {
            String area = file.getFileName().toString().replaceFirst("\\..*", "");
            Properties read = new Properties() {
                @Override
                public synchronized Object put(Object key, Object line) {
                    assertThat(lines.put(area + "." + key, (String) line))
                            .as("an earlier line for %s in %s", key, file)
                            .isNull();
                    return null;
                }
            };
            try (Reader reader = Files.newBufferedReader(file)) {
                read.load(reader);
            }
        }
        return lines;
    }

    private static String code() throws IOException {
        StringBuilder code = new StringBuilder();
        for (Path file : files("src/main/java", ".java")) {
            code.append(Files.readString(file));
        }
        return code.toString();
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }
}
