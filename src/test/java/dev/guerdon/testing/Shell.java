package dev.guerdon.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs commands in one directory, with PostgreSQL's programs pointed at one server and at no other. */
public record Shell(Path directory, Map<String, String> connection) {
    public record Result(int status, String output) {}

    public Result attempt(String commands) throws IOException {
        Path output = Files.createTempFile(directory, "output", ".log");
        List<String> command = new ArrayList<>(List.of("bash", "-c", commands));
        if (commands.contains("pg_ctl") && System.getProperty("user.name").equals("root")) {
            // PostgreSQL will not run as root. The service starts it the same way.
            command.addAll(0, List.of("unshare", "--user"));
        }
        // A file and not a pipe, which a server left running would hold open.
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
        builder.environment().putAll(connection);
        builder.environment().put("LC_ALL", "C");
        Process shell = builder.start();
        try {
            shell.onExit().orTimeout(3, TimeUnit.MINUTES).join();
        } finally {
            shell.descendants().forEach(ProcessHandle::destroyForcibly);
            shell.destroyForcibly();
        }
        return new Result(shell.exitValue(), Files.readString(output));
    }

    @CanIgnoreReturnValue
    public String run(String commands) throws IOException {
        Result result = attempt(commands);
        assertThat(result.status()).as("%s%n%s", commands, result.output()).isZero();
        return result.output();
    }
}
