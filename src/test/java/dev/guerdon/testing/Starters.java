package dev.guerdon.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The workbench's starter rulesets. */
public final class Starters {
    private Starters() {}

    public static String rules(String starter) {
        try {
            return Files.readString(
                    Path.of("src/main/resources/META-INF/resources/workbench/starters", starter + ".json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Publishes it under a new name, which it returns. */
    public static String publish(String starter, boolean isPublic) {
        String name = Shared.newName();
        Shared.admin()
                .post("/v1/rulesets", "{name: '%s', public: %s, rules: %s}", name, isPublic, rules(starter))
                .is(201);
        return name;
    }
}
