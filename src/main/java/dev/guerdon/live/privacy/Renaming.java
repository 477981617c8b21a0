package dev.guerdon.live.privacy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.guerdon.contract.model.LedgerAccount;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.platform.contract.RecordJson;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Puts aliases in place of ids in a stored answer or event. It goes by the fields that name characters, because an item, a
 * hero or a kill may have the same id as one. A new such field must be added here.
 */
final class Renaming {
    private static final Set<String> ALWAYS = Set.of("character", "killer", "winner", "actor", "holder");

    private final Map<String, String> aliases;

    private Renaming(Map<String, String> aliases) {
        this.aliases = aliases;
    }

    /** Empty if it names none of them. */
    static Optional<String> in(String json, Map<String, String> aliases) {
        JsonNode stored = RecordJson.read(json, JsonNode.class);
        JsonNode renamed = stored.deepCopy();
        new Renaming(aliases).visit(renamed);
        return renamed.equals(stored) ? Optional.empty() : Optional.of(RecordJson.write(renamed));
    }

    private void visit(JsonNode node) {
        if (node instanceof ObjectNode object) {
            renameIn(object);
            // An item's data is the game's own.
            object.forEachEntry((field, value) -> visit(field.equals("data") ? MissingNode.getInstance() : value));
        } else {
            node.forEach(this::visit);
        }
    }

    private void renameIn(ObjectNode object) {
        if (object.has("itemId") && object.path("text").isTextual()) {
            renameInSentence(object);
        }
        object.properties().forEach(field -> {
            if (namesACharacter(object, field.getKey())) {
                field.setValue(renamed(field.getValue()));
            }
        });
        if (object.get("voters") instanceof ArrayNode voters) {
            IntStream.range(0, voters.size()).forEach(seat -> voters.set(seat, renamed(voters.get(seat))));
        }
        if (object.has("steps") && object.get("balances") instanceof ObjectNode byCharacter && object.has("id")) {
            ObjectNode inSameOrder = object.putObject("balances");
            byCharacter.forEachEntry((id, balances) -> inSameOrder.set(aliases.getOrDefault(id, id), balances));
        }
    }

    private static boolean namesACharacter(ObjectNode object, String field) {
        return switch (field) {
            case "target" -> object.has("actorXp");
            case "from", "to" -> object.has("mailed");
            case "owner" ->
                object.path("kind").isTextual()
                        && Account.of(RecordJson.convert(object, LedgerAccount.class))
                                .kind()
                                .isOfACharacter();
            default -> ALWAYS.contains(field);
        };
    }

    /** A delivery's sentence names its own character. A warning's names two, and only one of them has a field. */
    private void renameInSentence(ObjectNode object) {
        aliases.forEach((id, alias) -> {
            if (object.has("holder") || id.equals(object.path("character").textValue())) {
                String wholeWord = "(?<![\\p{L}\\p{N}])" + Pattern.quote(id) + "(?![\\p{L}\\p{N}])";
                object.put("text", object.get("text").asText().replaceAll(wholeWord, alias));
            }
        });
    }

    private JsonNode renamed(JsonNode value) {
        String alias = value.isTextual() ? aliases.get(value.textValue()) : null;
        return alias == null ? value : TextNode.valueOf(alias);
    }
}
