package dev.diplomat.rules.internal.notation;

import java.util.HashMap;
import java.util.Map;

/** What a word of an order means, with its spellings in all the notations. */
enum Keyword {
  ARMY("A ARMY ARMIES AMY"),
  FLEET("F FLEET FLEETS FLT NAVY"),
  UNIT("UNIT UNITS"),
  HOLD("H HOLD HOLDS HOLDING HELD HLD STAND STANDS STANDING STD STAY STAYS REMAINS XXX UNORDERED"),
  MOVE(
      "M MOVE MOVES MOVING MOVED MOVEMENT MTO CTO ATTACK ATTACKS ATTACKING GO GOES GOING HEADING ADVANCE ADVANCES SAIL SAILS MARCH"
          + " MARCHES TAKE TAKES INVADE INVADES ENTER ENTERS"),
  /** Dashes and arrows too. */
  TO("TO INTO"),
  SUPPORT("S SUP SUPP SUPS SPT SUPPORT SUPPORTS SUPPORTING"),
  CONVOY("C CONV CVY CONVOY CONVOYS CONVOYING CONVOYED T TRANSPORT TRANSPORTS"),
  RETREAT("R RET RTO RETREAT RETREATS RETREATING RETREATED"),
  DISBAND(
      "D DSB DISBAND DISBANDS DISBANDED REM REMOVE REMOVES REMOVED DESTROY DESTROYS DEBUILD OTB OFF"),
  BUILD("B BLD BUILD BUILDS BUILT"),
  WAIVE("WVE WAIVE WAIVES WAIVED"),
  VIA("VIA BY"),
  AND("AND &"),
  FROM("FROM"),
  WITH("WITH USING"),
  AT("AT IN ON OF FOR"),
  THE("THE AN MY OUR YOUR THEIR ITS OWN NEW"),
  /** What a report of results adds to an order. */
  RESULT("SUCCEEDS SUCCEEDED FAILS FAILED BOUNCE BOUNCES BOUNCED CUT VOID DISLODGED"),
  NONE("");

  private static final Map<String, Keyword> BY_SPELLING = new HashMap<>();

  static {
    for (Keyword keyword : values()) {
      for (String spelling : keyword.spellings.split(" ", -1)) {
        BY_SPELLING.put(spelling, keyword);
      }
    }
  }

  private final String spellings;

  Keyword(String spellings) {
    this.spellings = spellings;
  }

  static Keyword of(String key) {
    return BY_SPELLING.getOrDefault(key, NONE);
  }

  /** Whether it says what a unit does. */
  boolean isVerb() {
    return compareTo(HOLD) >= 0 && compareTo(WAIVE) <= 0;
  }

  boolean isUnitType() {
    return this == ARMY || this == FLEET || this == UNIT;
  }

  /** Whether a name that is cut short must stop before it. */
  boolean endsName() {
    return isVerb() || isUnitType() || this == VIA || this == FROM || this == WITH;
  }
}
