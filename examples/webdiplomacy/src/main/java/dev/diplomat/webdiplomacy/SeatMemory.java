package dev.diplomat.webdiplomacy;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** All that the bot must know of one seat after a restart. The fields are its file's format. */
@JsonAutoDetect(fieldVisibility = Visibility.ANY)
final class SeatMemory {
  static final int VERSION = 1;

  /** A letter that is yet to be sent to a country. */
  record Unsent(int to, String text) {}

  int version = VERSION;

  /** The saved session, or nothing before the first phase. */
  String session = "";

  /** The site's time of each of the newest letters that were dealt with, by fingerprint. */
  Map<String, Long> seen = new TreeMap<>();

  List<Unsent> outbox = new ArrayList<>();

  /** Whether the first letter of the outbox may have reached the site. */
  boolean sending;

  /** The countries that have been told that we are a bot. */
  Set<Integer> introduced = new TreeSet<>();

  /** Whether we have asked for the draw that we still want. */
  boolean proposedDraw;
}
