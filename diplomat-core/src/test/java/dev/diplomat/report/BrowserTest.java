package dev.diplomat.report;

import static dev.diplomat.report.SampleGames.MARKUP;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.player.GameResult;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads the replay page as a person would, in headless Chromium. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BrowserTest {
  @TempDir static Path folder;
  private static Chromium browser;

  private Path file;

  @BeforeAll
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  static void startChromium() throws IOException {
    browser = new Chromium(folder.resolve("profile"));
  }

  @AfterAll
  static void quitChromium() throws Exception {
    if (browser != null) {
      browser.quit();
    }
  }

  @AfterEach
  void thePageRaisedNoErrorAndAskedForNothingButItself() {
    assertThat(browser.complaints()).isEmpty();
    assertThat(browser.requests())
        .isNotEmpty()
        .allMatch(url -> url.startsWith(file.toUri().toString()) || url.startsWith("data:"));
  }

  @Test
  void keysSliderAndChartStepThroughThePhases() throws Exception {
    open(ReplayPage.of(SampleGames.stab()), "", 1400);
    assertThat(phase()).isEqualTo("Spring 1901");
    assertThat(browser.texts("#map .pieces > g > title"))
        .hasSize(22)
        .contains("Germany: A MUN (Munich)");

    browser.press("ArrowRight");
    assertThat(phase()).isEqualTo("Fall 1901");
    assertThat(browser.texts("#map .pieces > g > title")).contains("Germany: A BUR (Burgundy)");

    browser.click("#slider", 0.98);
    assertThat(phase()).isEqualTo("Winter 1901");
    assertThat(browser.texts("#powers b")).containsExactly("3", "3", "3", "4", "3", "4", "3");
    assertThat(browser.texts("#chart [data-power]")).hasSize(7);

    browser.click("#chart", 0.5);
    assertThat(phase()).isEqualTo("Fall 1901");
    browser.press("Home");
    browser.press("ArrowLeft");
    assertThat(phase()).isEqualTo("Spring 1901");
  }

  @Test
  void ordersHaveTheirOutcomesInWords() throws Exception {
    open(ReplayPage.of(SampleGames.stab()), "", 1400);
    assertThat(browser.texts(".order")).hasSize(22).contains("✓A MUN - BURmoved to Burgundy");
    assertThat(browser.texts(".order.ungiven")).hasSize(18).contains("A PARno order given; held");
    assertThat(browser.texts(".order.failed"))
        .hasSize(2)
        .allMatch(text -> text.contains("bounced with"));

    browser.click("#powers button:nth-child(3)", 0.5);
    assertThat(browser.texts(".order")).hasSize(3);
    assertThat(browser.texts("#map .orders > g:not(.dim)"))
        .containsExactly(
            "F BRE - ENG failed: bounced with F LON - ENG, 1 unit against 1 (supporters included)",
            "A MAR - SPA");

    browser.press("ArrowRight");
    assertThat(browser.texts(".lines li")).contains("Germany takes Marseilles from France");
  }

  @Test
  void aConversationMarksItsPromises() throws Exception {
    open(ReplayPage.of(SampleGames.stab()), "#F1901M/messages", 1400);
    assertThat(browser.texts(".bubble p")).containsExactly("Only passing through");

    browser.click("[aria-label='Germany to France']", 0.5);
    assertThat(browser.texts(".bubble p")).hasSize(3);
    assertThat(browser.texts(".verdict"))
        .containsExactly(
            "✓ keptby France through Fall 1901",
            "✗ brokenby Germany in Fall 1901, with A BUR - MAR");

    browser.press("3");
    assertThat(browser.texts(".promise:has(.stamp.good) b"))
        .containsExactly("France", "Russia and Turkey");
    assertThat(browser.texts(".promise:has(.stamp.bad)"))
        .singleElement()
        .asString()
        .contains("Germany to France");
  }

  @Test
  void everyAcceptedSuggestionShowsItsFateEvenInFreeText() throws Exception {
    open(ReplayPage.of(SampleGames.haggling()), "#S1901M/messages", 1400);

    assertThat(browser.texts(".verdict .stamp"))
        .containsExactly(
            "✓ kept",
            "✓ kept",
            "✓ kept",
            "✓ kept",
            "✗ broken",
            "✓ kept",
            "called off",
            "no deal",
            "not tested");
    assertThat(browser.texts(".bubble:has(.stamp.bad) .words"))
        .singleElement()
        .asString()
        .startsWith("DMZ Burgundy?Read as")
        .contains("will not enter BUR");
  }

  @Test
  void backUndoesFiltersWhileTheArrowKeysStep() throws Exception {
    open(ReplayPage.of(SampleGames.stab()), "", 1400);
    browser.click("#powers button:nth-child(3)", 0.5);
    browser.press("ArrowRight");
    browser.press("2");
    browser.click("[aria-label='Russia to Turkey']", 0.5);
    browser.press("ArrowRight");
    assertThat(browser.texts(".focus")).isEmpty();
    assertThat(browser.texts(".bubble")).hasSize(2);

    browser.evaluate("history.back()");
    browser.await("document.querySelector('.focus') !== null");
    assertThat(phase()).isEqualTo("Fall 1901");
    assertThat(browser.texts(".bubble p")).containsExactly("Only passing through");

    browser.evaluate("history.go(-2)");
    browser.await("document.querySelectorAll('.order').length === 22");
    assertThat(phase()).isEqualTo("Spring 1901");
  }

  @ParameterizedTest
  @CsvSource({"1280,600,false", "960,950,false", "932,430,true", "390,844,true"})
  void noControlIsCoveredAndASmallMapOpensEnlarged(int width, int height, boolean enlarged)
      throws Exception {
    open(ReplayPage.of(SampleGames.stab()), "", width, height);

    assertThat(
            browser.evaluate(
                """
            [...document.querySelectorAll('#controls > :not(h2), #scale button')].filter(control => {
              const {left, right, top, bottom} = control.getBoundingClientRect();
              return [left + 3, right - 3].some(x => !control.contains(document.elementFromPoint(x, (top + bottom) / 2)));
            }).map(control => control.id)
            """))
        .isEmpty();
    assertThat(browser.texts("#map.zoomed")).hasSize(enlarged ? 1 : 0);
    browser.click("#zoom", 0.5);
    assertThat(browser.texts("#map.zoomed")).hasSize(enlarged ? 0 : 1);
    assertThat(
            browser.evaluate(
                """
            [...document.querySelectorAll('[data-label] circle')].map((label, power) => Math.abs(label.cy.baseVal.value
                - [...document.querySelector(`polyline[data-power="${power}"]`).points].at(-1).y))
            """))
        .hasSize(7)
        .allMatch(gap -> gap.asDouble() < 3);
  }

  @Test
  void aLateAnswerQuotesWhatItAnswers() throws Exception {
    Message question = new Message(1, FRANCE, ITALY, Body.text("Piedmont?"));
    Message aside = new Message(2, FRANCE, ITALY, Body.text("Well?"));
    Message answer = new Message(3, ITALY, FRANCE, Body.no(question));
    GameRecord.Builder game = GameRecord.builder(Board.standard().start());
    open(
        ReplayPage.of(game.messages(List.of(question, aside, answer)).build()), "#/messages", 1400);

    assertThat(browser.texts(".bubble.reply blockquote")).containsExactly("Piedmont?");
  }

  @Test
  void mindsShowFriendsTrustAndReasons() throws Exception {
    open(ReplayPage.of(SampleGames.stab()), "#S1901M/minds", 1400);

    assertThat(browser.texts(".card p"))
        .containsExactly("Friends: England", "Enemies: France, Russia");
    assertThat(browser.texts(".grid td")).contains("82 ♥", "25 ✗");
    assertThat(browser.texts(".lines li"))
        .containsExactly("Burgundy is open", "Paris comes next", "nobody at all");
  }

  @Test
  void markupInAGameIsShownAsText() throws Exception {
    open(ReplayPage.of(SampleGames.hostile()), "", 1400);
    for (String tab : List.of("1", "2", "4")) {
      browser.press(tab);
      assertThat(browser.texts("#panel")).singleElement().asString().contains(MARKUP);
      assertThat(browser.texts("img")).isEmpty();
    }
    browser.press("End");

    assertThat(browser.texts("#map .pieces title"))
        .containsExactly("France: A ONE (" + MARKUP + ")");
    assertThat(browser.texts("#summary")).singleElement().asString().endsWith(MARKUP);
  }

  @Test
  void aNarrowWindowNeedsNoSidewaysScrolling() throws Exception {
    open(ReplayPage.of(SampleGames.stab()), "", 360);
    for (String key : List.of("1", "2", "3", "4", "z")) {
      browser.press(key);
      assertThat(browser.evaluate("document.documentElement.scrollWidth").asInt())
          .isLessThanOrEqualTo(360);
    }
  }

  @Test
  void aLongGameIsUnpackedAndShownToItsEnd() throws Exception {
    GameRecord game = SampleGames.aimless(1930);
    GameResult draw = GameResult.stalemate(game.position());
    open(ReplayPage.of(game.toBuilder().ended(draw).build()), "#F1929M", 1400);
    assertThat(Files.readString(file)).doesNotContain("The die showed");
    assertThat(phase()).isEqualTo("Fall 1929");

    browser.press("4");
    assertThat(browser.texts(".lines li"))
        .isNotEmpty()
        .allMatch(text -> text.startsWith("The die showed"));
    browser.press("End");
    browser.press("1");
    assertThat(browser.texts(".lines li")).containsExactly(draw.toString());
  }

  @Test
  void aLivePageFollowsTheGame() throws Exception {
    GameRecord opening = GameRecord.builder(Board.standard().start()).build();
    List<Order> orders = List.of(opening.position().parseOrder("A PAR - BUR"));
    open(
        ReplayPage.of(opening).refreshingEvery(Duration.ofSeconds(1)).withPlannedOrders(orders),
        "",
        1400);
    assertThat(browser.texts("#map .orders title")).containsExactly("A PAR - BUR");

    GameRecord game = SampleGames.stab();
    ReplayPage.of(game).seenBy(FRANCE).refreshingEvery(Duration.ofSeconds(60)).write(file);
    browser.await("document.querySelector('#phase')?.textContent === 'Winter 1901'");
    assertThat(browser.texts(".lines li")).contains("Germany may build 1");
  }

  private void open(ReplayPage page, String view, int width) throws Exception {
    open(page, view, width, 900);
  }

  private void open(ReplayPage page, String view, int width, int height) throws Exception {
    file = Files.createTempFile(folder, "game", ".html");
    page.write(file);
    browser.open(file.toUri() + view, width, height);
  }

  private static String phase() throws IOException {
    return browser.texts("#phase").get(0);
  }
}
