package dev.guerdon.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Stops processes that a test has started, as a paused virtual machine would be, until it is closed. */
public final class Freezer implements AutoCloseable {
    private final List<ProcessHandle> frozen = new ArrayList<>();

    /** The parent is stopped first, so that it starts no child that would be missed. */
    public Freezer(ProcessHandle parent) {
        freeze(List.of(parent));
        freeze(parent.descendants().toList());
    }

    private void freeze(List<ProcessHandle> processes) {
        frozen.addAll(processes);
        signal("STOP", processes);
    }

    @Override
    public void close() {
        signal("CONT", frozen);
    }

    private static void signal(String name, List<ProcessHandle> processes) {
        String ids = processes.stream().map(process -> " " + process.pid()).collect(Collectors.joining());
        try {
            new ProcessBuilder("sh", "-c", "kill -" + name + ids)
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
