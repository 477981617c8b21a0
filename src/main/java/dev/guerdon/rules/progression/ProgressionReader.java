package dev.guerdon.rules.progression;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.formula.FormulaFaults;
import dev.guerdon.rules.formula.Lookups;
import dev.guerdon.rules.loot.Offer;
import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Checks and compiles a progression section by itself. It must cope with values outside the schema's bounds. Pointers
 * start at the whole ruleset.
 */
public final class ProgressionReader {
    private static final String AT = "/progression";
    private static final int MAX_ON_KILL = 100;

    private final WrittenProgression written;
    private final Lookups lookups = new Lookups(new TreeMap<>());
    private final FormulaFaults faults = new FormulaFaults(lookups);
    private final SortedMap<String, Track> tracks = new TreeMap<>();
    private final SortedMap<String, Award> awards = new TreeMap<>();
    /** A game's skills often share one curve, which is then calculated once. */
    private final Map<WrittenProgression.TrackRow, List<Long>> curves = new HashMap<>();

    private ProgressionReader(WrittenProgression written) {
        this.written = written;
    }

    public static Checked<ProgressionRules> read(WrittenProgression written) {
        ProgressionReader reader = new ProgressionReader(written);
        written.lookups().forEach(reader::lookup);
        written.tracks().forEach(reader::track);
        written.awards().forEach(reader::award);
        List<Award> onKill =
                reader.awards.values().stream().filter(Award::onKill).toList();
        if (onKill.size() > MAX_ON_KILL) {
            reader.faults.add(AT + "/awards", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("levels.tooManyOnKill", MAX_ON_KILL));
        }
        return reader.faults.count() > 0
                ? new Checked.Refused<>(reader.faults.all())
                : Checked.accept(new ProgressionRules(reader.lookups, reader.tracks, reader.awards, onKill));
    }

    private void lookup(String name, Map<String, BigDecimal> given) {
        NavigableMap<Fraction, Fraction> rows = new TreeMap<>();
        given.forEach((key, value) -> {
            String at = Fault.child(Fault.child(AT + "/lookups", name), key);
            // The schema reports a key that is no number.
            if (key.matches("-?[0-9]{1,16}(\\.[0-9]{1,6})?")
                    && rows.put(Fraction.of(new BigDecimal(key)), Fraction.of(value)) != null) {
                faults.add(at, Fault.Kind.DUPLICATE, Phrase.of("levels.sameKeyTwice"));
            }
        });
        if (!rows.isEmpty()) {
            lookups.byName().put(name, rows);
        }
    }

    private void track(String key, WrittenProgression.TrackRow row) {
        String at = Fault.child(AT + "/tracks", key);
        int first = requireNonNullElse(row.firstLevel(), 1);
        if (key.equals(Track.MAIN) && first != 1) {
            faults.add(at + "/firstLevel", Fault.Kind.NOT_ALLOWED, Phrase.of("levels.mainStartsAtOne"));
        }
        List<Long> totals = curves.computeIfAbsent(
                new WrittenProgression.TrackRow(
                        null, first, row.maxLevel(), row.step(), row.total(), row.totals(), null),
                curve -> CurveReader.totals(at, curve, faults));
        if (totals == null) {
            return;
        }
        Track track = new Track(key, row.name(), first, totals, new TreeMap<>());
        requireNonNullElse(row.rewards(), Map.<String, Offer.Goods>of()).forEach((level, reward) -> {
            if (level.matches("[0-9]{1,7}")) {
                reward(Fault.child(at + "/rewards", level), track, Integer.parseInt(level), reward);
            }
        });
        tracks.put(key, track);
    }

    private void reward(String at, Track track, int level, Offer.Goods reward) {
        if (level <= track.firstLevel() || level > track.lastLevel()) {
            faults.add(
                    at,
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("levels.neverReached", track.firstLevel(), track.lastLevel()));
        }
        track.rewards().put(level, reward);
    }

    private void award(String key, WrittenProgression.AwardRow row) {
        String at = Fault.child(AT + "/awards", key);
        if (!written.tracks().containsKey(row.track())) {
            faults.add(Fault.unknown(
                    at + "/track", KeyKind.TRACK, row.track(), written.tracks().keySet()));
        }
        List<String> known = new ArrayList<>(Award.GIVEN_NAMES);
        known.add(Formula.OF_MONSTER + "*");
        SortedMap<String, Fraction> inputs = new TreeMap<>();
        requireNonNullElse(row.inputs(), Map.<String, BigDecimal>of()).forEach((name, value) -> {
            inputs.put(name, Fraction.of(value));
            declare(Fault.child(at + "/inputs", name), name, known);
        });
        List<String> stepNames = new ArrayList<>();
        List<Award.Step> steps = new ArrayList<>();
        for (WrittenProgression.StepRow step : row.steps()) {
            String stepAt = at + "/steps/" + stepNames.size();
            Formula formula = faults.read(stepAt + "/formula", step.formula(), List.copyOf(known));
            if (formula != null) {
                steps.add(new Award.Step(
                        step.name(),
                        formula,
                        formula.names().stream().map(stepNames::indexOf).toList()));
            }
            declare(stepAt + "/name", step.name(), known);
            stepNames.add(step.name());
        }
        Track track = tracks.get(row.track());
        if (track != null) {
            awards.put(key, new Award(key, track, row.onKill(), inputs, List.copyOf(steps), lookups));
        }
    }

    private void declare(String at, String name, List<String> known) {
        if (!Formula.isName(name)) {
            faults.add(at, Fault.Kind.BAD_FORMAT, Phrase.of("levels.notAName"));
        } else if (known.contains(name)) {
            faults.add(at, Fault.Kind.DUPLICATE, Phrase.of("levels.nameTaken", name));
        } else {
            known.add(name);
        }
    }
}
