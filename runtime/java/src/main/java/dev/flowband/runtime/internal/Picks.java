package dev.flowband.runtime.internal;

import dev.flowband.runtime.internal.encoding.ByteReader;
import dev.flowband.runtime.internal.encoding.ByteWriter;
import dev.flowband.runtime.internal.encoding.Hashes;
import dev.flowband.runtime.internal.encoding.JsonObject;

/** The keys that were last picked for one attribute of a player. */
final class Picks extends Entry {
    static final int MOST = 50;

    private final Rows keys;

    Picks(Layout layout, JsonObject spec) {
        super(spec);
        this.keys = layout.rows(1, 0, MOST);
    }

    static long id(Object key) {
        return Hashes.id(Values.plain(key));
    }

    void add(State state, Object key) {
        add(state, id(key));
    }

    boolean isAmongLast(State state, int count, long id) {
        int end = keys.at(state, keys.size(state));
        for (int cell = end - Math.min(count, keys.size(state)); cell < end; cell++) {
            if (state.cells[cell] == id) {
                return true;
            }
        }
        return false;
    }

    private void add(State state, long id) {
        int row = keys.add(state);
        state.cells[row] = id;
    }

    @Override
    void clear(State state) {
        keys.clear(state);
    }

    @Override
    boolean isStored(State state) {
        return keys.size(state) > 0;
    }

    @Override
    void write(State state, ByteWriter out) {
        for (int row = 0; row < keys.size(state); row++) {
            out.bits(state.cells[keys.at(state, row)], 8);
        }
    }

    @Override
    void read(State state, ByteReader in) {
        while (in.hasMore()) {
            add(state, in.bits(8));
        }
    }
}
