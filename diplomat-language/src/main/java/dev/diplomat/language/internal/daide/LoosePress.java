package dev.diplomat.language.internal.daide;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Mends press as research bots and language models write it: an arrangement without its PRP, an
 * order without its XDO, brackets too many or too few, and names in place of tokens. Correct press
 * stays as it is, and so does what has no single reading, for the syntax check to refuse.
 */
public final class LoosePress {
  /** A code fence or a label before the press, and a fence or a stop after it. */
  private static final Pattern WRAPPING =
      Pattern.compile(
          "^[\\s\\h\\uFEFF]*+(?:```(?:daide|text)?\\s*+)?(?:daide\\s*+:)?|(?<=[)`\"])[.;!]",
          Pattern.CASE_INSENSITIVE);

  private static final CharMatcher SEPARATORS = CharMatcher.anyOf(",/`\"\u201c\u201d");
  private static final Pattern WORD = Pattern.compile("[^\\s\\h()]++");
  private static final Pattern TOKEN_AND_BRACKET = Pattern.compile("[A-Z]{3}\\s*+\\(");

  /** These take any words after them, and people say them too. */
  private static final ImmutableSet<String> INTERJECTIONS = ImmutableSet.of("HUH", "TRY", "HOW");

  private static final ImmutableSet<String> OPENINGS =
      ImmutableSet.of("PRP", "INS", "SUG", "QRY", "FCT", "THK");

  private final LooseNames names;

  LoosePress(Notation notation) {
    names = new LooseNames(notation);
  }

  /** Whether a text opens as press does, and not as a sentence. It may still be wrong. */
  public static boolean looksLikePress(String text) {
    String bare = CharMatcher.whitespace().trimFrom(withoutPunctuation(text));
    if (!bare.contains("(")) {
      return bare.equalsIgnoreCase("DRW") || bare.equals("ROF");
    } else if (bare.startsWith("(") || TOKEN_AND_BRACKET.matcher(bare).lookingAt()) {
      return true;
    }
    List<String> words =
        WORD.matcher(Ascii.toUpperCase(bare)).results().map(MatchResult::group).toList();
    String first = words.get(0);
    if (INTERJECTIONS.contains(first)) {
      return bare.startsWith(Ascii.toLowerCase(first))
          && words.stream().skip(1).anyMatch(it -> Keywords.opensPress(it) && !it.equals("NOT"));
    }
    return Keywords.opensPress(first);
  }

  /** The text with spaces for its punctuation, so that an error's column still holds. */
  static String withoutPunctuation(String press) {
    String unwrapped = WRAPPING.matcher(press).replaceAll(it -> " ".repeat(it.group().length()));
    StringBuilder bare = new StringBuilder();
    for (int at = 0; at < press.length(); at = bare.length()) {
      int end = Expr.endOfToken(unwrapped, at);
      bare.append(
          press.charAt(at) == '\''
              ? press.substring(at, end)
              : SEPARATORS.replaceFrom(unwrapped.substring(at, end), ' '));
    }
    return bare.toString();
  }

  /** A whole text. An SND round it says only who is to get it, and is dropped. */
  Expr whole(Expr text) {
    Expr group = unwrap(text);
    boolean envelope =
        group.head().equals("SND")
            && (group.size() == 3 || (group.size() == 4 && Notation.isTurn(group.get(1))));
    return message(envelope ? group.get(group.size() - 1) : group, "PRP");
  }

  /** A message; an arrangement in its place gets the given opening. */
  private Expr message(Expr given, String opening) {
    Expr group = unwrap(given);
    String head = group.head();
    if (!Keywords.MESSAGES.containsKey(head)) {
      boolean arrangement = Keywords.ARRANGEMENTS.containsKey(keyword(group)) || isOrder(group);
      return arrangement ? with(group, opening, List.of(arrangement(group))) : group;
    } else if (group.size() == 1) {
      return group;
    }
    Expr rest = unwrap(rest(group, 1));
    if (OPENINGS.contains(head)) {
      return rest.head().equals("IFF")
          ? conditional(rest, head)
          : with(group, head, List.of(statement(rest)));
    }
    return switch (head) {
      case "HUH" -> group;
      case "TRY" -> with(group, head, List.of(rest));
      case "WHT" -> with(group, head, List.of(names.unit(rest, rest.items())));
      case "HOW" -> with(group, head, List.of(names.powerOrProvince(rest, rest.items())));
      case "IFF" -> conditional(group, opening);
      case "EXP" -> parts(group, List.of(names::period, this::quoted));
      case "FRM" -> parts(group, List.of(this::powers, this::powers, this::quoted));
      case "HPY", "UHY", "ANG" ->
          with(
              group,
              head,
              List.of(
                  Keywords.MESSAGES.containsKey(rest.head()) ? quoted(rest) : arrangement(rest)));
      default -> with(group, head, List.of(quoted(rest)));
    };
  }

  private Expr quoted(Expr message) {
    return message(message, "PRP");
  }

  /** What follows an opening: an arrangement, or the question that THK or FCT answers. */
  private Expr statement(Expr content) {
    if (!DaideSyntax.isQuery(content)) {
      return arrangement(content);
    }
    return content.head().equals("QRY") ? quoted(content) : parts(content, List.of(this::quoted));
  }

  private Expr conditional(Expr group, String opening) {
    UnaryOperator<Expr> branch = it -> message(it, opening);
    return parts(group, List.of(this::arrangement, it -> it, branch, it -> it, branch));
  }

  private Expr arrangement(Expr given) {
    Expr group = unwrap(given);
    String head = keyword(group);
    if (isOrder(group)) {
      return with(group, "XDO", List.of(order(group)));
    } else if (group.size() < 2) {
      return group;
    }
    Expr rest = unwrap(rest(group, 1));
    return switch (head) {
      case "PCE", "SLO" -> with(group, head, List.of(powers(rest)));
      case "DRW" -> with(group, head, rest.size() == 0 ? List.of() : List.of(powers(rest)));
      case "ALY" -> alliance(group, rest);
      case "DMZ" -> zone(group, rest);
      case "XDO" -> with(group, head, List.of(order(rest)));
      case "NOT", "NAR" -> with(group, head, List.of(arrangement(rest)));
      case "AND", "ORR" -> joined(group, head, rest);
      case "CHO" ->
          with(
              group,
              head,
              Stream.concat(Stream.of(group.get(1)), group.from(2).stream().map(this::arrangement))
                  .toList());
      case "SCD" -> with(group, head, each(rest, names::share));
      case "OCC" -> with(group, head, each(rest, this::unit));
      case "FOR" ->
          with(group, head, List.of(names.period(group.get(1)), arrangement(rest(group, 2))));
      case "XOY", "FWD", "BCC" -> parts(group, List.of(this::powers, this::powers, this::powers));
      case "YDO" ->
          with(
              group,
              head,
              Stream.concat(
                      Stream.of(powers(group.get(1))), each(rest(group, 2), this::unit).stream())
                  .toList());
      case "SND" -> parts(group, List.of(this::powers, this::powers, this::quoted));
      case "ULB", "UUB" -> with(group, head, List.of(powers(rest)));
      default -> group;
    };
  }

  private Expr alliance(Expr group, Expr rest) {
    // Without VSS, two lists could be allies and enemies, or all allies.
    List<Expr> items = rest.items();
    int versus = indexOf(items, List.of("VSS", "VS"));
    return with(
        group,
        "ALY",
        versus < 0
            ? List.of(rest.size() > 1 && rest.get(0).isGroup() ? rest : powers(rest))
            : List.of(
                names.powers(rest, items.subList(0, versus)),
                items.get(versus).replacedBy("VSS"),
                names.powers(rest, rest.from(versus + 1))));
  }

  private Expr zone(Expr group, Expr rest) {
    return rest.size() < 2 || !rest.get(0).isGroup()
        ? group
        : with(
            group, "DMZ", List.of(powers(rest.get(0)), names.provinces(rest.get(1), rest.from(1))));
  }

  /** A part may repeat the PRP of the whole, and a single part stands for itself. */
  private Expr joined(Expr group, String keyword, Expr rest) {
    List<Expr> parts =
        each(
            rest,
            part -> arrangement(unwrap(part).head().equals("PRP") ? rest(unwrap(part), 1) : part));
    return parts.size() == 1 ? parts.get(0) : with(group, keyword, parts);
  }

  private Expr order(Expr given) {
    Expr group = unwrap(given);
    List<Expr> items = group.items();
    int at = indexOf(items, Keywords.ORDERS);
    if (at < 1) {
      return group.replacedBy(powers(group).items());
    }
    List<Expr> order =
        new ArrayList<>(List.of(names.unit(items.get(0), items.subList(0, at)), items.get(at)));
    Expr rest = unwrap(rest(group, at + 1));
    switch (items.get(at).text()) {
      case "MTO", "RTO", "CTO" -> destination(order, rest);
      case "SUP", "CVY" -> helped(order, rest);
      default -> order.addAll(group.from(at + 1));
    }
    return group.replacedBy(order);
  }

  private void destination(List<Expr> order, Expr rest) {
    int via = indexOf(rest.items(), List.of("VIA"));
    List<Expr> to = via < 0 ? rest.items() : rest.items().subList(0, via);
    if (via >= 0 && order.get(1).text().equals("MTO")) {
      order.set(1, order.get(1).replacedBy("CTO"));
    }
    order.addAll(
        order.get(1).text().equals("CTO") ? names.provinces(rest, to).items() : names.place(to));
    if (via >= 0) {
      order.add(rest.get(via));
      order.add(names.provinces(rest, rest.from(via + 1)));
    }
  }

  /**
   * The unit that is supported or convoyed, and where it goes. Its own verb may be any that moves.
   */
  private void helped(List<Expr> order, Expr rest) {
    int verb = indexOf(rest.items(), List.of("MTO", "CTO", "HLD"));
    order.add(names.unit(rest, verb < 0 ? rest.items() : rest.items().subList(0, verb)));
    if (verb >= 0 && rest.get(verb).text().equals("HLD")) {
      order.addAll(rest.from(verb + 1));
    } else if (verb >= 0) {
      order.add(rest.get(verb).replacedBy(order.get(1).text().equals("SUP") ? "MTO" : "CTO"));
      int via = indexOf(rest.items(), List.of("VIA"));
      order.addAll(
          names
              .provinces(rest, rest.items().subList(verb + 1, via > verb ? via : rest.size()))
              .items());
    }
  }

  private Expr powers(Expr group) {
    return names.powers(group, List.of(group));
  }

  private Expr unit(Expr group) {
    return names.unit(group, List.of(group));
  }

  private static boolean isOrder(Expr group) {
    return !Keywords.opensPress(keyword(group))
        && (indexOf(group.items(), Keywords.ORDERS) > 0
            || indexOf(group.items(), List.of("WVE")) > 0);
  }

  private static String keyword(Expr group) {
    return group.head().equals("OR") ? "ORR" : group.head();
  }

  private static int indexOf(List<Expr> items, List<String> words) {
    return Iterables.indexOf(
        items, item -> item.kind() == Expr.Kind.WORD && words.contains(item.text()));
  }

  /** A group without the brackets that stand round nothing but it. A word becomes a group. */
  private static Expr unwrap(Expr expr) {
    if (!expr.isGroup()) {
      return expr.replacedBy(List.of(expr));
    }
    return expr.size() == 1 && expr.get(0).isGroup() ? unwrap(expr.get(0)) : expr;
  }

  /** The items from an index on, as a group. */
  private static Expr rest(Expr group, int index) {
    return group.replacedBy(group.from(index));
  }

  /** Mends each of several groups, or the one thing that stands in their place. */
  private static List<Expr> each(Expr list, UnaryOperator<Expr> mend) {
    return list.items().stream().allMatch(Expr::isGroup)
        ? list.items().stream().map(mend).toList()
        : List.of(mend.apply(list));
  }

  /** Mends the items after the keyword, each in its own way. */
  private static Expr parts(Expr group, List<UnaryOperator<Expr>> mends) {
    List<Expr> parts = new ArrayList<>(group.from(1));
    for (int i = 0; i < Math.min(parts.size(), mends.size()); i++) {
      parts.set(i, mends.get(i).apply(parts.get(i)));
    }
    return with(group, group.head(), parts);
  }

  private static Expr with(Expr group, String keyword, List<Expr> parts) {
    Expr first = group.get(0).replacedBy(keyword);
    return group.replacedBy(ImmutableList.<Expr>builder().add(first).addAll(parts).build());
  }
}
