package dev.guerdon.ruleset;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.guerdon.platform.database.Sql;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the last version that defined rows which have since left a ruleset. */
@Singleton
public class PastVersions {
    private static final long MAX_REMEMBERED = 10_000;

    /** Both parts are immutable, so the answer never goes stale. */
    private record Question(Ref upTo, List<List<String>> paths) {}

    private final Cache<Question, Integer> answers = Caffeine.newBuilder()
            .maximumWeight(MAX_REMEMBERED)
            .weigher((Question question, Integer answer) -> 1)
            .executor(Runnable::run)
            .build();
    private final Catalogue catalogue;

    PastVersions(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /** In a transaction. A path is the names that lead to a row, such as loot, items, longSword. */
    public Optional<Ruleset> lastDefining(Ref upTo, List<List<String>> paths) {
        Question question = new Question(upTo, paths);
        Integer version = answers.getIfPresent(question);
        if (version == null) {
            List<@Nullable Object> values = new ArrayList<>(Arrays.asList(upTo.name(), upTo.version()));
            values.addAll(paths);
            String sql = "select version from ruleset_version where name = ? and version <= ?"
                    + " and rules #> ? is not null".repeat(paths.size()) + " order by version desc limit 1";
            version = Sql.first(sql, row -> row.getInt(1), values.toArray()).orElse(0);
            answers.put(question, version);
        }
        return version == 0
                ? Optional.empty()
                : Optional.of(catalogue.load(upTo.name(), version).ruleset());
    }
}
