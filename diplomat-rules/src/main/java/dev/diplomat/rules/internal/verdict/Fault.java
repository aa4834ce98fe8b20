package dev.diplomat.rules.internal.verdict;

/** Why an order is illegal. */
public enum Fault {
  NONE,
  GAME_OVER,
  /** Names what is not on the board, or was not this power's to give. */
  MALFORMED,
  WRONG_PHASE,
  NO_UNIT,
  OWN_PROVINCE,
  UNREACHABLE,
  NO_CONVOY_ROUTE,
  NO_SUBJECT,
  OWN_SUPPORT,
  SUPPORT_OUT_OF_REACH,
  SUBJECT_CANNOT_MOVE,
  CANNOT_CONVOY,
  NOT_AN_ARMY,
  FLEET_NOT_ON_ROUTE,
  RETREAT_BARRED,
  NOT_A_BUILD_SITE,
  OCCUPIED,
  CANNOT_STAND,
  NO_BUILD_DUE,
  NO_DISBAND_DUE,
  /** The rest are faults of an order among others. */
  CONFLICTING,
  TOO_MANY_BUILDS,
  TOO_MANY_DISBANDS,
  REPEATED
}
