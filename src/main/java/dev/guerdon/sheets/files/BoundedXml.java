package dev.guerdon.sheets.files;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.guerdon.platform.work.HeavyWork;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.util.StreamReaderDelegate;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Reads XML in little memory. The parser keeps the whole of the current tag, every open element and every name that it
 * has met, so each of those has a limit, far above what a spreadsheet writes.
 */
final class BoundedXml extends StreamReaderDelegate {
    private static final int MAX_EVENT_BYTES = 512 * 1024;
    private static final int MAX_DEPTH = 50;
    private static final int MAX_NAME_CHARACTERS = 100_000;

    private final Set<String> names = new HashSet<>();
    private int nameCharacters;
    private int eventBytes;
    private int depth;

    BoundedXml(InputStream content) throws XMLStreamException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        setParent(factory.createXMLStreamReader(new ProxyInputStream(content) {
            @Override
            protected void afterRead(int bytes) {
                eventBytes += bytes;
                require(eventBytes <= MAX_EVENT_BYTES);
            }
        }));
    }

    @Override
    public int next() throws XMLStreamException {
        HeavyWork.stopIfAbandoned();
        eventBytes = 0;
        int event = super.next();
        if (event == START_ELEMENT) {
            require(++depth <= MAX_DEPTH);
            meet(getPrefix(), getLocalName());
            for (int i = 0; i < getAttributeCount(); i++) {
                meet(getAttributePrefix(i), getAttributeLocalName(i));
            }
            for (int i = 0; i < getNamespaceCount(); i++) {
                meet(getNamespacePrefix(i), getNamespaceURI(i));
            }
        } else if (event == END_ELEMENT) {
            depth--;
        } else if (event == PROCESSING_INSTRUCTION) {
            meet("", getPITarget());
        }
        require(event != DTD);
        return event;
    }

    private void meet(String prefix, String name) {
        String whole = prefix == null || prefix.isEmpty() ? name : prefix + ":" + name;
        if (names.add(whole)) {
            nameCharacters += whole.length();
            require(nameCharacters <= MAX_NAME_CHARACTERS);
        }
    }

    private static void require(boolean withinLimit) {
        if (!withinLimit) {
            throw BadFile.damagedWorkbook();
        }
    }
}
