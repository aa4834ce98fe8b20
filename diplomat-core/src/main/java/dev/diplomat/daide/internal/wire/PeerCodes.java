package dev.diplomat.daide.internal.wire;

import com.google.common.collect.EvictingQueue;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.ImmutableSet;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.language.internal.text.SyntaxError;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The codes that one peer has for five keywords on which DAIDE programs disagree.
 *
 * <p>The protocol document and Parlance have FWD, FCT, FOR from 0x4A06 and CCL, NAR from 0x4A25.
 * The Python package and the C++ framework have FCT, FOR, FWD, and the package has NAR, CCL; we
 * call those codes alphabetical. No two of the words fit in the same place of a message, so its
 * shape tells which is meant, and so which codes its writer has.
 *
 * <p>{@link TokenCodec} always uses the document's codes; this class renames the words to suit.
 */
public final class PeerCodes {
  /** From the document's name for a code to its alphabetical one. */
  private static final ImmutableBiMap<String, String> ALPHABETICAL =
      ImmutableBiMap.of("FWD", "FCT", "FCT", "FOR", "FOR", "FWD", "CCL", "NAR", "NAR", "CCL");

  /** These quote what somebody else wrote, which says nothing of the peer's own codes. */
  private static final ImmutableSet<String> QUOTING =
      ImmutableSet.of("YES", "REJ", "BWX", "HUH", "IDK", "SRY", "WHY", "POB", "CCD", "OUT");

  private static final ImmutableSet<String> TAKING_ARRANGEMENTS =
      ImmutableSet.of(
          "PRP", "INS", "QRY", "SUG", "FCT", "THK", "NOT", "NAR", "AND", "ORR", "CHO", "FOR");

  private static final Pattern DISPUTED = Pattern.compile(String.join("|", ALPHABETICAL.keySet()));
  private static final String REFUSAL = "HUH (";
  private static final int REMEMBERED = 100;

  /** A peer may side with one family on CCL and NAR, and with the other on the rest. */
  private enum Dispute {
    FCT_FOR_FWD,
    CCL_NAR;

    static Dispute of(String word) {
      return word.startsWith("F") ? FCT_FOR_FWD : CCL_NAR;
    }
  }

  /** Whether the peer's own press has shown alphabetical codes. */
  private final Map<Dispute, Boolean> shown = new EnumMap<>(Dispute.class);

  private final Queue<String> retried = EvictingQueue.create(REMEMBERED);
  private boolean guess;

  /** Starts with a guess, which holds until the peer shows otherwise. */
  public PeerCodes(boolean alphabetical) {
    guess = alphabetical;
  }

  /** A decoded message as the peer meant it. */
  public String inbound(String message) {
    if (!DISPUTED.matcher(message).find()) {
      return message;
    }
    Map<Integer, String> byShape = new HashMap<>();
    try {
      read(WireText.parse(message), false, true, byShape);
    } catch (SyntaxError e) {
      // It has no shape, and whoever handles it will say so.
      byShape.clear();
    }
    return renamed(message, ALPHABETICAL, byShape);
  }

  /** A message with the words whose codes the peer takes for ours. */
  public String outbound(String message) {
    return DISPUTED.matcher(message).find()
        ? renamed(message, ALPHABETICAL.inverse(), Map.of())
        : message;
  }

  /**
   * If a decoded message is a server's HUH to press whose codes were a guess, this changes the
   * guess and gives the press to send again, once.
   */
  public Optional<String> retry(String message) {
    if (!message.startsWith(REFUSAL) || !message.endsWith(")")) {
      return Optional.empty();
    }
    String sent =
        message.substring(REFUSAL.length(), message.length() - 1).replaceFirst("ERR | ERR", "");
    Matcher word = DISPUTED.matcher(sent);
    if (!sent.startsWith("SND")
        || sent.contains("'")
        || !word.find()
        || shown.containsKey(Dispute.of(word.group()))) {
      return Optional.empty();
    }
    String meant = inbound("REJ (" + sent + ")");
    String again = meant.substring(REFUSAL.length(), meant.length() - 1);
    guess = again.startsWith(word.group(), word.start());
    return retried.contains(again) || !retried.add(again) ? Optional.empty() : Optional.of(again);
  }

  private String renamed(String message, Map<String, String> names, Map<Integer, String> settled) {
    StringBuilder renamed = new StringBuilder();
    for (int at = 0; at < message.length(); at = renamed.length()) {
      String token = message.substring(at, Expr.endOfToken(message, at));
      boolean differs = names.containsKey(token) && shown.getOrDefault(Dispute.of(token), guess);
      renamed.append(settled.getOrDefault(at, differs ? names.get(token) : token));
    }
    return renamed.toString();
  }

  private void read(Expr group, boolean isArrangement, boolean isOwn, Map<Integer, String> found) {
    List<Expr> items = group.items().stream().filter(it -> !it.text().equals("ERR")).toList();
    String head =
        items.isEmpty() || items.get(0).kind() != Expr.Kind.WORD ? "" : items.get(0).text();
    String other = ALPHABETICAL.get(head);
    if (other != null) {
      boolean alphabetical = fits(other, items, isArrangement);
      if (alphabetical || fits(head, items, isArrangement)) {
        head = alphabetical ? other : head;
        found.put(items.get(0).start(), head);
        if (isOwn) {
          learn(Dispute.of(head), alphabetical);
        }
      }
    } else if (head.equals("TRY") && items.size() == 2 && isOwn) {
      learnFromList(items.get(1));
      return;
    }
    for (int i = 0; i < items.size(); i++) {
      boolean takesArrangement =
          TAKING_ARRANGEMENTS.contains(head) || (head.equals("IFF") && i == 1);
      read(items.get(i), takesArrangement, isOwn && !QUOTING.contains(head), found);
    }
  }

  private static boolean fits(String word, List<Expr> items, boolean isArrangement) {
    return switch (word) {
      case "FCT" -> items.size() == 2 && !isArrangement;
      case "FOR" -> items.size() == 3 && isArrangement;
      case "FWD" -> items.size() == 4 && isArrangement;
      case "NAR" -> items.size() == 2 && isArrangement;
      default -> items.size() == 2 && !isArrangement && !isPlainArrangement(items.get(1).head());
    };
  }

  private static boolean isPlainArrangement(String word) {
    return Keywords.opensArrangement(word) && !ALPHABETICAL.containsKey(word);
  }

  /** A TRY has no shape, but a bot learns the words of the lower levels first. */
  private void learnFromList(Expr list) {
    int saved = 0;
    for (Expr word : list.items()) {
      saved +=
          Keywords.levelOf(word.text())
              - Keywords.levelOf(ALPHABETICAL.getOrDefault(word.text(), word.text()));
    }
    if (saved != 0) {
      learn(Dispute.FCT_FOR_FWD, saved > 0);
    }
  }

  private void learn(Dispute dispute, boolean alphabetical) {
    shown.put(dispute, alphabetical);
    guess = alphabetical;
  }
}
