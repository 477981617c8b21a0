package dev.guerdon.workload;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.guerdon.testing.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands between the instances and PostgreSQL, and reads just enough of their protocol to cut on either side of a commit. */
public final class Relay implements AutoCloseable {
    private static final String COMMIT = "COMMIT\0";

    /** The server sends this whenever it has answered all that it was sent. The last byte says if a transaction is open. It also follows BEGIN, but the driver sends that with the first statement and does not wait for it. */
    private static final Pattern READY = Pattern.compile("(?<!BEGIN\0)Z\0\0\0\5([ITE])");

    private static final Pattern PREPARED_COMMIT = Pattern.compile("(S_\\d+\0)" + COMMIT);

    /** Each permit is a commit that will not reach the database. */
    final Semaphore commitsToLose = new Semaphore(0);

    /** Each permit is a commit that will succeed without its instance being told. */
    final Semaphore confirmationsToLose = new Semaphore(0);

    private final ServerSocket listener = new ServerSocket(0, 100, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Set<Link> links = ConcurrentHashMap.newKeySet();

    private volatile int lastPayment;
    private volatile int databasePort;

    public Relay(int databasePort) throws IOException {
        this.databasePort = databasePort;
        threads.execute(() -> {
            while (!listener.isClosed()) {
                accept();
            }
        });
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** As when an address moves to another server. */
    public void pointAt(Database database) {
        moveTo(database);
        cutAll();
    }

    /** Only new connections go there. Those that are open stay as they are. */
    public void moveTo(Database database) {
        databasePort = database.port();
    }

    /** How many times the instance waited for the database in the last transaction that changed holdings. */
    public int roundTripsOfLastPayment() {
        return lastPayment;
    }

    void cutAll() {
        links.forEach(Link::cut);
    }

    private void accept() {
        try {
            new Link(listener.accept()).open();
        } catch (IOException closed) {
            // The loop ends with the listener.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cutAll();
    }

    private final class Link {
        private final Socket instance;
        private final Socket database = new Socket();
        private String commitName = COMMIT;
        private int roundTrips;

        /** Most commits are those of polls, and losing one of those would prove little. */
        private volatile boolean movedHoldings;

        Link(Socket instance) {
            this.instance = instance;
        }

        void open() {
            try {
                database.connect(new InetSocketAddress(listener.getInetAddress(), databasePort));
                links.add(this);
                threads.execute(() -> pump(instance, database, this::losesRequest));
                threads.execute(() -> pump(database, instance, this::losesReply));
            } catch (IOException databaseIsDown) {
                cut();
            }
        }

        /** The driver spells COMMIT out once, and from then on sends the name that it prepared it under. */
        private boolean losesRequest(String bytes) {
            if (bytes.contains(COMMIT)) {
                Matcher prepared = PREPARED_COMMIT.matcher(bytes);
                commitName = prepared.find() ? prepared.group(1) : COMMIT;
            }
            return movedHoldings && bytes.contains(commitName) && commitsToLose.tryAcquire();
        }

        private boolean losesReply(String bytes) {
            if (movedHoldings && bytes.contains(COMMIT) && confirmationsToLose.tryAcquire()) {
                return true;
            }
            for (Matcher ready = READY.matcher(bytes); ready.find(); ) {
                roundTrips++;
                if (ready.group(1).equals("I")) {
                    lastPayment = movedHoldings ? roundTrips : lastPayment;
                    roundTrips = 0;
                }
            }
            boolean ended = bytes.contains(COMMIT) || bytes.contains("ROLLBACK\0");
            movedHoldings = !ended && (movedHoldings || bytes.contains("MERGE "));
            return false;
        }

        private void pump(Socket from, Socket to, Predicate<String> loses) {
            byte[] buffer = new byte[65_536];
            try {
                to.setTcpNoDelay(true);
                int count = from.getInputStream().read(buffer);
                while (count > 0 && !loses.test(new String(buffer, 0, count, ISO_8859_1))) {
                    to.getOutputStream().write(buffer, 0, count);
                    count = from.getInputStream().read(buffer);
                }
            } catch (IOException broken) {
                // One end has gone, so the other goes too.
            }
            cut();
        }

        void cut() {
            links.remove(this);
            try {
                instance.close();
                database.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
