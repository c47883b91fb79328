package dev.flowband.adapter;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Collector} found, nearest the roots first. It prints as a tree.
 *
 * @param truncated whether the depth, the count or the length of a collection left something out
 */
public record Discovery(List<Found> attributes, boolean truncated) {
    /**
     * One place in the game.
     *
     * @param parent the path of what holds it; empty in a root
     * @param value of a number, a boolean, text or an enum constant
     * @param size of an array, a collection or a map
     */
    public record Found(
            String path,
            String parent,
            String type,
            @Nullable Value value,
            @Nullable Integer size,
            int depth,
            boolean writable) {}

    @Override
    public String toString() {
        StringBuilder tree = new StringBuilder();
        print(attributes.stream().collect(Collectors.groupingBy(Found::parent)), "", tree);
        return tree.append(truncated ? "... and more\n" : "").toString();
    }

    private static void print(Map<String, List<Found>> children, String parent, StringBuilder tree) {
        for (Found found : children.getOrDefault(parent, List.of())) {
            tree.append("  ".repeat(found.depth() - 1))
                    .append(found.path())
                    .append(": ")
                    .append(found.type());
            if (found.value() != null) {
                tree.append(" = ").append(found.value());
            }
            if (found.size() != null) {
                tree.append(" of ").append(found.size());
            }
            tree.append('\n');
            print(children, found.path(), tree);
        }
    }
}
