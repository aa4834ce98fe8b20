package dev.diplomat.webdiplomacy;

import dev.diplomat.language.Body;
import dev.diplomat.language.English;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.session.Letter;
import dev.diplomat.session.Mail;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A letter in the site's one field of text. The words come first, then a line that names any other
 * recipients, and last a line with the formal body, which another Diplomat reads in their place.
 */
final class LetterText {
  static final String INTRODUCTION =
      "I am a bot, not a person. Write to me in plain English, and I will say what I understood.\n";

  private static final String ALSO_TO = "[also to] ";
  private static final String FORMAL = "[formal] ";

  /** The copy that goes to one of the recipients, or to everybody if there is none. */
  static String write(Letter letter, List<Power> alsoTo) {
    StringBuilder text = new StringBuilder(letter.text());
    if (!alsoTo.isEmpty()) {
      text.append('\n' + ALSO_TO)
          .append(alsoTo.stream().map(Power::name).collect(Collectors.joining(", ")));
    }
    letter.formal().ifPresent(body -> text.append('\n' + FORMAL).append(body));
    return text.toString();
  }

  static Mail read(SiteLetter letter, Position position) {
    Power sender = SiteIds.power(letter.from());
    List<String> words = new ArrayList<>();
    String formal = "";
    String alsoTo = "";
    for (String line : letter.text().replace(INTRODUCTION, "").lines().toList()) {
      if (line.startsWith(FORMAL) && isFormal(line.substring(FORMAL.length()), position)) {
        formal = line.substring(FORMAL.length());
      } else if (line.startsWith(ALSO_TO)) {
        alsoTo = line;
      } else {
        words.add(line);
      }
    }
    List<Power> recipients = new ArrayList<>();
    for (Power power : Board.standard().powers()) {
      boolean named = SiteIds.country(power) == letter.to() || alsoTo.contains(power.name());
      if (!power.equals(sender) && (named || letter.to() == SiteIds.NOBODY)) {
        recipients.add(power);
      }
    }
    String text = formal.isEmpty() ? String.join("\n", words) : formal;
    return Mail.of(sender, text.substring(0, Math.min(text.length(), Body.MAX_BYTES)))
        .to(recipients)
        .withId(letter.fingerprint())
        .writtenIn(letter.phase());
  }

  private static boolean isFormal(String text, Position position) {
    try {
      English.of(position).read(text);
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private LetterText() {}
}
