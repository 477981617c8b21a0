package dev.guerdon.benchmark;

import dev.guerdon.testing.Database;
import dev.guerdon.testing.Launch;
import dev.guerdon.testing.Service;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The service as it is shipped, with the manifests' heap: the tests' own flags would keep the JVM from optimising. */
final class Shipped {
    private Shipped() {}

    static Service on(Database database) throws IOException {
        return new Service(launch(Launch.BUILT, database, Map.of()));
    }

    /** {@code -Dbenchmark.options} adds to its command line, to profile it or to try a setting. */
    static Launch launch(Path built, Database database, Map<String, String> more) {
        Map<String, String> settings = new HashMap<>(database.settings());
        settings.put("GUERDON_ADMIN_KEY", Service.ADMIN_KEY);
        settings.putAll(more);
        String options = "-Xmx256m " + System.getProperty("benchmark.options", "");
        return Launch.of(built, List.of(options.split(" +")), settings);
    }
}
