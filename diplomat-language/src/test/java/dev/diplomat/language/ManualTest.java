package dev.diplomat.language;

import static dev.diplomat.language.Terms.allOf;
import static dev.diplomat.language.Terms.attack;
import static dev.diplomat.language.Terms.cooperation;
import static dev.diplomat.language.Terms.keepOut;
import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds docs/language.md to what the code does. */
class ManualTest {
  private static final Pattern ROW =
      Pattern.compile("\\| [^|]+ \\| `([^`]+)` \\| (?:-|`(.+)`) \\|");

  private final Board board = Board.standard();
  private final Position position = board.start();
  private final English english = English.of(board);
  private final Daide daide = Daide.of(board);

  private static String manual() throws IOException {
    return Files.readString(Path.of("../docs/language.md"));
  }

  @Test
  void everyExampleTranslatesAsShownAndEveryKindHasOne() throws IOException {
    Set<Class<?>> shown = new HashSet<>();
    for (Matcher row = ROW.matcher(manual()); row.find(); ) {
      String text = row.group(1);
      boolean sentence = text.startsWith("I ") || text.startsWith("In ");
      Object tree = sentence ? english.read(text) : english.readTerm(text);
      assertThat(tree).hasToString(text);
      shown.add(tree.getClass());
      Body body = tree instanceof Term term ? Body.suggest(term) : (Body) tree;
      if (row.group(2) == null) {
        assertThat(daide.levelOf(body)).as(text).isEmpty();
      } else {
        String press = sentence ? row.group(2) : "PRP (" + row.group(2) + ")";
        assertThat(daide.write(body)).isEqualTo(press);
        assertThat(daide.read(press)).isEqualTo(body);
      }
    }
    assertThat(shown)
        .containsAll(Stream.of(Term.class.getClasses()).filter(Class::isRecord).toList())
        .containsAll(List.of(Body.class.getPermittedSubclasses()));
  }

  @Test
  void theErrorIsAsShown() throws IOException {
    Throwable error = catchThrowable(() -> english.read("I suggest that France will invade BEL"));
    assertThat(manual().lines()).contains(error.getMessage());
  }

  @Test
  void theCodeDoesWhatItsCommentsSay() {
    Term deal =
        allOf(
            cooperation(RUSSIA, TURKEY, AUSTRIA),
            keepOut(List.of(RUSSIA, TURKEY), Province.of("BLA")),
            attack(TURKEY, Province.of("BUL")));
    Message offer = new Message(1, RUSSIA, TURKEY, Body.suggest(deal));
    Body reply = Body.yes(offer).withStrength(Strength.STRONG);

    Body typed = English.of(board).read("i suggest that italy will not enter the Ionian Sea");
    String press = Daide.of(board).write(typed); // PRP (DMZ (ITA) (ION))

    Verdict verdict = deal.judge(position, List.of(position.parseOrder("F SEV - BLA")));
    Set<Power> culprits = verdict.brokenBy(); // Russia entered BLA, and Turkey did not attack BUL

    assertThat(reply).hasToString("In answer to message # 1: Yes, absolutely.");
    assertThat(press).isEqualTo("PRP (DMZ (ITA) (ION))");
    assertThat(culprits).containsExactly(RUSSIA, TURKEY);
  }
}
