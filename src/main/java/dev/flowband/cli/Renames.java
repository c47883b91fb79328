package dev.flowband.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Stack;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Takes the pairs after {@code --map}, apart by spaces or commas, and leaves a PACK or FILE that follows them. */
final class Renames implements IParameterConsumer {
    private static final Pattern PAIR = Pattern.compile("([A-Za-z_][\\w.]*)=(.+)");
    private static final Pattern BETWEEN_PAIRS = Pattern.compile(",(?=[A-Za-z_][\\w.]*=)");

    @Override
    public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
        Map<String, String> renames = new LinkedHashMap<>(option.<Map<String, String>>getValue());
        do {
            for (String given : BETWEEN_PAIRS.split(args.isEmpty() ? "" : args.pop(), -1)) {
                Matcher pair = PAIR.matcher(given);
                if (!pair.matches()) {
                    throw new ParameterException(
                            command.commandLine(), "--map takes OURS=THEIRS, as in at=time, not '" + given + "'");
                }
                if (renames.put(pair.group(1), pair.group(2)) != null) {
                    throw new ParameterException(command.commandLine(), "--map names " + pair.group(1) + " twice");
                }
            }
        } while (!args.isEmpty() && PAIR.matcher(args.peek()).matches());
        option.setValue(renames);
    }
}
