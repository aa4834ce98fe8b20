package dev.diplomat.webdiplomacy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;

/** One line of the site's list of our games. */
record ActiveGame(
    int id,
    int country,
    int variant,
    int turn,
    String phaseName,
    String pressType,
    String orderStatus) {

  static ActiveGame of(JsonNode line) {
    return new ActiveGame(
        line.path("gameID").asInt(),
        line.path("countryID").asInt(),
        line.path("variantID").asInt(SiteIds.CLASSIC_VARIANT),
        line.path("turn").asInt(),
        line.path("phase").asText(),
        line.path("pressType").asText(),
        line.path("orderStatus").asText(""));
  }

  /** Whether the game has begun and not ended. */
  boolean isInPlay() {
    return SiteIds.isPhaseOfPlay(phaseName);
  }

  Power power() {
    return SiteIds.power(country);
  }

  Phase phase() {
    return SiteIds.phase(turn, phaseName);
  }

  /** Whether the game has private letters at all. */
  boolean hasPress() {
    return pressType.equals("Regular") || pressType.equals("RulebookPress");
  }

  /** Whether a letter may be sent now. */
  boolean takesLetters() {
    return pressType.equals("Regular") || (hasPress() && phase().isMovement());
  }

  /** Whether the phase waits for our orders. */
  boolean awaitsOrders() {
    return !orderStatus.contains("None");
  }

  /** Whether the site has us down as ready for the phase to end. */
  boolean isReady() {
    return orderStatus.contains("Ready");
  }

  @Override
  public String toString() {
    return "game " + id;
  }
}
