package dev.guerdon.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.testing.Scratch;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** One run of wrk in which every answer was a success. */
record Wrk(long requests, double perSecond, double p99Millis) {
    private static final String REPORT = """

            function done(summary, latency)
              local e = summary.errors
              print("RESULT", summary.requests, summary.duration, latency:percentile(99), e.connect + e.read + e.write + e.status + e.timeout)
            end
            """;

    static Wrk run(Service service, String path, int connections, int seconds, String lua) throws IOException {
        String printed = runAllowingRefusals(service, path, connections, seconds, lua);
        String[] result = printed.substring(printed.indexOf("RESULT")).strip().split("\t", -1);
        assertThat(result[4]).as(printed).isEqualTo("0");
        long requests = Long.parseLong(result[1]);
        return new Wrk(requests, requests * 1e6 / Double.parseDouble(result[2]), Double.parseDouble(result[3]) / 1000);
    }

    static String posting(String body) {
        return "wrk.method = 'POST'\nwrk.headers['Content-Type'] = 'application/json'\nwrk.body = [==[" + body
                + "]==]\n";
    }

    /** Returns what wrk printed. */
    @CanIgnoreReturnValue
    static String runAllowingRefusals(Service service, String path, int connections, int seconds, String lua)
            throws IOException {
        Path directory = Scratch.directory();
        Files.writeString(directory.resolve("load.lua"), lua + REPORT);
        return new Shell(directory, Map.of())
                .run("wrk -t1 -c%d -d%d --timeout 30 -s load.lua http://127.0.0.1:%d%s"
                        .formatted(connections, seconds, service.port(), path));
    }
}
