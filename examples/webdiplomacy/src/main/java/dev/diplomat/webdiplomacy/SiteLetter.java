package dev.diplomat.webdiplomacy;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import dev.diplomat.rules.Phase;
import java.nio.charset.StandardCharsets;
import org.apache.commons.text.StringEscapeUtils;

/** A letter that the site holds, as plain text. The time is the site's, in whole seconds. */
record SiteLetter(int from, int to, long time, Phase phase, String text) {
  static SiteLetter of(JsonNode message) {
    String html = message.path("message").asText("");
    String marker = message.path("phaseMarker").asText("");
    return new SiteLetter(
        message.path("fromCountryID").asInt(),
        message.path("toCountryID").asInt(),
        message.path("timeSent").asLong(),
        SiteIds.phase(
            message.path("turn").asInt(), SiteIds.isPhaseOfPlay(marker) ? marker : "Diplomacy"),
        StringEscapeUtils.unescapeHtml4(html.replaceAll("<br ?/?>", "\n")));
  }

  /** Stands in for the id that the site does not give. */
  String fingerprint() {
    return time
        + ":"
        + from
        + ":"
        + to
        + ":"
        + Hashing.farmHashFingerprint64().hashString(text, StandardCharsets.UTF_8);
  }

  /** Whether it has these words, but for the spaces and symbols that the site may alter. */
  boolean says(String words) {
    return lettersAndDigits(text).equals(lettersAndDigits(words));
  }

  private static String lettersAndDigits(String text) {
    return text.replaceAll("[^A-Za-z0-9]", "");
  }
}
