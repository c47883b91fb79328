package dev.flowband.sensing;

/** Sessions and members are remembered by a 64-bit hash, so that a long id costs no state. Stored: never change it. */
final class Ids {
    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private Ids() {}

    static long of(String id) {
        return extend(FNV_OFFSET, id);
    }

    static long of(String player, String session) {
        return extend(of(player) * FNV_PRIME, session);
    }

    private static long extend(long start, String text) {
        long hash = start;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * FNV_PRIME;
        }
        return hash;
    }
}
