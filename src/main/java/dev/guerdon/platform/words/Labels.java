package dev.guerdon.platform.words;

import dev.guerdon.rules.values.Language;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The words that the editor, spreadsheets and reports show in place of the contract's names. */
public enum Labels {
    /** Sections, tables, key columns and fields. */
    NAMES("labels"),
    /** The values of a field that has a fixed set of them, and the keys of fixed rows. */
    CHOICES("choices"),
    /** The keys in the default ruleset and the preset worlds, of what has no name of its own, such as a race. */
    ROWS("rows");

    private final String area;

    Labels(String area) {
        this.area = area;
    }

    /** A name that has no label comes back as it is. */
    public String in(Language language, String name) {
        Template label = Wording.file(language, area).get(name);
        return label == null ? name : label.fill(List.of());
    }

    /** The heading of a field inside other fields, such as "Forge · Gold". */
    public String in(Language language, List<String> path) {
        return String.join(" · ", path.stream().map(name -> in(language, name)).toList());
    }

    public SortedSet<String> names() {
        return new TreeSet<>(Wording.file(Language.ENGLISH, area).keySet());
    }
}
