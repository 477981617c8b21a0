package dev.guerdon.platform.http;

import dev.guerdon.contract.api.LabelsApi;
import dev.guerdon.contract.model.LabelList;
import dev.guerdon.contract.model.LabelText;
import dev.guerdon.platform.words.Labels;
import dev.guerdon.rules.values.Language;
import io.smallrye.mutiny.Uni;
import java.util.Map;
import java.util.TreeMap;
import org.jboss.resteasy.reactive.RestResponse;

/** Lists the words that stand for the contract's names, for the workbench and for a studio's own tools. */
public class LabelsResource implements LabelsApi {
    private final LabelList all =
            new LabelList(inBothLanguages(Labels.NAMES), inBothLanguages(Labels.CHOICES), inBothLanguages(Labels.ROWS));

    @Override
    public Uni<RestResponse<LabelList>> listLabels() {
        return Answers.ok(all);
    }

    private static Map<String, LabelText> inBothLanguages(Labels labels) {
        Map<String, LabelText> byName = new TreeMap<>();
        for (String name : labels.names()) {
            byName.put(name, new LabelText(labels.in(Language.ENGLISH, name), labels.in(Language.FRENCH, name)));
        }
        return byName;
    }
}
