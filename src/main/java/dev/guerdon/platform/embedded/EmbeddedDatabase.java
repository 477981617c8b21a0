package dev.guerdon.platform.embedded;

import dev.guerdon.platform.Secrets;
import dev.guerdon.platform.Settings;
import io.agroal.api.AgroalPoolInterceptor;
import io.quarkus.runtime.ImageMode;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Starts a PostgreSQL server in the data directory when no JDBC URL is set. It intercepts nothing: it is a pool
 * interceptor only because those are created before the connection pool, and so before Flyway runs.
 */
@Singleton
class EmbeddedDatabase implements AgroalPoolInterceptor {
    private static final Logger LOG = Logger.getLogger(EmbeddedDatabase.class);

    /** The default URL. The driver reads the connection details from a service file, written once the port is known. */
    private static final String EMBEDDED_URL = "jdbc:postgresql://?service=guerdon";

    /** A constant, so that the native image leaves the unpacking code out. */
    private static final boolean NATIVE = ImageMode.current().isNativeImage();

    private final Path directory;
    private final String url;
    private @Nullable PostgresCluster cluster;
    private volatile @Nullable Watchdog watchdog;

    EmbeddedDatabase(Settings settings, @ConfigProperty(name = "quarkus.datasource.jdbc.url") String url) {
        this.directory = settings.dataDir().toAbsolutePath();
        this.url = url;
    }

    @PostConstruct
    void start() {
        if (!url.equals(EMBEDDED_URL)) {
            return;
        }
        if (NATIVE) {
            throw new ConfigurationException(
                    "The native executable has no embedded database. Set QUARKUS_DATASOURCE_JDBC_URL"
                            + " (such as jdbc:postgresql://localhost:5432/guerdon), QUARKUS_DATASOURCE_USERNAME and QUARKUS_DATASOURCE_PASSWORD.");
        }
        try {
            cluster = new PostgresCluster(directory, null);
            int port = cluster.start();
            Path serviceFile = directory.resolve("pg_service.conf");
            Secrets.write(
                    serviceFile,
                    "[guerdon]\nhost=127.0.0.1\nport=" + port + "\ndbname=" + PostgresCluster.DATABASE + "\nuser="
                            + PostgresCluster.USER + "\npassword=" + cluster.password() + "\n");
            System.setProperty("org.postgresql.pgservicefile", serviceFile.toString());
            Watchdog started = new Watchdog(cluster, port);
            started.start();
            watchdog = started;
            LOG.infof("No JDBC URL is set, so the data is kept in %s", directory);
        } catch (IOException e) {
            String cause = e.getClass() == IOException.class ? e.getMessage() : e.toString();
            throw new ConfigurationException("The embedded PostgreSQL cannot start in " + directory + ": " + cause
                    + ". To use another PostgreSQL, set QUARKUS_DATASOURCE_JDBC_URL.");
        }
    }

    /** A service manager may signal the server together with the service, and the server must then stay down. */
    void stopWatching(@Observes ShutdownDelayInitiatedEvent signal) {
        Watchdog watching = watchdog;
        if (watching != null) {
            watching.stop();
        }
    }

    @PreDestroy
    void stop() {
        Watchdog watching = watchdog;
        if (watching != null) {
            watching.stopAndWait();
        }
        try {
            if (!NATIVE && cluster != null) {
                cluster.close();
            }
        } catch (IOException e) {
            LOG.warn("The embedded PostgreSQL did not stop; the next start will stop it", e);
        }
    }
}
