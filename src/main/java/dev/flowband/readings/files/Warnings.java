package dev.flowband.readings.files;

import dev.flowband.compiler.pack.Pack;
import dev.flowband.readings.ColumnSurvey;
import dev.flowband.readings.Dialect;
import dev.flowband.readings.FieldNames;
import dev.flowband.readings.Reading;
import dev.flowband.readings.RowLayout;
import dev.flowband.text.Spelling;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What would make a file's Readings quietly differ from the play that they came from, and which option settles it. */
final class Warnings {
    private static final int MOST_NAMES = 100;
    private static final int MOST_LISTED = 8;
    private static final int MOST_NAMED_ALONE = 3;
    private static final int MOST_IDS = 100_000;
    private static final Pattern STRAY_ENDS = Pattern.compile("^\\s+|[\\s.]+$");

    final TimeWarnings times;

    private final Pack pack;
    private final Dialect dialect;
    private final ColumnSurvey survey;
    private final ColumnGuess guess;
    private final Set<String> given = new LinkedHashSet<>();
    private final Set<String> unknown = new LinkedHashSet<>();
    private final Set<String> sent = new HashSet<>();
    private final Set<String> ids = new HashSet<>();
    private final Map<String, String> idsByNormalForm = new HashMap<>();
    private @Nullable String ofTwins;
    private @Nullable String ofSheets;
    private boolean any;
    private boolean timed;
    private boolean inSessions;

    Warnings(Pack pack, Dialect dialect, ColumnSurvey survey) {
        this.pack = pack;
        this.dialect = dialect;
        this.survey = survey;
        this.guess = new ColumnGuess(survey);
        this.times = new TimeWarnings(dialect);
    }

    void add(String sentence) {
        if (given.size() < MOST_LISTED) {
            given.add(sentence);
        }
    }

    void noteSheet(String sheet, List<String> all) {
        if (all.size() > 1) {
            ofSheets = "only the sheet '%s' was read, out of %s; name another with --sheet NAME"
                    .formatted(sheet, String.join(", ", all));
        }
    }

    void note(Place place, Reading reading) {
        any = true;
        times.note(place, reading);
        noteId(reading.player());
        timed |= reading.at() != null || reading.receivedAt() != 0;
        inSessions |= reading.session() != null;
        for (String name : reading.values().keySet()) {
            if (pack.reportedType(name) != null) {
                sent.add(name);
            } else if (unknown.size() < MOST_NAMES && !name.startsWith("flowband_")) {
                // An export's record of arms is no mistake.
                unknown.add(name);
            }
        }
    }

    private void noteId(String id) {
        if (ofTwins != null || ids.size() == MOST_IDS || !ids.add(id)) {
            return;
        }
        String folded = Normalizer.normalize(id, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        String first = idsByNormalForm.putIfAbsent(STRAY_ENDS.matcher(folded).replaceAll(""), id);
        if (first != null && !first.equals(id)) {
            ofTwins = "the ids '%s' and '%s' differ only in case, Unicode form or a stray space or stop,"
                            .formatted(first, id)
                    + " and count as two players; if they are one, spell them alike";
        }
    }

    List<String> sentences(Collection<String> expected) {
        List<String> sentences = new ArrayList<>(given);
        Optional.ofNullable(ofSheets).ifPresent(sentences::add);
        if (!any) {
            guess.columnFor("player")
                    .filter(column -> !RowLayout.isIn(column, dialect.renames().getOrDefault("player", "player")))
                    .ifPresent(column -> sentences.add(didYouMean("no row has a player", "player", column)));
            return sentences;
        }
        Set<String> wanted = expected.stream().map(FieldNames::fold).collect(Collectors.toSet());
        unknown.removeIf(name -> wanted.contains(FieldNames.fold(name)));
        addUnusedAndUnsent(sentences);
        addLongForm(sentences);
        if (!timed) {
            sentences.add(
                    "no reading has an 'at', so no time passed between them; name the time's column with --map at="
                            + guess.columnFor("at").orElse("COLUMN"));
        }
        if (!inSessions && dialect.renames().containsKey("session")) {
            sentences.add("no row has '" + dialect.renames().get("session") + "', which was to give the session");
        }
        sentences.addAll(times.sentences());
        Optional.ofNullable(ofTwins).ifPresent(sentences::add);
        return sentences;
    }

    private void addUnusedAndUnsent(List<String> sentences) {
        List<String> unsent = pack.sensors().keySet().stream()
                .filter(name -> pack.reportedType(name) != null && !sent.contains(name))
                .toList();
        List<String> unused = new ArrayList<>();
        for (String name : unknown) {
            Spelling.nearest(name, unsent)
                    .ifPresentOrElse(
                            near -> sentences.add(didYouMean(isUnused(name), near, name)), () -> unused.add(name));
        }
        if (unused.size() > MOST_NAMED_ALONE) {
            sentences.add("these are no sensors that the game reports, so they decided nothing: "
                    + String.join(", ", unused.subList(0, Math.min(MOST_LISTED, unused.size())))
                    + (unused.size() > MOST_LISTED ? " and others" : ""));
        } else {
            unused.forEach(name -> sentences.add(isUnused(name)));
        }
        if (!unsent.isEmpty()) {
            List<String> maps = unsent.stream()
                    .flatMap(name -> likelyColumn(name).map(column -> name + "=" + column).stream())
                    .toList();
            sentences.add("no reading has a value for " + String.join(", ", unsent)
                    + (maps.isEmpty() ? "" : "; did you mean --map " + String.join(" ", maps) + "?"));
        }
    }

    private Optional<String> likelyColumn(String sensor) {
        String mapped = dialect.renames().get(sensor);
        return guess.columnFor(sensor)
                .or(() -> mapped == null
                        ? Optional.empty()
                        : Spelling.nearest(mapped, survey.columns().keySet()))
                .filter(column -> !column.equals(mapped) && !column.equals(sensor));
    }

    private void addLongForm(List<String> sentences) {
        Dialect.LongForm events = dialect.events();
        if (events != null && survey.events().isEmpty()) {
            sentences.add("the first rows have no '" + events.name() + "' to name their events; "
                    + Spelling.suggest(events.name(), survey.columns().keySet()));
        }
        if (events == null) {
            guess.events()
                    .filter(likely -> isMappedOrSensor(likely.value()) || namesSensor(likely.name()))
                    .ifPresent(likely -> sentences.add(
                            "the file seems to have one event a row, whose name was not looked at; if so, give --long "
                                    + likely));
        }
    }

    private boolean isMappedOrSensor(@Nullable String column) {
        return column != null && dialect.renames().values().stream().anyMatch(theirs -> RowLayout.isIn(theirs, column));
    }

    private boolean namesSensor(String column) {
        ColumnSurvey.Column names = survey.columns().get(column);
        return names != null
                && names.examples().stream().anyMatch(name -> pack.reportedType(name) != null && !sent.contains(name));
    }

    private static String isUnused(String name) {
        return "'" + name + "' is no sensor that the game reports, so it decided nothing";
    }

    private static String didYouMean(String fault, String ours, String theirs) {
        return fault + "; did you mean --map " + ours + "=" + theirs + "?";
    }
}
