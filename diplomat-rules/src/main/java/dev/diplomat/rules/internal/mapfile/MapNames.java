package dev.diplomat.rules.internal.mapfile;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.internal.names.NameTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The full names and aliases of a map's provinces. */
final class MapNames {
  /** An alias of a coast: "spain/nc" or "spain(nc)". */
  private static final Pattern COAST_SUFFIX = Pattern.compile("(?i)(/[nsew]c|\\([nsew]c\\))$");

  /** {@code [OLD ->] Name = ID aliases}, taken apart. */
  record Naming(Optional<Location> old, String name, Location place, List<String> aliases) {
    static Naming of(MapLine line) {
      String[] halves = line.text().split("=", -1);
      String[] names = halves[0].split("->", -1);
      List<String> words = MapLine.words(halves[1]);
      if (halves.length > 2 || names.length > 2 || words.isEmpty()) {
        throw line.error(
            "expected a name, one =, an abbreviation and aliases, like North Sea = NTH nts");
      }
      return new Naming(
          names.length == 2 ? Optional.of(Location.of(names[0].strip())) : Optional.empty(),
          MapLine.unescape(names[names.length - 1].strip()),
          Location.of(words.get(0)),
          words.subList(1, words.size()));
    }
  }

  private record Name(MapLine line, Province province, String text) {}

  private final Map<Province, Name> fullNames = new LinkedHashMap<>();
  private final List<Name> aliases = new ArrayList<>();

  void add(MapLine line, Naming naming) {
    Province province = naming.place().province();
    boolean isCoast = naming.place().coast().isPresent();
    if (!isCoast) {
      fullNames.put(province, new Name(line, province, naming.name()));
    }
    for (String word : naming.aliases()) {
      // The order reader knows coasts, and finds out for itself which names are ambiguous (?).
      String bare = COAST_SUFFIX.matcher(word).replaceFirst("");
      if (!isCoast || !bare.equals(word)) {
        aliases.add(new Name(line, province, MapLine.unescape(bare.replace("?", ""))));
      }
    }
  }

  void forget(Province province) {
    fullNames.remove(province);
    aliases.removeIf(alias -> alias.province().equals(province));
  }

  /** The full name of a province, or its id if it has none. */
  String fullName(Province province) {
    Name name = fullNames.get(province);
    if (name == null) {
      return province.id();
    }
    name.line().blame(() -> NameTable.check(province, name.text()));
    return name.text();
  }

  void addTo(Board.Builder board, Consumer<Province> checkDeclared) {
    for (Name name : fullNames.values()) {
      name.line().blame(() -> checkDeclared.accept(name.province()));
    }
    aliases.forEach(alias -> alias.line().blame(() -> board.alias(alias.province(), alias.text())));
  }
}
