package dev.guerdon.rules.values;

import java.util.List;

/** The languages that a reader wants, for text that a ruleset may have in any. */
public interface LanguageChoice {
    /** The best of these BCP 47 tags, which are sorted. Failing any that is near, it is English, or else the first. */
    String among(List<String> tags);
}
