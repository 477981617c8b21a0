package dev.guerdon.ruleset;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.guerdon.platform.database.Sql;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Finds the last version of a ruleset that defined a row, such as an item or a race, which has since been removed. */
@Singleton
public class PastVersions {
    private static final long MAX_REMEMBERED = 10_000;

    /** The cache key. Published versions never change, so a cached answer never goes stale. */
    private record Question(RulesetRef upTo, List<String> path) {}

    private final Cache<Question, Integer> answers = Caffeine.newBuilder()
            .maximumWeight(MAX_REMEMBERED)
            .weigher((Question question, Integer answer) -> 1)
            .executor(Runnable::run)
            .build();
    private final Catalogue catalogue;

    PastVersions(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /**
     * Call it in a transaction. {@code path} holds the field names that lead to the row, such as loot, items,
     * longSword.
     */
    public Optional<Ruleset> lastDefining(RulesetRef upTo, List<String> path) {
        Question question = new Question(upTo, path);
        Integer version = answers.getIfPresent(question);
        if (version == null) {
            String sql =
                    "select version from ruleset_version where name = ? and version <= ? and rules #> ? is not null order by version desc limit 1";
            version = Sql.first(sql, row -> row.getInt(1), upTo.name(), upTo.version(), path)
                    .orElse(0);
            answers.put(question, version);
        }
        return version == 0
                ? Optional.empty()
                : Optional.of(catalogue.load(upTo.name(), version).ruleset());
    }
}
