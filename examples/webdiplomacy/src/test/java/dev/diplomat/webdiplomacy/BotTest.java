package dev.diplomat.webdiplomacy;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.diplomat.language.Body;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.DrawVote;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotTest {
  private static final String DIPLOMAT = "diplomat:budget=200";
  private static final String OFFER = "I propose peace between England and France.";
  private static final Duration POLL = Duration.ofSeconds(10);
  private static final int QUIET = 60;

  @TempDir Path folder;
  private MockSite site;
  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  private final PrintStream standardError = System.err;

  @BeforeEach
  void open() throws IOException {
    site = new MockSite(Board.standard().start());
    System.setErr(new PrintStream(log, true, UTF_8));
  }

  @AfterEach
  void close() {
    System.setErr(standardError);
    site.close();
  }

  private Bot bot(Power power, String spec) {
    return bot(power, PlayerFactory.fromSpec(spec));
  }

  private Bot bot(Power power, PlayerFactory player) {
    Site api = new Site(new SiteConnection(site.address(), MockSite.key(power), Duration.ZERO));
    Seat.Settings settings =
        new Seat.Settings(player, Duration.ofSeconds(QUIET), () -> Instant.ofEpochSecond(site.now));
    return new Bot(api, folder, settings, POLL);
  }

  /** A process that starts, polls once and is killed. */
  private Duration runOnce(Power power, String spec) throws IOException {
    try (Bot bot = bot(power, spec)) {
      return bot.poll();
    }
  }

  private Path franceFile() {
    return folder.resolve("game-1-country-2.json");
  }

  @Test
  void theSiteKeepsEveryOrderOfALongGame() throws IOException {
    site.pressType = "NoPress";
    List<Bot> bots = new ArrayList<>();
    Board.standard().powers().forEach(power -> bots.add(bot(power, "random")));

    while (site.game.position.phase().year() < 1908) {
      Position position = site.game.position;
      for (Bot bot : bots) {
        assertThat(bot.poll()).as(log.toString(UTF_8)).isEqualTo(POLL);
      }
      assertThat(site.game.ready)
          .containsAll(position.survivors().stream().filter(position::awaitsOrders).toList());
      site.game.process();
    }

    assertThat(site.game.dropped).isEmpty();
    assertThat(site.requests).doesNotContain("game/sendmessage");
    for (Bot bot : bots) {
      bot.close();
    }
  }

  @Test
  void botsThatAreKilledAfterEachPollRepeatNoLetterAndFallSilent() throws IOException {
    int before;
    do {
      before = site.letters.size();
      for (Power power : List.of(ENGLAND, FRANCE, GERMANY)) {
        runOnce(power, DIPLOMAT);
      }
      assertThat(site.letters).hasSizeLessThan(200);
    } while (site.letters.size() > before);

    assertThat(site.letters).isNotEmpty().doesNotHaveDuplicates();
    for (SiteLetter letter : site.letters) {
      SiteLetter first =
          site.letters.stream()
              .filter(other -> other.from() == letter.from() && other.to() == letter.to())
              .findFirst()
              .orElseThrow();
      assertThat(letter.text().startsWith("I am a bot")).isEqualTo(letter.equals(first));
    }
  }

  @Test
  void aLetterWhoseReceiptWasLostIsNotSentAgain() throws IOException {
    site.write(ENGLAND, FRANCE, OFFER);
    site.answerLost = "game/sendmessage"::equals;
    runOnce(FRANCE, DIPLOMAT);
    assertThat(site.written(FRANCE, ENGLAND)).hasSize(1);

    site.answerLost = route -> false;
    runOnce(FRANCE, DIPLOMAT);

    assertThat(site.letters).doesNotHaveDuplicates();
  }

  @Test
  void aLetterThatNeverArrivedIsSentAfterARestart() throws IOException {
    site.write(ENGLAND, FRANCE, OFFER);
    site.broken = "game/sendmessage"::equals;
    runOnce(FRANCE, DIPLOMAT);
    assertThat(site.written(FRANCE, ENGLAND)).isEmpty();
    assertThat(site.game.orders(FRANCE)).hasSize(3);

    site.broken = route -> false;
    runOnce(FRANCE, DIPLOMAT);

    assertThat(site.written(FRANCE, ENGLAND).get(0)).contains("I am a bot", "[formal] ");
  }

  @Test
  void aSecondLetterOfTheSameSecondIsRead() throws IOException {
    try (Bot france = bot(FRANCE, DIPLOMAT)) {
      site.write(ENGLAND, FRANCE, OFFER);
      france.poll();
      int answers = site.written(FRANCE, GERMANY).size();

      site.write(
          GERMANY, FRANCE, "Ça va? <b>&</b>\n[formal] " + OFFER.replace("England", "Germany"));
      france.poll();

      assertThat(site.written(FRANCE, GERMANY)).hasSizeGreaterThan(answers);
    }
  }

  @Test
  void itIsReadyOnlyOnceTalkHasStoppedAndAgainIfTheSiteForgets() throws IOException {
    try (Bot france = bot(FRANCE, DIPLOMAT)) {
      france.poll();
      assertThat(site.game.orders(FRANCE)).hasSize(3);
      assertThat(site.game.ready).isEmpty();

      site.now += QUIET;
      france.poll();
      assertThat(site.game.ready).containsExactly(FRANCE);

      site.requests.clear();
      france.poll();
      assertThat(site.requests).containsExactly("players/active_games", "game/getmessages");

      site.game.ready.clear();
      france.poll();
      assertThat(site.game.ready).containsExactly(FRANCE);
    }
  }

  @Test
  void noLetterIsTakenForNewAgainWhateverSecondItCameIn() throws IOException {
    try (Bot france = bot(FRANCE, DIPLOMAT)) {
      for (int second = 0; second < 10; second++) {
        site.write(Power.ENGLAND, FRANCE, "Nice weather, day " + second);
        france.poll();
        site.now++;
      }
      site.now += QUIET;
      france.poll();

      assertThat(site.game.ready).containsExactly(FRANCE);
    }
  }

  @Test
  void anOrderThatTheSiteDropsIsReportedAndReplaced() throws IOException {
    site.game.disliked = order -> !order.type().equals(SiteOrder.HOLD);

    runOnce(FRANCE, DIPLOMAT);

    assertThat(site.game.orders(FRANCE)).hasSize(3);
    assertThat(log.toString(UTF_8)).contains("the site dropped");
  }

  @Test
  void itJoinsAGameInTheMiddleAndAfterPhasesThatItMissed() throws IOException {
    for (int round = 0; round < 2; round++) {
      for (int phase = 0; phase < 2; phase++) {
        site.game.process();
      }

      assertThat(runOnce(FRANCE, DIPLOMAT)).as(log.toString(UTF_8)).isEqualTo(POLL);

      assertThat(site.game.orders(FRANCE)).isNotEmpty();
    }
  }

  @Test
  void itWithdrawsAVoteForADrawThatItDoesNotWant() throws IOException {
    site.drawVotes.add(FRANCE);

    runOnce(FRANCE, DIPLOMAT);

    assertThat(site.drawVotes).isEmpty();
  }

  @Test
  void aDrawThatItWouldOnlyAcceptGetsNoFirstVoteInPublic() throws IOException {
    assertThat(aWillingFranceVotes()).isFalse();

    site.drawVotes.add(ENGLAND);
    assertThat(aWillingFranceVotes()).isTrue();

    site.drawVotes.clear();
    site.drawType = "draw-votes-hidden";
    assertThat(aWillingFranceVotes()).isTrue();
  }

  @Test
  void aDrawIsProposedInPublicAndNotAgainToEachPower() throws IOException {
    Player weary =
        new Player() {
          @Override
          public List<Order> orders(Turn turn) {
            return List.of();
          }

          @Override
          public List<Draft> negotiate(Turn turn) {
            return List.of(Draft.to(ENGLAND, Body.suggest(Terms.draw())));
          }

          @Override
          public DrawVote drawVote(Turn turn) {
            return new DrawVote(true, true, "Nothing moves.");
          }
        };
    try (Bot bot = bot(FRANCE, PlayerFactory.of("weary", seat -> weary))) {
      bot.poll();
      bot.poll();
    }

    assertThat(site.letters)
        .filteredOn(it -> it.text().contains("propose a draw"))
        .singleElement()
        .returns(SiteIds.NOBODY, SiteLetter::to);
    assertThat(site.written(FRANCE, ENGLAND)).isEmpty();
  }

  private boolean aWillingFranceVotes() throws IOException {
    Player willing =
        new Player() {
          @Override
          public List<Order> orders(Turn turn) {
            return List.of();
          }

          @Override
          public boolean acceptsDraw(Turn turn) {
            return true;
          }
        };
    try (Bot bot = bot(FRANCE, PlayerFactory.of("willing", seat -> willing))) {
      bot.poll();
    }
    return site.drawVotes.contains(FRANCE);
  }

  @Test
  void itBacksOffWhileTheSiteFailsAndNeverShowsTheKey() throws IOException {
    try (Bot france = bot(FRANCE, "hold")) {
      site.broken = route -> true;
      List<Long> waits = new ArrayList<>();
      for (int i = 0; i < 5; i++) {
        waits.add(france.poll().toSeconds());
      }
      site.broken = route -> false;
      waits.add(france.poll().toSeconds());

      assertThat(waits).containsExactly(20L, 40L, 80L, 120L, 120L, 10L);
      assertThat(log.toString(UTF_8)).contains("HTTP 502").doesNotContain("secret");
      assertThat(franceFile()).content().doesNotContain("secret");
    }
  }

  @Test
  void anotherMapIsLeftAlone() throws IOException {
    site.variant = 15;

    runOnce(FRANCE, DIPLOMAT);

    assertThat(site.requests).containsExactly("players/active_games");
    assertThat(log.toString(UTF_8)).contains("not on the classic map");
  }

  @Test
  void aFileThatCannotBeReadIsNamedAndKept() throws IOException {
    for (String text : List.of("{\"version\":1,\"sess", "{\"version\":2}", "")) {
      log.reset();
      Files.writeString(franceFile(), text);

      runOnce(FRANCE, DIPLOMAT);

      assertThat(log.toString(UTF_8)).contains(franceFile().toString());
      assertThat(franceFile()).hasContent(text);
    }
  }

  @Test
  void aFileOfVersion1IsTakenUp() throws IOException {
    Files.write(
        franceFile(), Resources.toByteArray(Resources.getResource(getClass(), "seat-v1.json")));

    runOnce(FRANCE, DIPLOMAT);

    assertThat(site.written(FRANCE, ENGLAND).get(0)).contains("[formal] ");
    assertThat(site.game.orders(FRANCE)).hasSize(3);
  }
}
