package dev.guerdon.ruleset;

import dev.guerdon.platform.database.Locks;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Optional;

/** A stored ruleset: its name, its latest version number, and who may read and publish it. */
@Entity
@Table(name = "ruleset")
public class RulesetEntity extends PanacheEntityBase {
    @Id
    String name;

    int latestVersion;
    boolean isPublic;
    boolean onlyAdminsPublish;

    protected RulesetEntity() {}

    RulesetEntity(String name, boolean isPublic) {
        this.name = name;
        this.latestVersion = 1;
        this.isPublic = isPublic;
    }

    /**
     * Locks the name instead of the row, so that two requests to create the same ruleset also run one after the other.
     */
    static Optional<RulesetEntity> lock(String name) {
        Locks.take("ruleset " + name);
        return findByIdOptional(name);
    }

    RulesetRef latest() {
        return new RulesetRef(name, latestVersion);
    }
}
