package dev.diplomat.search.internal.value;

/**
 * What the value of a position counts, besides the {@linkplain Standing standing} of each centre.
 */
enum Feature {
  /** Units, dislodged ones that can retreat included. */
  UNITS,
  /** Units after the builds and disbands that the centres controlled would bring. */
  UNITS_AFTER_WINTER,
  /** Centres controlled in which the power may build. */
  BUILD_SITES,
  /** Own units that are dislodged. */
  DISLODGED,
  /** Units of the rivals. */
  RIVAL_UNITS,
  /** The rivals' centres, squared and summed, over all the centres: a strong rival is a danger. */
  RIVAL_SIZE,
  /** How far the strongest rival is beyond half of what wins, squared, over what wins. */
  LEADER,
  /** Rivals that have a unit in or next to one of the power's centres. */
  FRONTS,
  /** Centres controlled that two rivals can reach. */
  CROSSFIRE,
  /** Provinces, centres apart, that the power reaches. */
  SPACE,
  /** Empty provinces, centres apart, that a rival reaches with fewer units. */
  SPACE_AHEAD,
  /** Empty provinces, centres apart, that the power reaches, and a rival with more units. */
  SPACE_BEHIND,
  /** Own units outside centres that a rival could dislodge. */
  UNITS_EXPOSED,
  /** Own units outside centres that a rival can reach. */
  UNITS_ENGAGED,
  /** Rival units outside centres that the power could dislodge. */
  RIVALS_EXPOSED,
  /** For each army, minus the moves to centres worth going to, softened over all of them. */
  ARMY_NEARNESS,
  /** The same for each fleet. */
  FLEET_NEARNESS,
  /** For each unit, the foreign centres around it, halved for each move away. */
  PROSPECTS,
  /** The same, counting a centre less the better it is guarded. */
  EASY_PROSPECTS,
  /** For each unit, the threatened own centres around it. */
  COVER,
  /** Fleets at sea. */
  FLEETS_AT_SEA,
  /** For each fleet at sea, how much nearer to the action it could carry an army beside it. */
  FERRYING,
  /** Fleets. */
  FLEETS,
  /** For each unit, the rivals' units of its kind around it, halved for each move away. */
  RIVALS_ALIKE,
  /** In winter: for each unit, the power's other units of its kind around it. */
  CROWDING,
  /**
   * In winter: for each foreign centre, the root of the units around it, so that spreading pays.
   */
  COVERAGE,
  /** In winter: the square of the difference between armies and fleets, over their sum. */
  LOPSIDEDNESS
}
