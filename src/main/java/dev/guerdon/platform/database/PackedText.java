package dev.guerdon.platform.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guerdon.platform.packaged.PackagedFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Compresses stored answers. One answer is too short to compress well by itself, so Deflate starts from a dictionary of
 * the fields and sentences that answers have in common. Stored rows depend on every byte of that dictionary. A better one
 * must be added beside it, under a new first byte.
 */
public final class PackedText {
    private static final byte FORMAT = 1;
    private static final byte[] DICTIONARY = PackagedFiles.read("db/dictionary-1.txt");

    /** Making one costs more than packing an answer. */
    private static final ThreadLocal<Deflater> DEFLATERS =
            ThreadLocal.withInitial(() -> new Deflater(Deflater.DEFAULT_COMPRESSION, true));

    private PackedText() {}

    public static byte[] pack(String text) {
        Deflater deflater = DEFLATERS.get();
        deflater.reset();
        deflater.setDictionary(DICTIONARY);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        packed.write(FORMAT);
        try (DeflaterOutputStream stream = new DeflaterOutputStream(packed, deflater)) {
            stream.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    public static String unpack(byte[] packed) {
        if (packed[0] != FORMAT) {
            throw new IllegalStateException("A later release packed this row, in format " + packed[0]);
        }
        Inflater inflater = new Inflater(true);
        inflater.setDictionary(DICTIONARY);
        try (InflaterInputStream stream =
                new InflaterInputStream(new ByteArrayInputStream(packed, 1, packed.length - 1), inflater)) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            inflater.end();
        }
    }

    /** For a row that has its text in either form. */
    public static String unpackOr(byte @Nullable [] packed, String plain) {
        return packed == null ? plain : unpack(packed);
    }
}
