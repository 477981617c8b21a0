package dev.guerdon.access;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the client's IP address, believing X-Forwarded-For only as far as the trusted proxies wrote it. */
final class ClientAddress {
    private static final Pattern WITH_PORT = Pattern.compile("(\\[.*]|[\\d.]+):\\d+");
    private static final int IPV6_NETWORK_BYTES = 8;

    private ClientAddress() {}

    /**
     * Each proxy appends its peer's address to X-Forwarded-For, so entries are counted from the right. Entries further
     * left come from the client, and may be forged. An IPv6 address is cut to its /64, because one client owns all of
     * that.
     */
    static String of(String peer, List<String> forwardedFor, int proxyHops) {
        String[] entries = String.join(",", forwardedFor).split(",", -1);
        InetAddress forwarded = proxyHops > 0 && proxyHops <= entries.length
                ? parse(entries[entries.length - proxyHops].strip())
                : null;
        InetAddress address = forwarded != null ? forwarded : parse(peer);
        if (address == null) {
            return peer;
        }
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES));
    }

    /** Null unless the entry is an IP address. It never makes a DNS lookup. */
    private static @Nullable InetAddress parse(String entry) {
        Matcher withPort = WITH_PORT.matcher(entry);
        return NetUtil.createInetAddressFromIpAddressString(withPort.matches() ? withPort.group(1) : entry);
    }
}
