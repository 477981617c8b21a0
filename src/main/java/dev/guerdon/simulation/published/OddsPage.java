package dev.guerdon.simulation.published;

import dev.guerdon.contract.model.PublishedOdds;
import dev.guerdon.contract.model.PublishedOutcome;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Published odds as a plain page, with no script. The writer escapes every name. */
final class OddsPage {
    private static final String STYLE = """
            :root { color-scheme: light dark }
            body { font: 1rem/1.5 system-ui, sans-serif; max-width: 44rem; margin: auto; padding: 1rem }
            table { border-collapse: collapse; width: 100% }
            th, td { padding: .3rem .4rem; border-bottom: 1px solid #8886; text-align: right }
            th:first-child { text-align: left; }
            tbody th { font-weight: normal }
            @media (max-width: 30rem) { table { font-size: .8rem } th, td { padding: .3rem .2rem } }""";

    private final XMLStreamWriter page;
    private final Language language;

    private OddsPage(XMLStreamWriter page, Language language) {
        this.page = page;
        this.language = language;
    }

    static String of(PublishedOdds odds, Language language) {
        StringWriter text = new StringWriter();
        try {
            new OddsPage(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text), language).write(odds);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text.toString();
    }

    private void write(PublishedOdds odds) throws XMLStreamException {
        Phrase title = Phrase.of("odds.title", odds.getTable());
        page.writeDTD("<!DOCTYPE html>");
        page.writeStartElement("html");
        page.writeAttribute("lang", language.tag());
        page.writeEmptyElement("meta");
        page.writeAttribute("name", "viewport");
        page.writeAttribute("content", "width=device-width, initial-scale=1");
        element("title", title);
        element("style", STYLE);
        page.writeStartElement("main");
        element("h1", title);
        element("p", Phrase.of("odds.introduction"));
        if (!odds.getGuarantees().isEmpty()) {
            element("h2", Phrase.of("odds.guarantees"));
            page.writeStartElement("ul");
            for (String guarantee : odds.getGuarantees()) {
                element("li", guarantee);
            }
            page.writeEndElement();
        }
        table(Phrase.of("odds.byRarity"), odds.getRarities());
        table(Phrase.of("odds.byOutcome"), odds.getOutcomes());
        element("p", Phrase.of("odds.version", odds.getRuleset()));
        page.writeEndDocument();
        page.close();
    }

    private void table(Phrase heading, List<PublishedOutcome> outcomes) throws XMLStreamException {
        if (outcomes.isEmpty()) {
            return;
        }
        element("h2", heading);
        page.writeStartElement("table");
        page.writeStartElement("thead");
        row(
                "th",
                List.of(
                        Phrase.of("odds.name"),
                        Phrase.of("odds.baseChance"),
                        Phrase.of("odds.longRunChance"),
                        Phrase.of("odds.mostDraws")));
        page.writeEndElement();
        page.writeStartElement("tbody");
        for (PublishedOutcome outcome : outcomes) {
            row(
                    "td",
                    List.of(
                            outcome.getName(),
                            percent(outcome.getBaseChance()),
                            percent(outcome.getLongRunChance()),
                            Objects.toString(outcome.getMostDraws(), "–")));
        }
        page.writeEndElement();
        page.writeEndElement();
    }

    private void row(String tag, List<?> cells) throws XMLStreamException {
        page.writeStartElement("tr");
        for (int i = 0; i < cells.size(); i++) {
            element(i == 0 ? "th" : tag, cells.get(i));
        }
        page.writeEndElement();
    }

    private static Phrase percent(double chance) {
        return Phrase.of(
                "odds.percent", BigDecimal.valueOf(chance).movePointRight(2).stripTrailingZeros());
    }

    private void element(String tag, Object content) throws XMLStreamException {
        page.writeStartElement(tag);
        page.writeCharacters(Wording.in(language, content));
        page.writeEndElement();
    }
}
