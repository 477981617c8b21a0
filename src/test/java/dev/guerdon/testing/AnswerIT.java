package dev.guerdon.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class AnswerIT {
    @Test
    void anExpectedNullMustNameAFieldOfTheContract() {
        Answer page = TestRealm.of(1, "{}").get("/characters");

        page.has("{items: [{id: 'a', camp: null}], nextCursor: null}");
        assertThatThrownBy(() -> page.has("{nextCurser: null}"))
                .hasMessageContainingAll("/nextCurser", "no such field");
        assertThatThrownBy(() -> page.has("{items: [{champ: null}]}"))
                .hasMessageContainingAll("/items/0/champ", "no such field");
        assertThatThrownBy(() -> page.has("{item: {camp: null}}")).hasMessageContaining("/item is an object");
        assertThatThrownBy(() -> page.has("{items: [{race: null}]}")).hasMessageContaining("/items/0/race");
    }
}
