package dev.guerdon.ruleset;

import dev.guerdon.platform.database.Locks;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Optional;

/** A name, and which of its versions is the latest. */
@Entity
@Table(name = "ruleset")
public class RulesetEntity extends PanacheEntityBase {
    @Id
    String name;

    int latestVersion;
    boolean isPublic;

    protected RulesetEntity() {}

    RulesetEntity(String name, boolean isPublic) {
        this.name = name;
        this.latestVersion = 1;
        this.isPublic = isPublic;
    }

    /** Locks the name and not the row, so that two creations of one name also take turns. */
    static Optional<RulesetEntity> lock(String name) {
        Locks.take("ruleset " + name);
        return findByIdOptional(name);
    }

    RulesetRef latest() {
        return new RulesetRef(name, latestVersion);
    }
}
