package dev.diplomat.language;

import static dev.diplomat.language.TalkScenes.FRANCE_TO_ENGLAND;
import static dev.diplomat.language.TalkScenes.SPRING_1902;
import static dev.diplomat.language.TalkScenes.formal;
import static dev.diplomat.language.TalkScenes.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InterpreterTest {
  static List<Arguments> texts() throws IOException {
    List<Arguments> texts = new ArrayList<>();
    String earlier = "";
    for (String line :
        Resources.readLines(Resources.getResource(InterpreterTest.class, "free-text.txt"), UTF_8)) {
      if (line.startsWith("< ")) {
        earlier = line.substring(2);
      } else if (!line.startsWith("#")) {
        List<String> halves = Splitter.on(" => ").splitToList(line);
        texts.add(Arguments.of(halves.get(0), earlier, halves.size() > 1 ? halves.get(1) : ""));
      }
    }
    return texts;
  }

  @ParameterizedTest
  @MethodSource("texts")
  void readsWhatPeopleWrite(String text, String earlier, String meant) {
    TalkContext context = FRANCE_TO_ENGLAND;
    String formal = meant.replace("OPEN", Body.askHow(new Term.Text(text)).toString());
    if (!earlier.isEmpty()) {
      String answer = "In answer to (" + read(earlier, context.reversed()).get(0) + "): ";
      formal = formal.replace("YES", answer + "Yes").replace("NO", answer + "No");
      context =
          context.withEarlier(List.of(Remark.of(Power.ENGLAND, SPRING_1902.phase(), earlier)));
    }
    assertThat(read(text, context))
        .isEqualTo(
            Splitter.on(" | ")
                .omitEmptyStrings()
                .splitToStream(formal)
                .map(TalkScenes::formal)
                .toList());
  }

  @Test
  void anAmbiguousNameMeansThePlaceWithinReach() {
    TalkContext italy = TalkContext.of(SPRING_1902, Power.ITALY, Power.AUSTRIA);
    assertThat(read("nap - tyr, ven - tyr", italy))
        .containsExactly(
            formal("I declare Italy will order F NAP - TYS and Italy will order A VEN - TYR"));
  }

  @Test
  void readsTheNamesOfAnyBoard() {
    Power gondor = Power.of("GONDOR");
    Power rohan = Power.of("ROHAN");
    Position position =
        Board.builder("marches")
            .province("MIN", "Minas Tirith", Terrain.LAND)
            .province("EDO", "Edoras", Terrain.LAND)
            .province("AND", "Anórien Vale", Terrain.LAND)
            .armyBorder("MIN", "AND")
            .armyBorder("EDO", "AND")
            .center("MIN")
            .center("EDO")
            .center("AND")
            .power(gondor, "MIN")
            .power(rohan, "EDO")
            .unit(Unit.army(gondor, "MIN"))
            .unit(Unit.army(rohan, "EDO"))
            .build()
            .start();
    TalkContext context = TalkContext.of(position, gondor, rohan);
    Body zone = Body.suggest(Terms.keepOut(List.of(gondor, rohan), Province.of("AND")));

    assertThat(read("dmz anorien vale?", context)).containsExactly(zone);
    assertThat(read("Let's keep AND empty", context)).containsExactly(zone);
    assertThat(read("dmz the channel?", context)).isEmpty();
    assertThat(read(Voice.standard().say(zone, context), context)).containsExactly(zone);
  }

  @Test
  void textOverTheLimitGivesNothing() {
    String offer = "dmz the channel?";
    String longest = offer + " ".repeat(Interpreter.MAX_LENGTH - offer.length());
    assertThat(read(longest, FRANCE_TO_ENGLAND)).hasSize(1);
    assertThat(read(longest + " ", FRANCE_TO_ENGLAND)).isEmpty();
  }
}
