package dev.guerdon.ruleset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.database.Transaction;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import org.hibernate.annotations.ColumnTransformer;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A stored ruleset version. The database refuses any change to it. */
@Entity
@Immutable
@Table(name = "ruleset_version")
@IdClass(VersionEntity.Key.class)
public class VersionEntity extends PanacheEntityBase {
    record Key(String name, int version) {}

    @Id
    String name;

    @Id
    int version;

    @ColumnTransformer(write = "?::jsonb")
    String rules;

    String author;

    @Nullable
    String note;

    Instant publishedAt;

    protected VersionEntity() {}

    VersionEntity(Version published) {
        Version.Heading heading = published.heading();
        this.name = heading.name();
        this.version = heading.version();
        this.rules = published.document().toString();
        this.author = heading.author();
        this.note = heading.note();
        this.publishedAt = heading.publishedAt();
    }

    /** Does not validate the rules again: a later release with stricter checks must still load what was published. */
    static Version load(String name, int version) {
        VersionEntity stored = findById(new Key(name, version));
        // The session would keep the text until its transaction ends.
        Panache.getEntityManager().detach(stored);
        Rules rules = Rules.of(Format.JSON.read(stored.rules.getBytes(UTF_8), Integer.MAX_VALUE, null));
        return new Version(new Version.Heading(name, version, stored.author, stored.note, stored.publishedAt), rules);
    }

    static List<Version.Heading> before(String name, long version, int count) {
        int bound = (int) Math.max(0, Math.min(version, Integer.MAX_VALUE));
        return Transaction.READ.call(() -> find("name = ?1 and version < ?2 order by version desc", name, bound)
                .project(Version.Heading.class)
                .range(0, count - 1)
                .list());
    }
}
