package dev.guerdon.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The commands of docs/backup.md, as the page has them. */
final class BackupPage {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```shell\n(.*?)^```");

    private BackupPage() {}

    static List<String> blocksUnder(String heading) throws IOException {
        List<String> blocks = Pattern.compile("(?m)^## ")
                .splitAsStream(Files.readString(Path.of("docs/backup.md")))
                .filter(section -> section.startsWith(heading + "\n"))
                .flatMap(section -> BLOCK.matcher(section).results())
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks).as("commands under '%s'", heading).isNotEmpty();
        return blocks;
    }

    static void follow(Shell shell, String... headings) throws IOException {
        for (String heading : headings) {
            for (String block : blocksUnder(heading)) {
                shell.run(block);
            }
        }
    }
}
