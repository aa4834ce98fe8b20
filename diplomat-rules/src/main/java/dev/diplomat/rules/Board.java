package dev.diplomat.rules;

import dev.diplomat.rules.internal.board.BoardDraft;
import dev.diplomat.rules.internal.board.BoardFacts;
import dev.diplomat.rules.internal.board.BoardFacts.ProvinceFacts;
import dev.diplomat.rules.internal.mapfile.ShippedBoards;
import dev.diplomat.rules.internal.names.NameTable;
import dev.diplomat.rules.internal.notation.Vocabulary;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A map with its powers and its starting position.
 *
 * <pre>{@code
 * Position opening = Board.standard().start();
 * }</pre>
 *
 * <p>A board has at most 256 passable provinces and 32 powers. It is immutable and safe to share.
 * Boards are equal when the same games can be played on them: a board's own name and its aliases do
 * not count. Asking about a province or a power that the board lacks throws {@link
 * IllegalArgumentException}.
 */
public final class Board {
  private final String name;
  private final BoardFacts facts;
  private final int hash;
  private final BoardIndex index;
  private final Position start;
  private final NameTable<Province> provinceNames = new NameTable<>();
  private final NameTable<Power> powerNames = new NameTable<>();
  final Vocabulary vocabulary;
  final AtomicReference<@Nullable Workspace> spareWorkspace = new AtomicReference<>();

  private Board(Builder builder, BoardFacts facts) {
    this.name = builder.name;
    this.facts = facts;
    this.hash = facts.toString().hashCode();
    facts
        .provinces()
        .forEach(
            (province, its) -> {
              provinceNames.add(province, province.id());
              provinceNames.add(province, its.name());
            });
    facts.powers().forEach(power -> powerNames.add(power, power.name()));
    provinceNames.addAll(builder.provinceNames);
    powerNames.addAll(builder.powerNames);
    this.index = new BoardIndex(facts);
    this.vocabulary =
        new Vocabulary(
            provinceNames,
            powerNames,
            Set.copyOf(provinces().stream().filter(it -> !coasts(it).isEmpty()).toList()),
            index::shared,
            index::shared);
    Position.Builder setUp = new Position.Builder(this, index, facts.firstPhase());
    facts.startUnits().values().forEach(setUp::unit);
    facts.startOwners().forEach((center, power) -> setUp.center(power, center));
    this.start = setUp.build();
  }

  /** Europe in 1901: 75 provinces, 34 supply centres, seven powers. */
  public static Board standard() {
    return ShippedBoards.standard();
  }

  /** The standard board for two: the other five powers are gone, and their centres unowned. */
  public static Board franceAgainstAustria() {
    return ShippedBoards.franceAgainstAustria();
  }

  /**
   * The board in this library that has this {@linkplain #name() name}: "standard" or
   * "standard_france_austria". {@link MapFile} reads others.
   */
  public static Optional<Board> shipped(String name) {
    return ShippedBoards.find(name);
  }

  /** Starts an empty board of this name. */
  public static Builder builder(String name) {
    return new Builder(name, new BoardDraft());
  }

  /** A builder that holds this board, to add aliases or to make a variant. */
  public Builder toBuilder() {
    Builder builder = new Builder(name, new BoardDraft(facts));
    builder.provinceNames.addAll(provinceNames);
    builder.powerNames.addAll(powerNames);
    return builder;
  }

  /** The name by which saved games know the board. */
  public String name() {
    return name;
  }

  /** The full name of a province: "Mid-Atlantic Ocean". */
  public String name(Province province) {
    return factsOf(province).name();
  }

  /** The position in which games begin. */
  public Position start() {
    return start;
  }

  /** The powers, in alphabetical order. */
  public List<Power> powers() {
    return index.powers;
  }

  /** The provinces that units can enter, in order of their ids. */
  public List<Province> provinces() {
    return index.provinces;
  }

  /** The provinces that no unit can enter. */
  public List<Province> impassableProvinces() {
    return facts.provinces().keySet().stream().filter(p -> index.find(p) < 0).toList();
  }

  /** Whether the board has this province, passable or not. */
  public boolean contains(Province province) {
    return facts.provinces().containsKey(province);
  }

  /** Land, sea, coast or another kind. */
  public Terrain terrain(Province province) {
    return factsOf(province).terrain();
  }

  /** The coasts of a province that has several; otherwise none. */
  public List<Coast> coasts(Province province) {
    return locations(UnitType.FLEET, province).stream().flatMap(at -> at.coast().stream()).toList();
  }

  /** Where in a province a unit of this type can stand: nowhere, the province, or its coasts. */
  public List<Location> locations(UnitType type, Province province) {
    if (!terrain(province).admits(type)) {
      return List.of();
    }
    return Arrays.stream(index.nodesIn[index.number(province)])
        .filter(node -> index.isFleet(node) == (type == UnitType.FLEET))
        .mapToObj(index::location)
        .toList();
  }

  /** Where a unit can go in one move, without a convoy. Empty if it could not stand there. */
  public List<Location> neighbors(UnitType type, Location from) {
    int node = contains(from.province()) ? index.findNode(type, from) : -1;
    return node < 0
        ? List.of()
        : Arrays.stream(index.steps[node]).mapToObj(index::location).toList();
  }

  /** The provinces that an army or a fleet can reach from this one in one move. */
  public List<Province> neighbors(Province province) {
    if (terrain(province) == Terrain.IMPASSABLE) {
      return List.of();
    }
    return Arrays.stream(index.touching[index.number(province)]).mapToObj(index::province).toList();
  }

  /** The supply centres. */
  public List<Province> centers() {
    return Arrays.stream(index.centers).mapToObj(index::province).toList();
  }

  /** Whether a province is a supply centre. */
  public boolean isCenter(Province province) {
    return factsOf(province).center();
  }

  /** A power's home centres. */
  public List<Province> homeCenters(Power power) {
    int number = index.number(power);
    return centers().stream().filter(center -> index.isHome(number, index.number(center))).toList();
  }

  /** How many centres win the game. */
  public int victoryCenters() {
    return facts.victoryCenters();
  }

  /** Whether a power may build in any centre that it owns, and not only at home. */
  public boolean buildsAnywhere() {
    return facts.buildsAnywhere();
  }

  /**
   * The province with this id, name or alias, ignoring case, accents, spaces and punctuation. Empty
   * if the name fits none or several; an id always means its own province.
   */
  public Optional<Province> findProvince(String name) {
    return single(provinceNames.find(name), name);
  }

  /** The power with this name or alias ("French"), matched as by {@link #findProvince}. */
  public Optional<Power> findPower(String name) {
    return single(powerNames.find(name), name);
  }

  /** All that a province goes by: its id, its name, then its aliases. */
  public List<String> names(Province province) {
    return provinceNames.namesOf(province);
  }

  /** All that a power goes by: its name, then its aliases. */
  public List<String> names(Power power) {
    return powerNames.namesOf(power);
  }

  /** The board in numbers, for work with the {@link Kernel}. */
  public BoardIndex index() {
    return index;
  }

  private static <T> Optional<T> single(List<T> found, String name) {
    if (found.size() == 1) {
      return Optional.of(found.get(0));
    }
    return found.stream().filter(it -> it.toString().equalsIgnoreCase(name.strip())).findFirst();
  }

  private ProvinceFacts factsOf(Province province) {
    ProvinceFacts found = facts.provinces().get(province);
    if (found == null) {
      throw new IllegalArgumentException("the board " + name + " has no province " + province);
    }
    return found;
  }

  @Override
  public boolean equals(Object other) {
    return this == other
        || (other instanceof Board that && hash == that.hash && facts.equals(that.facts));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return name;
  }

  /**
   * Makes a board. Declare a province before its centre, borders and units; powers are declared by
   * being named. By default play begins in Spring 1901, more than half of the centres win, and
   * powers build at home. What cannot be is refused with {@link IllegalArgumentException}.
   */
  public static final class Builder {
    private final BoardDraft draft;
    private final NameTable<Province> provinceNames = new NameTable<>();
    private final NameTable<Power> powerNames = new NameTable<>();
    private String name;

    private Builder(String name, BoardDraft draft) {
      this.name = Objects.requireNonNull(name, "name");
      this.draft = draft;
    }

    /** Renames the board. */
    public Builder name(String name) {
      this.name = Objects.requireNonNull(name, "name");
      return this;
    }

    /** Adds a province. It gets its coasts, if it has several, from its fleet borders. */
    public Builder province(String id, String name, Terrain terrain) {
      draft.addProvince(Province.of(id), name, Objects.requireNonNull(terrain, "terrain"));
      return this;
    }

    /** Makes a province a supply centre, unowned at the start. */
    public Builder center(String id) {
      draft.addCenter(Province.of(id));
      return this;
    }

    /** Adds a power, with home centres that it owns at the start. */
    public Builder power(Power power, String... homeCenters) {
      draft.addPower(power);
      for (String id : homeCenters) {
        home(power, id).owner(power, id);
      }
      return this;
    }

    /** Makes a province a home centre of a power, without saying who owns it at the start. */
    public Builder home(Power power, String id) {
      draft.addHome(power, Province.of(id));
      return this;
    }

    /** Makes a province a supply centre that a power owns at the start. */
    public Builder owner(Power power, String id) {
      draft.setOwner(power, Province.of(id));
      return this;
    }

    /** Takes a power out of the game, with its units; its centres become unowned. */
    public Builder withoutPower(Power power) {
      draft.removePower(power);
      powerNames.remove(power);
      return this;
    }

    /** Adds a unit to the starting position. */
    public Builder unit(Unit unit) {
      draft.addUnit(unit);
      return this;
    }

    /** Lets armies cross between two provinces, both ways. */
    public Builder armyBorder(String one, String other) {
      draft.addBorder(
          UnitType.ARMY, Location.of(Province.of(one)), Location.of(Province.of(other)));
      return this;
    }

    /** Lets fleets cross between two places, both ways: {@code fleetBorder("SPA/NC", "MAO")}. */
    public Builder fleetBorder(String one, String other) {
      draft.addBorder(UnitType.FLEET, Location.of(one), Location.of(other));
      return this;
    }

    /** Another name for a province. A name given to two provinces is read as ambiguous. */
    public Builder alias(Province province, String alias) {
      draft.declared(province);
      provinceNames.add(province, alias);
      return this;
    }

    /** Another name for a power, or its adjective. */
    public Builder alias(Power power, String alias) {
      draft.checkDeclared(power);
      powerNames.add(power, alias);
      return this;
    }

    /** When play begins. */
    public Builder firstPhase(Phase phase) {
      draft.firstPhase = Objects.requireNonNull(phase, "phase");
      return this;
    }

    /** How many centres win. If several powers have so many, one must have more than the rest. */
    public Builder victoryCenters(int count) {
      if (count < 1) {
        throw new IllegalArgumentException("victory needs at least 1 centre, not " + count);
      }
      draft.victoryCenters = count;
      return this;
    }

    /** Whether a power may build in any centre that it owns. */
    public Builder buildsAnywhere(boolean anywhere) {
      draft.buildsAnywhere = anywhere;
      return this;
    }

    /** The board. */
    public Board build() {
      return new Board(this, draft.facts());
    }
  }
}
