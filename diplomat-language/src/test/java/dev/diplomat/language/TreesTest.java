package dev.diplomat.language;

import static dev.diplomat.language.Terms.allOf;
import static dev.diplomat.language.Terms.anyOf;
import static dev.diplomat.language.Terms.draw;
import static dev.diplomat.language.Terms.keepOut;
import static dev.diplomat.language.Terms.nonAggression;
import static dev.diplomat.language.Terms.not;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreesTest {
  private static final Board BOARD = Board.standard();

  private final Term peace = nonAggression(FRANCE, ENGLAND);
  private final Term zone = keepOut(ITALY, Province.of("PIE"));

  @Test
  void treesAreEqualByMeaning() {
    assertThat(peace).isEqualTo(nonAggression(ENGLAND, FRANCE));
    assertThat(allOf(peace, allOf(zone, draw(), peace)))
        .isEqualTo(draw().and(zone).and(peace))
        .hasSameHashCodeAs(draw().and(zone).and(peace))
        .isNotEqualTo(anyOf(peace, zone, draw()));
    assertThat(allOf(peace, peace)).isEqualTo(peace);
    assertThat(zone.during(Time.ANY_TIME)).isEqualTo(zone).isNotEqualTo(zone.during(Time.NOW));
  }

  @Test
  void aSetWithoutAnOrderPrintsTheSameInEveryRun() {
    assertThat(new Term.Draw(Set.copyOf(BOARD.powers())))
        .hasToString(
            "there is a draw between Austria, England, France, Germany, Italy, Russia and Turkey");
  }

  @Test
  void anAnswerKnowsItsMessage() {
    Message offer = new Message(3, FRANCE, ENGLAND, Body.suggest(peace));
    Message other = new Message(4, FRANCE, ENGLAND, Body.suggest(zone));
    for (Body.Answer answer : List.of(Body.no(offer), Body.yes(offer.body()))) {
      assertThat(answer.answers(offer)).isTrue();
      assertThat(answer.answers(other)).isFalse();
    }
  }

  @Test
  void aForeignTermIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Body.suggest(new Term() {}))
        .withMessageContaining("no term of the language");
  }

  @Test
  void theDeepestTreesReadBackAndDeeperOnesCannotBeBuilt() {
    List<UnaryOperator<Term>> wrappers =
        List.of(
            Terms::not,
            Terms::cancel,
            t -> Terms.ifThen(t, zone),
            t -> t instanceof Term.And ? anyOf(t, zone) : allOf(t, zone));
    for (UnaryOperator<Term> wrapper : wrappers) {
      Term term = draw(FRANCE, ITALY);
      for (int depth = 1; depth < Body.MAX_DEPTH; depth++) {
        term = wrapper.apply(term);
      }
      Body deepest = Body.suggest(term);
      assertThat(Body.parse(deepest.toString())).isEqualTo(deepest);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Body.yes(deepest))
          .withMessageContaining("at most 64 deep");
    }
  }

  @Test
  void aTreeCannotGrowVastBySharingItsParts() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> {
              Term term = peace;
              for (int i = 0; i < 30; i++) {
                term = Terms.ifThen(term, not(term));
              }
            })
        .withMessageContaining("64 KiB");
  }

  @Test
  void deepTextIsRefused() {
    for (String link : List.of("(", "it is not true that ", "if ", "Italy said (I think ")) {
      assertThatThrownBy(() -> Body.parse("I think " + link.repeat(3000)))
          .isInstanceOf(LanguageException.class)
          .hasMessageContaining("at most 64 deep");
    }
    assertThatThrownBy(() -> Body.parse("I think " + "an end to ".repeat(64) + "a draw"))
        .isInstanceOf(LanguageException.class)
        .hasMessageContaining("at most 64 deep");
    Daide daide = Daide.of(BOARD);
    String deepest = "PRP (" + "NOT (".repeat(63) + "DRW" + ")".repeat(64);
    assertThat(daide.write(daide.read(deepest))).isEqualTo(deepest);
    assertThatThrownBy(() -> daide.read("YES (" + deepest + ")"))
        .isInstanceOf(LanguageException.class)
        .hasMessageContaining("at most 64 deep");
  }

  @Test
  void sizeIsCountedInBytes() {
    String full = "I suggest a draw" + " ".repeat(Body.MAX_BYTES - 16);
    assertThat(Body.parse(full)).isEqualTo(Body.suggest(draw()));
    assertThatThrownBy(() -> Body.parse(full + " ")).hasMessageContaining("64 KiB");
    assertThatThrownBy(() -> Daide.of(BOARD).read(full + " ")).hasMessageContaining("64 KiB");
    Body wide = Body.text("\u20ac".repeat(Body.MAX_BYTES / 3));
    assertThatThrownBy(() -> Body.parse(wide.toString())).hasMessageContaining("64 KiB");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Message(1, FRANCE, ENGLAND, wide))
        .withMessageContaining("64 KiB");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Narnia will win alone | Narnia is no power of the board standard
          Italy said (I think Italy will defend XYZ now) | XYZ is no province of the board standard
          a division of centres giving BUR to France now | BUR is no supply centre
          a division of centres giving BEL to France, BEL to Italy now | BEL is given to two powers
          an alliance between Italy and France against Italy now | Italy is both party and enemy
          France will order F PAR H now | no fleet can stand in PAR
          France will order F BRE - GAS/NC now | GAS/NC is no coast of the board
          """)
  void whatTheBoardLacksIsListed(String term, String problem) {
    assertThat(Body.suggest(Term.parse(term)).problems(BOARD)).containsExactly(problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          France will order A PAR - MUN now | France cannot order A PAR - MUN
          France will attack MOS now | no unit can do this
          France will attack BUR with a fleet now | no unit can do this
          Italy will help Turkey now | no unit can do this
          France will defend PAR in Fall 1900 | the time has passed
          """)
  void whatThePositionForbidsIsListed(String text, String problem) {
    Body body = Body.suggest(Term.parse(text));
    assertThat(body.problems(BOARD)).isEmpty();
    assertThat(body.problems(BOARD.start())).singleElement().asString().startsWith(problem);
    assertThat(Body.no(body).problems(BOARD.start())).isEmpty();
  }

  @Test
  void whatCanBeDoneHasNoProblems() {
    Body body =
        Body.parse(
            "I suggest France will attack MOS any time and France will defend PAR now and Italy"
                + " will help Austria to defend TRI now and France will order F BRE B now");
    assertThat(body.problems(BOARD.start())).isEmpty();
    Position alone = Position.builder(BOARD).units(FRANCE, "A PAR").build();
    assertThat(Body.suggest(peace).problems(alone)).containsExactly("England is out of the game");
  }
}
