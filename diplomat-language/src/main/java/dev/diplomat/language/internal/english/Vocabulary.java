package dev.diplomat.language.internal.english;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names that English text may use: those of one board, or the bare ids of any. */
public final class Vocabulary {
  /** Words that may stand where a name may; a name that is one of them is bracketed. */
  private static final Set<String> RESERVED =
      Set.of(
          ("A AN AND ANY ARMY CONVOY ELSE F FLEET FROM IF IN IT NOW OR OTHERWISE"
                  + " THAT THE THEN THERE THIS TO UNTIL")
              .split(" ", -1));

  private static final Pattern PLAIN = Pattern.compile("(?![SFW]\\d+[MRA]$)[A-Z][A-Z0-9_]*");
  private static final Pattern ACCENT = Pattern.compile("\\p{M}");
  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{Nd}_]+");

  public static final Vocabulary ANY_BOARD = new Vocabulary(null, null);

  final Names<Power> powers = new Names<>("a power", Power::of);
  final Names<Province> provinces = new Names<>("a province", Province::of);
  private final @Nullable Position position;

  public Vocabulary(@Nullable Board board, @Nullable Position position) {
    this.position = position;
    if (board == null) {
      return;
    }
    for (Power power : board.powers()) {
      board.names(power).forEach(name -> powers.add(name, power));
      powers.add(power.name().substring(0, Math.min(3, power.name().length())), power);
      powers.offered.add(name(power));
    }
    List<Province> all = new ArrayList<>(board.provinces());
    all.addAll(board.impassableProvinces());
    for (Province province : all) {
      board.names(province).forEach(name -> provinces.add(name, province));
    }
    for (Province province : board.provinces()) {
      provinces.offered.add(name(province));
      if (!board.name(province).equalsIgnoreCase(province.id())) {
        provinces.offered.add(board.name(province));
      }
    }
    // An id always means its own bearer, whatever else goes by it.
    board
        .powers()
        .forEach(power -> powers.meanings.replaceValues(key(power.name()), Set.of(power)));
    all.forEach(province -> provinces.meanings.replaceValues(key(province.id()), Set.of(province)));
  }

  static String name(Power power) {
    return isPlain(power.name()) ? power.displayName() : "[" + power.name() + "]";
  }

  static String name(Province province) {
    return isPlain(province.id()) ? province.id() : "[" + province.id() + "]";
  }

  private static boolean isPlain(String id) {
    return PLAIN.matcher(id).matches() && !RESERVED.contains(id);
  }

  private static String key(String name) {
    String bare = ACCENT.matcher(Normalizer.normalize(name, Normalizer.Form.NFD)).replaceAll("");
    return GAP.matcher(bare).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }

  Optional<Power> ownerOfUnitIn(Province province) {
    return position == null ? Optional.empty() : position.unitAt(province).map(Unit::power);
  }

  /** The names of one kind of thing. With none, any id is taken at its word. */
  static final class Names<T> {
    private final String kind;
    private final Function<String, T> ofId;
    private final SetMultimap<String, T> meanings = LinkedHashMultimap.create();
    private final Set<String> beginnings = new HashSet<>();
    private final List<String> offered = new ArrayList<>();

    private Names(String kind, Function<String, T> ofId) {
      this.kind = kind;
      this.ofId = ofId;
    }

    private void add(String name, T bearer) {
      String key = key(name);
      meanings.put(key, bearer);
      meanings.put(key.replace(" ", ""), bearer);
      for (int gap = key.indexOf(' '); gap >= 0; gap = key.indexOf(' ', gap + 1)) {
        beginnings.add(key.substring(0, gap));
      }
    }

    /** Takes the longest name that stands at the cursor. */
    Optional<T> read(Cursor in) {
      in.offer(() -> offered);
      Token first = in.peek();
      boolean bracketed = first.kind() == Token.Kind.NAME;
      if (meanings.isEmpty() || bracketed) {
        String id = first.text().toUpperCase(Locale.ROOT);
        if (!bracketed && !(first.kind() == Token.Kind.WORD && isPlain(id))) {
          return in.missing(kind);
        }
        T named = in.checked(() -> ofId.apply(id));
        if (!meanings.isEmpty() && !meanings.containsEntry(key(id), named)) {
          return in.missing(kind);
        }
        in.reset(in.mark() + 1);
        return Optional.of(named);
      }
      return longest(in);
    }

    private Optional<T> longest(Cursor in) {
      Set<T> found = Set.of();
      int end = in.mark();
      String key = "";
      for (int at = in.mark(); in.token(at).kind() == Token.Kind.WORD; ) {
        key = (key.isEmpty() ? "" : key + " ") + key(in.token(at).text());
        at++;
        if (meanings.containsKey(key)) {
          found = meanings.get(key);
          end = at;
        }
        if (!beginnings.contains(key)) {
          break;
        } else if (in.token(at).kind() == Token.Kind.MARK && "-.'".contains(in.token(at).text())) {
          at++;
        }
      }
      if (found.size() > 1) {
        List<String> names = found.stream().map(Object::toString).toList();
        throw in.failure(in.mark(), "this name could mean " + Texts.list(names, " or "));
      } else if (found.isEmpty()) {
        return in.missing(kind);
      }
      in.reset(end);
      return found.stream().findFirst();
    }
  }
}
