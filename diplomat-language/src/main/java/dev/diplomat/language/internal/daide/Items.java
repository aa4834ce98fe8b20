package dev.diplomat.language.internal.daide;

import dev.diplomat.language.internal.text.SyntaxError;
import dev.diplomat.language.internal.text.Texts;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A place among the items of one group. */
final class Items {
  final Expr group;
  private final String closing;
  private int at;

  /** The closing names what ends the group, for errors. */
  Items(Expr group, String closing) {
    this.group = group;
    this.closing = closing;
  }

  boolean more() {
    return at < group.size();
  }

  Expr peek() {
    return group.get(at);
  }

  Expr take() {
    return group.get(at++);
  }

  void skipRest() {
    at = group.size();
  }

  void whole(Consumer<Items> rule) {
    rule.accept(this);
    if (more()) {
      throw failure(List.of(closing));
    }
  }

  Items group(Consumer<Items> rule) {
    if (!more() || !peek().isGroup()) {
      throw failure(List.of("\"(\""));
    }
    new Items(take(), "\")\"").whole(rule);
    return this;
  }

  void groups(Consumer<Items> rule) {
    do {
      group(rule);
    } while (more());
  }

  String word(Collection<String> words) {
    if (!has(words::contains)) {
      throw failure(List.copyOf(words));
    }
    return take().text();
  }

  void token(String kind, Predicate<String> test) {
    if (!has(test)) {
      throw failure(List.of(kind));
    }
    at++;
  }

  Items number() {
    token(
        "a number from 0 to " + Keywords.MAX_NUMBER,
        t ->
            t.length() <= 4
                && t.chars().allMatch(Character::isDigit)
                && Integer.parseInt(t) <= Keywords.MAX_NUMBER);
    return this;
  }

  private boolean has(Predicate<String> test) {
    return more() && peek().kind() == Expr.Kind.WORD && test.test(peek().text());
  }

  private SyntaxError failure(List<String> expected) {
    String found = !more() ? closing : Texts.excerpt(peek().isGroup() ? "(" : peek().text());
    return SyntaxError.found(more() ? peek().start() : group.end(), found, expected);
  }
}
