package dev.diplomat.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class LanguageProperties {
  private static final Board BOARD = Board.standard();
  private static final English ENGLISH = English.of(BOARD);
  private static final Daide DAIDE = Daide.of(BOARD);

  @Provide
  Arbitrary<Body> bodies() {
    return Arbitraries.randomValue(random -> RandomTrees.standard(random).body(random.nextInt(4)));
  }

  @Provide
  Arbitrary<Message> awkwardMessages() {
    return Arbitraries.randomValue(random -> RandomTrees.awkward(random).message());
  }

  @Provide
  Arbitrary<String> press() {
    return Arbitraries.randomValue(RandomPress::message);
  }

  @Property(seed = "1", tries = 1500)
  void everyBodyPrintsOnOneLineAndReadsBack(@ForAll("bodies") Body body) {
    String line = body.toString();
    assertThat(line).doesNotContainPattern("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Cs}]");
    assertThat(ENGLISH.read(line)).isEqualTo(body).hasSameHashCodeAs(body).hasToString(line);
    assertThat(Body.parse(line)).isEqualTo(body);
  }

  @Property(seed = "2", tries = 1500)
  void messagesReadBackWhateverTheNames(@ForAll("awkwardMessages") Message message) {
    assertThat(Message.parse(message.toString())).isEqualTo(message);
    assertThat(Body.parse(message.body().toString())).isEqualTo(message.body());
  }

  @Property(seed = "3", tries = 300)
  void caseAndSpacingDoNotCount(@ForAll("bodies") Body body) {
    String line = body.toString();
    if (!line.contains("\"")) {
      assertThat(ENGLISH.read(line.toUpperCase(Locale.ROOT).replace(" ", " \r\n\t")))
          .isEqualTo(body);
    }
  }

  @Property(seed = "4", tries = 2000)
  @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
  void aBodyReadsBackFromDaideOrIsReported(@ForAll("bodies") Body body) {
    OptionalInt level = DAIDE.levelOf(body);
    Statistics.collect(level.isPresent());
    Statistics.coverage(c -> c.check(true).count(n -> n > 100));
    if (level.isEmpty()) {
      assertThatThrownBy(() -> DAIDE.write(body)).isInstanceOf(NoDaideFormException.class);
      return;
    }
    Daide exact = DAIDE.withLevel(level.getAsInt());
    assertThat(exact.read(exact.write(body))).isEqualTo(body);
    assertThatThrownBy(() -> DAIDE.withLevel(level.getAsInt() - 1).write(body))
        .isInstanceOf(NoDaideFormException.class);
  }

  @Property(seed = "5", tries = 2000)
  void allPressIsReadAndSurvivesBothForms(@ForAll("press") String press) {
    Body body = DAIDE.read(press);
    assertThat(DAIDE.read(DAIDE.write(body))).isEqualTo(body);
    assertThat(ENGLISH.read(body.toString())).isEqualTo(body);
  }

  @Property(seed = "6", tries = 1500)
  void damagedEnglishIsReadOrRefused(@ForAll("bodies") Body body, @ForAll long seed) {
    String text = damage(body.toString(), new Random(seed));
    readsOrRefuses(text, ENGLISH::read);
    readsOrRefuses(text, Body::parse);
    assertThat(ENGLISH.complete(text)).allMatch(c -> c.start() <= text.length());
  }

  @Property(seed = "7", tries = 1500)
  void damagedPressIsReadOrRefused(@ForAll("press") String press, @ForAll long seed) {
    readsOrRefuses(damage(press, new Random(seed)), DAIDE::read);
  }

  @Property(seed = "8", tries = 500)
  void anyTextIsReadOrRefused(@ForAll String text) {
    readsOrRefuses(text, ENGLISH::read);
    readsOrRefuses(text, DAIDE::read);
  }

  @Property(seed = "9", tries = 100)
  void followingCompletionsNeverLeadsAstray(@ForAll long seed) {
    Random random = new Random(seed);
    String typed = "";
    for (int step = 0; step < 15; step++) {
      List<English.Completion> next = ENGLISH.complete(typed);
      if (next.isEmpty()) {
        return;
      }
      typed = next.get(random.nextInt(next.size())).applyTo(typed) + " ";
      try {
        ENGLISH.read(typed);
      } catch (LanguageException e) {
        assertThat(e.expected().isEmpty() || e.offset() == typed.length()).as(typed).isTrue();
      }
    }
  }

  @Property(seed = "10", tries = 600)
  void anyTermCanBeCheckedAdaptedAndJudged(@ForAll long seed) {
    Random random = new Random(seed);
    RandomTrees trees = seed % 3 == 0 ? RandomTrees.awkward(random) : RandomTrees.standard(random);
    Term term = trees.term(3);
    Position start = BOARD.start();
    List<Order> orders =
        start.units().stream()
            .map(start::legalOrders)
            .map(legal -> legal.get(random.nextInt(legal.size())))
            .toList();
    Verdict verdict = term.judge(start, orders);
    assertThat(verdict.brokenBy().isEmpty()).isEqualTo(verdict.status() != Verdict.Status.BROKEN);
    assertThat(verdict.keptBy()).noneMatch(verdict.brokenBy()::contains);
    Body body = Body.suggest(term);
    assertThat(body.problems(start)).containsAll(body.problems(BOARD));
    assertThat(Daide.adapt(body, start)).isInstanceOf(Body.Suggestion.class);
    assertThat(Term.parse(term.toString())).isEqualTo(term);
  }

  private static void readsOrRefuses(String text, Function<String, Body> reader) {
    Body body;
    try {
      body = reader.apply(text);
    } catch (LanguageException e) {
      assertThat(e.offset()).isBetween(0, text.length());
      assertThat(e.getMessage()).doesNotContainPattern("\\p{Cc}");
      return;
    }
    assertThat(Body.parse(body.toString())).isEqualTo(body);
  }

  private static String damage(String text, Random random) {
    List<String> words = Arrays.asList(text.split("(?=[ ()])", -1));
    for (int i = random.nextInt(3); i >= 0; i--) {
      String other = random.nextInt(3) == 0 ? "" : words.get(random.nextInt(words.size()));
      words.set(random.nextInt(words.size()), other);
    }
    String damaged = String.join("", words);
    return random.nextInt(4) > 0 ? damaged : damaged.substring(0, damaged.length() / 2);
  }
}
