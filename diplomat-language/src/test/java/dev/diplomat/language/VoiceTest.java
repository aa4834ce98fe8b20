package dev.diplomat.language;

import static dev.diplomat.language.TalkScenes.FRANCE_TO_ENGLAND;
import static dev.diplomat.language.TalkScenes.formal;
import static dev.diplomat.language.TalkScenes.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VoiceTest {
  private static final Body ZONE = formal("I suggest England and France will not enter ENG");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I suggest England and France will not enter ENG until Fall 1902 and England will help France to attack BEL in Fall 1902",
        "I suggest a Cooperation Agreement between England and France against Germany; The Terms: - England will order F NTH S France's A PIC - BEL, - France will order A PIC - BEL, - France will order A BUR - MUN -",
        "I suggest a Non-Aggression Agreement between England and France",
        "I suggest an Information Exchange between England and France until Fall 1904",
        "I suggest England will attack ENG and France will attack ENG",
        "I suggest a division of centres giving NWY and DEN to England, BEL to France, SWE to Russia",
        "I suggest if England will help France to attack BEL then France will help England to attack HOL in Fall 1902",
        "I suggest if England will attack ENG then France will move against England otherwise France will not enter ENG",
        "I suggest a Cooperation Agreement between England, France and Russia against Germany; The Terms: - Russia will attack DEN from SWE, - England will help Russia to attack DEN -",
        "I suggest England will order F NTH C France's A PIC - HOL in Fall 1902 and France will order F MAO - SPA/SC and England will order F LON H",
        "I suggest England will order A YOR - BEL VIA NTH and England will order F NTH C A YOR - BEL and France will order A PIC S England's A YOR - BEL",
        "I suggest England will not attack BEL and France will not move against England and England will not order F LON B",
        "I suggest France will order A BUR S A PIC and France will defend BRE and England will help France to defend BEL in Fall 1902",
        "I suggest a draw",
        "I suggest a draw between England, France and Italy",
        "I suggest England will attack BEL or England will attack HEL",
        "I suggest (an end to (England will not enter ENG)) and England will not enter IRI",
        "I tentatively suggest England will move against Germany any time",
        "I insist England will not enter ENG",
        "I cancel a Non-Aggression Agreement between England and France",
        "I think Germany intends that Germany will move against England any time",
        "I would like to tell you Germany said to France (I suggest a Cooperation Agreement between France and Germany against England.)",
        "I would like to tell you Germany said to France (I would like to tell you Germany will attack NTH.)",
        "I think Germany and Russia are friends",
        "I assure you Germany is disloyal",
        "I would like to tell you Germany and Italy are enemies",
        "I would like to tell you France will attack BEL",
        "I think Russia will win alone",
        "I would like to know whether England will attack BEL",
        "I would like to know whether England and Germany are friends",
        "I would like to know whether England intends that England will move against France any time",
        "I would like to know whether there is a Cooperation Agreement between England and Germany",
        "I would like to know how England will help France",
        "I would like to know why England will attack BEL",
        "In answer to (I suggest England and France will not enter ENG): Yes",
        "In answer to (I suggest England and France will not enter ENG): No. But I would like to suggest to you England will attack ENG and France will attack ENG",
        "In answer to (I suggest France will help England to attack BEL and England will not enter ENG): Yes, absolutely",
        "In answer to (I suggest France will help England to attack BEL): No, probably not",
        "In answer to (I suggest France will help England to attack BEL): Yes. But I would like to suggest to you England will not enter ENG",
        "In answer to (I would like to know whether France will attack ENG): No",
        "In answer to (I would like to know whether France and Germany are friends): Yes, probably",
        "In answer to (I would like to know whether France and Germany are friends): No",
      })
  void saysEachKindOfDealInWordsThatReadBack(String text) {
    Body body = formal(text);
    for (Voice.Tone tone : Voice.Tone.values()) {
      String words =
          Voice.standard(tone, 7)
              .say(body, "it keeps Germany out. I'd lose Brest!", FRANCE_TO_ENGLAND);
      assertThat(words)
          .contains("it keeps Germany out; I'd lose Brest.")
          .doesNotContainPattern("[A-Z]{4}|ENG|BEL");
      assertThat(read(words, FRANCE_TO_ENGLAND)).as(words).containsExactly(body);
    }
  }

  @Test
  void theWordsVaryWithTheSeedAndTheToneAlone() {
    assertThat(sayings(Voice.Tone.WARM))
        .isEqualTo(sayings(Voice.Tone.WARM))
        .hasSizeGreaterThan(5)
        .doesNotContainAnyElementsOf(sayings(Voice.Tone.BLUNT));
  }

  private static List<String> sayings(Voice.Tone tone) {
    return LongStream.range(0, 20)
        .mapToObj(seed -> Voice.standard(tone, seed).say(ZONE, FRANCE_TO_ENGLAND))
        .distinct()
        .toList();
  }

  @Test
  void aDrawPutToSeveralIsEverybodys() {
    assertThat(Voice.standard().say(Body.suggest(Terms.draw()), FRANCE_TO_ENGLAND.withGroup(true)))
        .contains("draw")
        .doesNotContain("England");
  }

  @Test
  void aLetterToSeveralNamesItsReader() {
    assertThat(
            Voice.standard()
                .say(
                    formal("I suggest England will attack BEL"), FRANCE_TO_ENGLAND.withGroup(true)))
        .contains("England")
        .doesNotContain("you");
  }

  @Test
  void anAnswerByNumberSaysBackWhatItAccepts() {
    Message offer = new Message(4, Power.ENGLAND, Power.FRANCE, ZONE);
    TalkContext context =
        FRANCE_TO_ENGLAND.withEarlier(List.of(Remark.of(Phase.spring(1902), offer)));
    assertThat(Voice.standard().say(Body.yes(offer), context)).contains("English Channel");
  }
}
