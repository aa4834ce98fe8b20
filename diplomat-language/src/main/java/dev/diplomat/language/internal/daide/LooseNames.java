package dev.diplomat.language.internal.daide;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gives the names in loose press their tokens. Each method leaves what it cannot mend as it is, so
 * that the syntax check points at it.
 */
final class LooseNames {
  /** No name has more words. */
  private static final int LONGEST_NAME = 5;

  private static final ImmutableMap<String, String> UNIT_TYPES =
      ImmutableMap.of("A", "AMY", "ARMY", "AMY", "F", "FLT", "FLEET", "FLT");
  private static final ImmutableMap<String, String> SEASONS =
      ImmutableMap.of("SPRING", "SPR", "FALL", "FAL", "WINTER", "WIN");
  private static final Pattern PHASE = Pattern.compile("[SF]\\d{4}[MR]|W\\d{4}A");

  private final Notation notation;

  LooseNames(Notation notation) {
    this.notation = notation;
  }

  /** One group of powers, however they were bracketed. */
  Expr powers(Expr where, List<Expr> items) {
    return where.replacedBy(names(leaves(items), this::power));
  }

  /** One group of provinces, without their coasts. */
  Expr provinces(Expr where, List<Expr> items) {
    List<Expr> names = names(leaves(items), this::province);
    return where.replacedBy(names.stream().filter(name -> coast(name).isEmpty()).toList());
  }

  /** A power or else a province. */
  Expr powerOrProvince(Expr where, List<Expr> items) {
    return where.replacedBy(names(leaves(items), name -> power(name).or(() -> province(name))));
  }

  /** A province, or a group of a province and its coast. */
  List<Expr> place(List<Expr> items) {
    List<Expr> names = names(leaves(items), this::province);
    Optional<String> coast = names.size() == 2 ? coast(names.get(1)) : Optional.empty();
    return coast
        .map(it -> List.of(names.get(0), names.get(1).replacedBy(it)))
        .map(pair -> List.of(names.get(0).replacedBy(pair)))
        .orElse(names);
  }

  /** A group of a power, a type and a place. */
  Expr unit(Expr where, List<Expr> items) {
    List<Expr> words = leaves(items);
    for (int at = 1; at < words.size(); at++) {
      String type = UNIT_TYPES.getOrDefault(words.get(at).text(), words.get(at).text());
      if (UNIT_TYPES.containsValue(type) || type.equals("UNT")) {
        List<Expr> unit = names(words.subList(0, at), this::power);
        unit.add(words.get(at).replacedBy(type));
        unit.addAll(place(words.subList(at + 1, words.size())));
        return where.replacedBy(unit);
      }
    }
    return where.replacedBy(words);
  }

  /** A group of a power and its centers. */
  Expr share(Expr group) {
    List<Expr> words = leaves(List.of(group));
    if (words.isEmpty()) {
      return group;
    }
    List<Expr> share = names(words.subList(0, 1), this::power);
    share.addAll(provinces(group, words.subList(1, words.size())).items());
    return group.replacedBy(share);
  }

  /** A turn, or a group of two. */
  Expr period(Expr group) {
    List<Expr> words = new ArrayList<>();
    for (Expr word : leaves(List.of(group))) {
      String text = word.text();
      String turn =
          PHASE.matcher(text).matches()
              ? Notation.turn(Phase.of(text))
              : SEASONS.getOrDefault(text, text);
      Splitter.on(' ').split(turn).forEach(part -> words.add(word.replacedBy(part)));
    }
    return group.replacedBy(
        words.size() == 4
            ? List.of(group.replacedBy(words.subList(0, 2)), group.replacedBy(words.subList(2, 4)))
            : words);
  }

  private static List<Expr> leaves(List<Expr> items) {
    return items.stream().flatMap(Expr::leaves).toList();
  }

  /** Replaces each longest run of words that is a name by its token. */
  private static List<Expr> names(List<Expr> words, Function<String, Optional<String>> token) {
    List<Expr> names = new ArrayList<>();
    int at = 0;
    while (at < words.size()) {
      Expr name = words.get(at);
      int next = at + 1;
      for (int end = at + 1; end <= Math.min(at + LONGEST_NAME, words.size()); end++) {
        Optional<String> found =
            token.apply(words.subList(at, end).stream().map(Expr::toString).collect(joining(" ")));
        if (found.isPresent()) {
          name = words.get(at).replacedBy(found.get());
          next = end;
        }
      }
      names.add(name);
      at = next;
    }
    return names;
  }

  private Optional<String> power(String name) {
    return notation
        .tokens()
        .findPower(name)
        .or(() -> notation.board().findPower(name))
        .map(notation::token);
  }

  private Optional<String> province(String name) {
    Board board = notation.board();
    return notation
        .tokens()
        .findProvince(name)
        .or(
            () ->
                board
                    .findProvince(name)
                    .filter(board::contains)
                    .filter(it -> !board.impassableProvinces().contains(it)))
        .map(notation::token);
  }

  /** The token for NCS or NC, and so on, unless the board has a province of that name. */
  private Optional<String> coast(Expr word) {
    return Stream.of(word.text(), word.text() + "S")
        .filter(it -> Keywords.COASTS.contains(it) && !notation.tokens().isProvince(word.text()))
        .findFirst();
  }
}
