package dev.guerdon.access;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.annotations.QuarkusMain;
import io.quarkus.vertx.http.HttpServer;
import org.jboss.logging.Logger;

/**
 * Logs where to find the workbench and the admin key. It is the main class only so that this line comes after Quarkus's
 * own start-up lines.
 */
@QuarkusMain
public class StartupMessage implements QuarkusApplication {
    private final HttpServer server;
    private final FirstAdminKey adminKey;

    StartupMessage(HttpServer server, FirstAdminKey adminKey) {
        this.server = server;
        this.adminKey = adminKey;
    }

    @Override
    public int run(String... arguments) {
        Logger.getLogger(StartupMessage.class)
                .infof("The workbench is at %s and the admin key is %s", server.getLocalBaseUri(), adminKey.whereItIs);
        Quarkus.waitForExit();
        return 0;
    }
}
