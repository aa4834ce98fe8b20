package dev.diplomat.language;

import static dev.diplomat.language.Terms.allOf;
import static dev.diplomat.language.Terms.attack;
import static dev.diplomat.language.Terms.cooperation;
import static dev.diplomat.language.Terms.keepOut;
import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishTest {
  private static final String FIRST_EXAMPLE =
      """
      <MESSAGE 1 FROM Russia TO Turkey> :

      I would like to suggest to you a Cooperation Agreement between Russia and Turkey against \
      Austria from now on; The Terms:

      - Russia and Turkey will not enter BLA any time,
      - Russia and Turkey will not enter ALB any time,
      - Russia will attack RUM from the coast of SEV now,
      - Turkey will attack SER now -

      END OF MESSAGE.""";
  private static final String SECOND_EXAMPLE =
      """
      <MESSAGE 6 FROM Turkey TO Russia> :

      In answer to message # 31: Yes, absolutely.

      END OF MESSAGE.""";

  private static final Board BOARD = Board.standard();
  private static final English ENGLISH = English.of(BOARD);

  @Test
  void thePapersSuggestionReadsAndPrints() {
    Term deal =
        allOf(
            cooperation(RUSSIA, TURKEY, AUSTRIA),
            keepOut(List.of(RUSSIA, TURKEY), Province.of("BLA")),
            keepOut(List.of(RUSSIA, TURKEY), Province.of("ALB")),
            attack(RUSSIA, Province.of("RUM")).fromCoastOf(Province.of("SEV")),
            attack(TURKEY, Province.of("SER")));
    Message message = new Message(1, RUSSIA, TURKEY, Body.suggest(deal));
    assertThat(ENGLISH.readMessage(FIRST_EXAMPLE)).isEqualTo(message).hasToString(FIRST_EXAMPLE);
    assertThat(ENGLISH.read(FIRST_EXAMPLE)).isEqualTo(message.body());
    assertThat(ENGLISH.readMessage("\ufeff" + FIRST_EXAMPLE.replace("\n- ", "\r\n\u2022\u00a0")))
        .isEqualTo(message);
  }

  @Test
  void anAgreementWithoutPartiesAsksForThem() {
    for (String text : List.of("I propose peace", "I suggest an alliance against Germany")) {
      assertThat(catchThrowableOfType(LanguageException.class, () -> ENGLISH.read(text)).expected())
          .containsExactly("\"between\"");
    }
  }

  @Test
  void thePapersAnswerReadsAndPrints() {
    Body yes = new Body.Answer(new Body.Numbered(31), true, Strength.STRONG, Optional.empty());
    assertThat(ENGLISH.readMessage(SECOND_EXAMPLE))
        .isEqualTo(new Message(6, TURKEY, RUSSIA, yes))
        .hasToString(SECOND_EXAMPLE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          fra will keep out of the english channel | France will not enter ENG any time
          ENG will not enter ENG, ECH, and Mid Atlantic Ocean from now on | England will not enter ENG and MAO any time
          Russia will defend St. Petersburg until autumn 1903 | Russia will defend STP until Fall 1903
          Russia will defend stpetersburg in f1903r | Russia will defend STP in Fall 1903 retreats
          France will attack SPA in Spring 1902 | France will attack SPA in Spring 1902
          France will attack M\u00fcnich from Burgundy | France will attack MUN from BUR now
          Italy will attack Austria at any time | Italy will move against Austria any time
          peace between Italy,Austria | there is a Non-Aggression Agreement between Italy and Austria from now on
          France will order army Paris to Burgundy | France will order A PAR - BUR now
          France will order F MAO -> Spain (nc) | France will order F MAO - SPA/NC now
          Italy will order A Ven supports Austrian F Tri | Italy will order A VEN S Austria's F TRI now
          England will order A Lon-Bel via convoy | England will order A LON - BEL VIA now
          Italy will defend VEN and Italy will defend ROM | Italy will defend VEN now and Italy will defend ROM now
          France will attack Mu\u0308nich | France will attack MUN now
          France will not enter BUR, and Italy will defend VEN | France will not enter BUR any time and Italy will defend VEN now
          peace between Italy and Austria and Italy is loyal | there is a Non-Aggression Agreement between Italy and Austria from now on and Italy is loyal
          if Italy is loyal, then a draw | if Italy is loyal then there is a draw
          """)
  void readsWhatPeopleType(String typed, String printed) {
    assertThat(ENGLISH.readTerm(typed)).hasToString(printed);
  }

  @Test
  void knowsEveryNameOfEveryProvince() {
    for (Province province : BOARD.provinces()) {
      for (String name : BOARD.names(province)) {
        if (BOARD.findProvince(name).isPresent()) {
          assertThat(ENGLISH.readTerm("Turkey will attack " + name + " now"))
              .isEqualTo(attack(TURKEY, BOARD.findProvince(name).get()));
        }
      }
    }
  }

  @Test
  void takesAHostsNamesAndNeverGuessesBetweenTwo() {
    Province sea = Province.of("NTH");
    Board board =
        BOARD.toBuilder()
            .alias(sea, "Nordsee")
            .alias(sea, "Up There")
            .alias(Province.of("NWG"), "Up There")
            .alias(TURKEY, "Ottoman Empire")
            .build();
    English english = English.of(board);
    assertThat(english.readTerm("Ottoman Empire will attack Nordsee"))
        .isEqualTo(attack(TURKEY, sea));
    assertThatThrownBy(() -> english.readTerm("Turkey will attack up there"))
        .hasMessage("line 1, column 20: this name could mean NTH or NWG");
  }

  @Test
  void aPositionSaysWhoseUnitIsSupported() {
    String text = "Germany will order A MUN S A VEN - TYR";
    assertThat(English.of(BOARD.start()).readTerm(text).toString()).contains("Italy's A VEN");
    assertThat(ENGLISH.readTerm(text).toString()).contains("Germany's A VEN");
  }

  @Test
  void anErrorGivesLineColumnAndWhatCouldCome() {
    String text = FIRST_EXAMPLE.replace("attack SER", "attack Mars2").replace("\n", "\r\n");
    LanguageException error =
        catchThrowableOfType(LanguageException.class, () -> ENGLISH.readMessage(text));
    assertThat(List.of(error.line(), error.column())).containsExactly(8, 22);
    assertThat(error.expected()).containsExactly("a province", "a power");
    assertThat(error).hasMessageContaining("found \"Mars2\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          I suggest peace between France and France | at least 2 powers
          I suggest a draw and Italy is loyal or Italy is daring | put brackets
          I think Italy will defend VEN from Fall 1903 until Spring 1902 | runs backwards
          I think Italy will defend VEN in Spring 99999999 | year 99999999
          In answer to message # 99999999999: Yes. | a message's number
          I would like to tell you the words "oops | never closed
          I would like to tell you the words "\\x" | after a backslash
          I suggest a draw. Thanks | found "Thanks"
          """)
  void explainsWhatIsWrong(String text, String explanation) {
    assertThatThrownBy(() -> ENGLISH.read(text))
        .isInstanceOf(LanguageException.class)
        .hasMessageContaining(explanation);
  }

  @Test
  void completesPhrasesAndNames() {
    assertThat(completed("I suggest that France will att"))
        .containsExactly("I suggest that France will attack");
    assertThat(completed("i would like to s")).containsExactly("I would like to suggest to you");
    assertThat(completed("I think Tu")).containsExactly("I think Turkey");
    assertThat(completed("I think Italy will defend north s"))
        .containsExactly("I think Italy will defend North Sea");
    assertThat(completed("I think Italy is")).contains("I think Italy is loyal");
    assertThat(completed("I think Italy will defend VEN until "))
        .extracting(text -> text.substring(text.lastIndexOf(' ') + 1))
        .containsExactly("Spring", "Fall", "Winter");
    assertThat(completed("")).contains("In answer to", "I cancel");
    assertThat(completed("Hello there ")).isEmpty();
  }

  private static List<String> completed(String typed) {
    return ENGLISH.complete(typed).stream().map(c -> c.applyTo(typed)).toList();
  }
}
