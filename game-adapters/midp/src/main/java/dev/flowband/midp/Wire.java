package dev.flowband.midp;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** The parts of batches, replies and the RecordStore. A number is zigzag, then seven bits a byte, lowest first. */
final class Wire {
    static final int BATCH = 'F' << 24 | 'B' << 16 | 'B' << 8 | 1;
    static final int REPLY = 'F' << 24 | 'B' << 16 | 'R' << 8 | 1;
    static final int STORE = 'F' << 24 | 'B' << 16 | 'S' << 8 | 1;

    private static final int LONGEST_BLOCK = 16384;

    private Wire() {}

    static void write(DataOutputStream out, long number) throws IOException {
        long bits = (number << 1) ^ (number >> 63);
        for (; bits >>> 7 != 0; bits >>>= 7) {
            out.write((int) bits | 0x80);
        }
        out.write((int) bits);
    }

    static long read(DataInputStream in) throws IOException {
        long bits = 0;
        int next = 0x80;
        for (int shift = 0; next >= 0x80; shift += 7) {
            next = in.readUnsignedByte();
            bits |= (long) (next & 0x7f) << shift;
        }
        return (bits >>> 1) ^ -(bits & 1);
    }

    static void writeBlock(DataOutputStream out, byte[] block) throws IOException {
        write(out, block.length);
        out.write(block);
    }

    static byte[] readBlock(DataInputStream in) throws IOException {
        long length = read(in);
        if (length > LONGEST_BLOCK) {
            throw new IOException("garbled"); // Or it could ask for an array that fills the heap.
        }
        byte[] block = new byte[(int) length];
        in.readFully(block);
        return block;
    }

    static DataInputStream open(byte[] bytes) {
        return new DataInputStream(new ByteArrayInputStream(bytes));
    }
}
