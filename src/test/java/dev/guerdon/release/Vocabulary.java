package dev.guerdon.release;

import dev.guerdon.platform.Settings;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The promised names that the contract does not list. Each line holds all that is promised of one name. */
final class Vocabulary {
    static final String REQUIRED = "required";
    private static final Pattern NAME = Pattern.compile("`(\\w+)`");

    private Vocabulary() {}

    /** A problem's codes with their statuses, and the codes of its bad fields. */
    static List<String> codes() {
        return Stream.concat(
                        Arrays.stream(ErrorCode.values()).map(code -> code.status() + " " + EnumNames.camelCase(code)),
                        Arrays.stream(Fault.Kind.values()).map(kind -> "field " + EnumNames.camelCase(kind)))
                .sorted()
                .toList();
    }

    /** Each type of event with each of its fields, from the manual's table. */
    static List<String> eventFields() throws IOException {
        return Files.readAllLines(Path.of("docs/realms.md")).stream()
                .dropWhile(line -> !line.equals("| `type` | `data` |"))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                // What follows a colon is a field's values.
                .map(row -> row.split("[|:]", -1))
                .flatMap(cells ->
                        names(cells[1]).flatMap(type -> names(cells[2]).map(field -> type + " " + field)))
                .sorted()
                .toList();
    }

    private static Stream<String> names(String cell) {
        return NAME.matcher(cell).results().map(name -> name.group(1));
    }

    static List<String> settings() {
        return settingsOf(Settings.class, "GUERDON").sorted().toList();
    }

    private static Stream<String> settingsOf(Class<?> group, String prefix) {
        return Arrays.stream(group.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .flatMap(method -> {
                    String name = prefix + "_" + variable(method);
                    return Objects.equals(method.getReturnType().getEnclosingClass(), group)
                                    && method.getReturnType().isInterface()
                            ? settingsOf(method.getReturnType(), name)
                            : Stream.of(name + " " + type(method) + " " + whenUnset(method));
                });
    }

    private static String variable(Method setting) {
        WithName given = setting.getAnnotation(WithName.class);
        return (given == null ? setting.getName() : given.value())
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])|[-.]", "_")
                .toUpperCase(Locale.ROOT);
    }

    private static String type(Method setting) {
        Type type = setting.getGenericReturnType();
        if (type instanceof ParameterizedType wrapper && setting.getReturnType() == Optional.class) {
            type = wrapper.getActualTypeArguments()[0];
        }
        return type.getTypeName().replaceAll("\\w+[.$]", "");
    }

    private static String whenUnset(Method setting) {
        WithDefault fallback = setting.getAnnotation(WithDefault.class);
        if (fallback != null) {
            return "default=" + fallback.value();
        }
        return setting.getReturnType().getSimpleName().startsWith("Optional") ? "optional" : REQUIRED;
    }
}
