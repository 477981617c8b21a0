package dev.guerdon.live.realm;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A character's profile. Its row is also the lock on everything that the character holds. */
@Entity
@Table(name = "realm_character")
public class CharacterEntity extends RealmRow {
    public int level;
    public String race;
    public @Nullable String camp;
    public @Nullable Integer maxActionPoints;
    public long turnsOnEnemyPlanes;

    protected CharacterEntity() {}

    static List<CharacterEntity> after(String realm, String id, int count) {
        return find("realm = ?1 and id > ?2 order by id", realm, id)
                .range(0, count - 1)
                .list();
    }
}
