package dev.guerdon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.ContractCheck;
import dev.guerdon.testing.Endpoint;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Judges the whole run, so it comes last and fails when run alone. */
@Order(Integer.MAX_VALUE)
class EveryOperationIT {
    @Test
    void everyOperationHasBeenCalledWithSuccess() {
        assertThat(ContractCheck.INSTANCE.succeeded())
                .containsExactlyInAnyOrderElementsOf(
                        Endpoint.all().stream().map(Endpoint::operationId).toList());
    }
}
