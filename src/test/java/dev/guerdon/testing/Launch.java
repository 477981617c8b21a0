package dev.guerdon.testing;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.platform.contract.Format;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** How the packaged service is started. It always runs from a copy outside the checkout. */
public record Launch(List<String> command, Map<String, String> settings, Path workingDirectory) {
    public static final Path BUILT = Path.of(
                    System.getProperty("test.application", "target/quarkus-app/quarkus-run.jar"))
            .toAbsolutePath();
    private static final Map<Path, Path> COPIES = new ConcurrentHashMap<>();
    private static final String POD_USER = "10001";

    /** The JVM's first compiler alone starts sooner, and leaves the cores to the tests. */
    public static Launch of(Map<String, String> settings) {
        return of(BUILT, quick(List.of("-Xmx256m")), settings);
    }

    public static Launch of(Path built, List<String> options, Map<String, String> settings) {
        String application = COPIES.computeIfAbsent(built, Launch::copy).toString();
        List<String> command = new ArrayList<>(options);
        if (isJar(built)) {
            command.add(
                    0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(List.of("-jar", application));
        } else {
            command.add(0, application);
        }
        return new Launch(command, settings, Scratch.directory());
    }

    /**
     * With the arguments and settings of the manifests in these folders of k8s, but on free loopback ports, and in a directory that
     * cannot be written to. The native executable is never run as root.
     */
    public static Launch asPod(Map<String, String> more, String... folders) throws IOException {
        Properties manifests = new Properties();
        for (String folder : folders) {
            manifests.load(new StringReader(Files.readString(Path.of("k8s", folder, "settings.env"))));
        }
        Map<String, String> settings = new HashMap<>();
        manifests.forEach((name, value) -> settings.put(name.toString(), value.toString()));
        settings.putAll(
                Map.of("QUARKUS_HTTP_HOST", "127.0.0.1", "QUARKUS_HTTP_PORT", "0", "GUERDON_MANAGEMENT_PORT", "0"));
        settings.putAll(more);
        String emptyDir = open(Scratch.directory(), "rwxrwxrwx").toString();
        List<String> arguments = new ArrayList<>(List.of("-Djava.io.tmpdir=" + emptyDir));
        Format.YAML
                .read(Files.readAllBytes(Path.of("k8s/base/deployment.yaml")))
                .requiredAt("/spec/template/spec/containers/0/args")
                .forEach(argument -> arguments.add(argument.asText().replace("=/tmp", "=" + emptyDir)));
        Launch pod = of(BUILT, quick(arguments), settings);
        open(pod.workingDirectory, "r-xr-xr-x");
        if (!isJar(BUILT) && System.getProperty("user.name").equals("root")) {
            pod.command.addAll(
                    0,
                    List.of(
                            "setpriv",
                            "--reuid=" + POD_USER,
                            "--regid=" + POD_USER,
                            "--clear-groups",
                            "--no-new-privs"));
        }
        return pod;
    }

    private static List<String> quick(List<String> options) {
        if (!isJar(BUILT)) {
            return options;
        }
        List<String> firstCompiler = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms128m");
        return Stream.of(firstCompiler, ClassArchive.optionsBeside(firstCompiler), options)
                .flatMap(List::stream)
                .toList();
    }

    static boolean isJar(Path built) {
        return built.toString().endsWith(".jar");
    }

    /** For a service that runs as another user. */
    @CanIgnoreReturnValue
    static Path open(Path path, String permissions) throws IOException {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions))
                : path;
    }

    private static Path copy(Path built) {
        try (Stream<Path> files = Files.walk(built.getParent(), isJar(built) ? Integer.MAX_VALUE : 1)) {
            Path copy = open(Scratch.directory(), "rwxr-xr-x");
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = copy.resolve(built.getParent().relativize(file));
                Files.createDirectories(target.getParent());
                Files.copy(file, target, StandardCopyOption.COPY_ATTRIBUTES);
            }
            return copy.resolve(built.getFileName());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
