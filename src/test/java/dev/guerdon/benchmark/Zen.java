package dev.guerdon.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.packaged.PackagedFiles;
import dev.guerdon.testing.Scratch;
import dev.guerdon.testing.Shell;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One rule in the GoRules Zen engine, in a process of its own. */
final class Zen implements AutoCloseable {
    private final PrintWriter ask;
    private final BufferedReader told;

    Zen(String script, JsonNode input) throws IOException {
        Path directory = Scratch.directory();
        for (String file : List.of("package.json", "serve.js", script)) {
            Files.write(directory.resolve(file), PackagedFiles.read("benchmarks/zen/" + file));
        }
        new Shell(directory, Map.of()).run("npm install --no-audit --no-fund");
        Files.writeString(directory.resolve("input.json"), input.toString());
        Process node = new ProcessBuilder("node", script, "input.json")
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
        ask = new PrintWriter(node.outputWriter(UTF_8), true);
        told = node.inputReader(UTF_8);
    }

    List<String> answers() throws IOException {
        ask.println("answers");
        return List.of(told.readLine().split(" ", -1));
    }

    double perSecond(int seconds) throws IOException {
        ask.println(seconds);
        return Double.parseDouble(told.readLine());
    }

    @Override
    public void close() throws IOException {
        ask.close();
        told.close();
    }
}
