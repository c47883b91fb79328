package dev.flowband.text;

import java.util.regex.Pattern;

/** Undoes what a web page or a chat adds to code that is copied from it. Every line keeps its number. */
public final class Pasted {
    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w*+\\h*+$");
    private static final Pattern QUOTED_OR_ODD_SPACE =
            Pattern.compile("(\"[^\"\n]*+\"|(?<!\\w)'[^'\n]*+')|[\u00A0\u202F\u3000]");

    private Pasted() {}

    /** Drops Markdown's code fences, and makes no-break spaces outside quotes plain ones. */
    public static String clean(String code) {
        return QUOTED_OR_ODD_SPACE
                .matcher(FENCE.matcher(code).replaceAll(""))
                .replaceAll(found -> found.group(1) == null ? " " : "$1");
    }
}
