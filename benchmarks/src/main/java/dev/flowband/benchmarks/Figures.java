package dev.flowband.benchmarks;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** What has been measured, by key for programs and as a table for people. */
final class Figures {
    private final ObjectNode json = JsonNodeFactory.instance.objectNode();
    private final StringBuilder table = new StringBuilder();

    void heading(String text) {
        System.err.println("Measuring: " + text);
        table.append('\n').append(text).append('\n');
    }

    void add(String key, double value, String unit) {
        json.put(key, brief(value));
        table.append(String.format(
                Locale.ROOT, "  %-40s %10s  %s%n", key, brief(value).toPlainString(), unit));
    }

    /** Flowband's figure over the baseline's. */
    void ratio(String key, double ours, double baseline, String unit) {
        json.put(key + "_baseline", brief(baseline));
        add(
                key,
                ours / baseline,
                "= " + brief(ours).toPlainString() + " / " + brief(baseline).toPlainString() + " " + unit);
    }

    String toJson() {
        return json.toString();
    }

    String toTable() {
        return table.toString().strip();
    }

    /** Three digits are more than two runs agree on. */
    private static BigDecimal brief(double value) {
        return new BigDecimal(BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString());
    }
}
