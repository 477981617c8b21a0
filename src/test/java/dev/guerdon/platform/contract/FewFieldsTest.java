package dev.guerdon.platform.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FewFieldsTest {
    @Test
    void anObjectBehavesAsJacksonsOwnWhateverItsSize() {
        Random random = new Random(1);
        for (int names = 1; names < 30; names++) {
            ObjectNode ours = FewFields.Factory.SHARED.objectNode();
            ObjectNode plain = JsonNodeFactory.instance.objectNode();
            for (int step = 0; step < 200; step++) {
                String name = "n" + random.nextInt(names);
                if (random.nextInt(3) == 0) {
                    assertThat(ours.remove(name)).isEqualTo(plain.remove(name));
                } else {
                    assertThat(ours.replace(name, ours.numberNode(step)))
                            .isEqualTo(plain.replace(name, plain.numberNode(step)));
                }
                assertThat((Object) ours)
                        .isEqualTo(plain)
                        .hasToString(plain.toString())
                        .hasSameHashCodeAs(plain);
            }
        }
    }
}
