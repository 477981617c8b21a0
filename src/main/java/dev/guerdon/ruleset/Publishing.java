package dev.guerdon.ruleset;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.access.Caller;
import dev.guerdon.contract.model.RuleChange;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes every change to the stored rulesets. Each change is one transaction, and this instance serves it before the
 * request is answered.
 */
@Singleton
class Publishing {
    /** Who publishes, and why. */
    record Signature(Caller author, @Nullable String note) {}

    record Published(Version version, List<Warning> warnings) {}

    /** {@code latest} is null only after a dry run on a new name. */
    record Imported(@Nullable Version latest, boolean published, List<RuleChange> changes, List<Warning> warnings) {}

    private final Catalogue catalogue;
    private final Clock clock;

    Publishing(Catalogue catalogue, Clock clock) {
        this.catalogue = catalogue;
        this.clock = clock;
    }

    /** Here and below, rules are compiled before the transaction, since large ones could outlast the pause that it allows. */
    Version create(String name, boolean isPublic, RulesetRef from, RulesEdit edit, Signature signature) {
        Version base = Transaction.READ.call(() -> {
            requireNew(name, RulesetEntity.findByIdOptional(name));
            return catalogue.stored(from);
        });
        Rules rules = edit.compileOn(base.rules());
        return putInForce(Transaction.WRITE.call(() -> {
            requireNew(name, RulesetEntity.lock(name));
            return storeFirst(name, isPublic, rules, signature);
        }));
    }

    private static void requireNew(String name, Optional<RulesetEntity> found) {
        if (found.isPresent()) {
            throw new Refusal(ErrorCode.RULESET_EXISTS, Phrase.of("rulesets.exists", name));
        }
    }

    /** With no {@code from}, the edit applies to the latest version. */
    Published publish(
            String name, @Nullable String ifMatch, @Nullable RulesetRef from, RulesEdit edit, Signature signature) {
        Version base = Transaction.READ.call(() -> {
            requireMayPublish(name, RulesetEntity.findByIdOptional(name), ifMatch, signature);
            return catalogue.stored(from == null ? new RulesetRef(name, null) : from);
        });
        Rules compiled = edit.compileOn(base.rules());
        Published published = Transaction.WRITE.call(() -> {
            RulesetEntity head = requireMayPublish(name, RulesetEntity.lock(name), ifMatch, signature);
            Version latest = catalogue.load(name, head.latestVersion);
            boolean isOvertaken =
                    from == null && head.latestVersion != base.heading().version();
            Rules rules = isOvertaken ? edit.compileOn(latest.rules()) : compiled;
            return new Published(storeNext(head, rules, signature), Warning.about(latest.rules(), rules));
        });
        putInForce(published.version());
        return published;
    }

    private static RulesetEntity requireMayPublish(
            String name, Optional<RulesetEntity> found, @Nullable String ifMatch, Signature signature) {
        RulesetEntity head = found.orElseThrow(() -> Catalogue.notFound(name));
        Protection.requireMayPublish(signature.author(), head);
        IfMatch.require(ifMatch, head.latest());
        return head;
    }

    Imported importFile(String name, @Nullable String ifMatch, JsonNode file, boolean dryRun, Signature signature) {
        Rules rules = RulesEdit.ofFile(file).compileOn(Rules.NONE);
        Imported imported = Transaction.WRITE.call(() -> {
            RulesetEntity head = RulesetEntity.lock(name).orElse(null);
            if (head == null) {
                IfMatch.requireNone(ifMatch, name);
                return new Imported(
                        dryRun ? null : storeFirst(name, false, rules, signature),
                        !dryRun,
                        RuleChanges.between(Rules.NONE.document(), rules.document()),
                        OfferWarnings.of(rules));
            }
            if (!dryRun) {
                Protection.requireMayPublish(signature.author(), head);
            }
            if (!dryRun || ifMatch != null) {
                IfMatch.require(ifMatch, head.latest());
            }
            Version latest = catalogue.load(name, head.latestVersion);
            List<RuleChange> changes = RuleChanges.between(latest.document(), rules.document());
            boolean publishes = !dryRun && !changes.isEmpty();
            return new Imported(
                    publishes ? storeNext(head, rules, signature) : latest,
                    publishes,
                    changes,
                    Protection.addWarning(
                            Warning.about(latest.rules(), rules), signature.author(), head.onlyAdminsPublish));
        });
        if (imported.published()) {
            putInForce(requireNonNull(imported.latest()));
        }
        return imported;
    }

    RulesetEntity setPublic(String name, boolean isPublic) {
        return change(name, head -> head.isPublic = isPublic);
    }

    RulesetEntity setOnlyAdminsPublish(String name, boolean onlyAdminsPublish) {
        return change(name, head -> head.onlyAdminsPublish = onlyAdminsPublish);
    }

    private RulesetEntity change(String name, Consumer<RulesetEntity> setting) {
        RulesetEntity changed = Transaction.WRITE.call(() -> {
            RulesetEntity head = RulesetEntity.lock(name).orElseThrow(() -> Catalogue.notFound(name));
            setting.accept(head);
            return head;
        });
        catalogue.refresh();
        return changed;
    }

    private Version storeFirst(String name, boolean isPublic, Rules rules, Signature signature) {
        RulesetEntity head = new RulesetEntity(name, isPublic);
        head.persist();
        return store(head, rules, signature);
    }

    private Version storeNext(RulesetEntity head, Rules rules, Signature signature) {
        head.latestVersion++;
        return store(head, rules, signature);
    }

    private Version store(RulesetEntity head, Rules rules, Signature signature) {
        Version version = Version.of(head, rules, signature.author().name(), signature.note(), clock.instant());
        new VersionEntity(version).persist();
        return version;
    }

    private Version putInForce(Version version) {
        catalogue.putInForce(version);
        return version;
    }
}
