package dev.diplomat.webdiplomacy;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Season;
import java.util.Set;

/**
 * The numbers and names by which the site knows the powers, places and phases of its classic map.
 */
final class SiteIds {
  static final int CLASSIC_VARIANT = 1;

  /** As a recipient, all the powers; as a sender, the game master; as a place, none. */
  static final int NOBODY = 0;

  private static final int FIRST_YEAR = 1901;

  private static final ImmutableList<Power> COUNTRIES =
      ImmutableList.of(
          Power.ENGLAND,
          Power.FRANCE,
          Power.ITALY,
          Power.GERMANY,
          Power.AUSTRIA,
          Power.TURKEY,
          Power.RUSSIA);

  private static final ImmutableList<Location> TERRITORIES =
      Splitter.onPattern("\\s+")
          .omitEmptyStrings()
          .splitToStream(
              """
              CLY EDI LVP YOR WAL LON POR SPA NAF TUN NAP ROM TUS PIE VEN APU GRE ALB SER BUL
              RUM CON SMY ANK ARM SYR SEV UKR WAR LVN MOS STP FIN SWE NWY DEN KIE BER PRU SIL
              MUN RUH HOL BEL PIC BRE PAR BUR MAR GAS BAR NWG NTH SKA HEL BAL BOT NAO IRI ENG
              MAO WES LYO TYS ION ADR AEG EAS BLA TYR BOH VIE TRI BUD GAL
              SPA/NC SPA/SC STP/NC STP/SC BUL/EC BUL/SC
              """)
          .map(Location::of)
          .collect(toImmutableList());

  static Power power(int country) {
    checkArgument(
        country >= 1 && country <= COUNTRIES.size(),
        "the site names no known country: %s",
        country);
    return COUNTRIES.get(country - 1);
  }

  static int country(Power power) {
    return COUNTRIES.indexOf(power) + 1;
  }

  static Location location(int territory) {
    checkArgument(
        territory >= 1 && territory <= TERRITORIES.size(),
        "the site names no known territory: %s",
        territory);
    return TERRITORIES.get(territory - 1);
  }

  static int territory(Location location) {
    return TERRITORIES.indexOf(location) + 1;
  }

  static int territory(Province province) {
    return territory(Location.of(province));
  }

  static boolean isPhaseOfPlay(String name) {
    return Set.of("Diplomacy", "Retreats", "Builds").contains(name);
  }

  static Phase phase(int turn, String name) {
    int year = FIRST_YEAR + turn / 2;
    Season season = turn % 2 == 0 ? Season.SPRING : Season.FALL;
    return switch (name) {
      case "Diplomacy" -> new Phase(year, season, Phase.Kind.MOVEMENT);
      case "Retreats" -> new Phase(year, season, Phase.Kind.RETREAT);
      case "Builds" -> Phase.winter(year);
      default -> throw new IllegalArgumentException("the site names no phase of play: " + name);
    };
  }

  /** Winter belongs to the fall's turn. */
  static int turn(Phase phase) {
    return (phase.year() - FIRST_YEAR) * 2 + (phase.season() == Season.SPRING ? 0 : 1);
  }

  static String phaseName(Phase phase) {
    return switch (phase.kind()) {
      case MOVEMENT -> "Diplomacy";
      case RETREAT -> "Retreats";
      case ADJUSTMENT -> "Builds";
    };
  }

  private SiteIds() {}
}
