package dev.diplomat.session;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.session.Sessions.PEACE;
import static dev.diplomat.session.Sessions.QUICK;
import static dev.diplomat.session.Sessions.START;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.hash.Hashing;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Province;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTextTest {
  private final String saved = Session.builder(QUICK, FRANCE).seed(1).start(START).save();

  enum Call {
    TALK,
    OFFER,
    FREE_TEXT,
    OK,
    ORDERS,
    PLAYED,
    PLAYED_UNKNOWN,
    BRIEF,
    DRAW;

    Object on(Session session) {
      return switch (this) {
        case TALK -> session.talk();
        case OFFER -> session.receive(Mail.of(ENGLAND, PEACE.toString()));
        case FREE_TEXT -> session.receive(Mail.of(GERMANY, "DMZ Burgundy? \u00e9\ud83d\ude00\n"));
        case OK -> session.receive(Mail.of(GERMANY, "ok"));
        case ORDERS -> session.orders().isEmpty() ? "" : session.why();
        case PLAYED, PLAYED_UNKNOWN -> {
          Adjudication played = Sessions.amongBots(session, session.orders());
          session.played(this == PLAYED ? played.givenOrders() : List.of(), played.after());
          yield session.position();
        }
        case BRIEF -> session.brief();
        case DRAW -> session.draw();
      };
    }
  }

  @Property(tries = 10, seed = "13")
  void savingAndLoadingBetweenAnyTwoCallsChangesNothing(
      @ForAll long seed, @ForAll @Size(25) List<Call> calls) {
    Session live = Session.builder(QUICK, FRANCE).seed(seed).start(START);
    String text = live.save();
    for (Call call : calls) {
      Session loaded = Session.load(text);
      assertThat(call.on(loaded)).as("%s", call).isEqualTo(call.on(live));
      text = loaded.save();
      assertThat(text).isEqualTo(live.save());
    }
  }

  @Test
  void aSessionOfVersion1Opens() throws IOException {
    try (var sample = getClass().getResourceAsStream("session-1.txt")) {
      Session session = Session.load(new String(sample.readAllBytes(), UTF_8));
      assertThat(session).hasToString(QUICK + " as FRANCE in S1902M");
      assertThat(session.why(Phase.spring(1901)))
          .startsWith("France, Spring 1901: ")
          .contains("Plan");
      assertThat(session.receive(Mail.of(ENGLAND, "again").withId("1")).status())
          .isEqualTo(Receipt.Status.REPEATED);
      assertThat(session.talk()).anyMatch(it -> it.to().contains(GERMANY));
      assertThat(session.orders()).hasSameSizeAs(session.position().units(FRANCE));
    }
  }

  @Test
  void aBoardOfOnesOwnTravelsInTheText() {
    Board board = Board.standard().toBuilder().alias(Province.of("PAR"), "Lutetia").build();
    Session session = Session.load(Session.builder("hold", FRANCE).start(board.start()).save());
    assertThat(session.position().board().findProvince("Lutetia")).isPresent();
  }

  @Test
  void lineBreaksAndAByteOrderMarkDoNoHarm() {
    String wrapped = "\uFEFF" + saved.replaceAll(".{76}", "$0\r\n") + "\n";
    assertThat(Session.load(wrapped).save()).isEqualTo(saved).matches("[\\w.~-]+");
  }

  @Test
  void aTextThatWillNotDoIsRefusedWithItsCause() {
    assertRefused("", "no saved session");
    assertRefused("{\"version\":1}", "no saved session");
    assertRefused(saved.substring(0, saved.length() - 1), "cut short or changed");
    assertRefused(saved.substring(0, 20), "cut short or changed");
    assertRefused(saved.replace("session-1", "session-2"), "version 2");
    assertRefused(saved + "x".repeat(8 << 20), "at most 8388608");
  }

  @Test
  void aShortTextCannotUnpackToAVastOne() throws IOException {
    assertRefused(edited(json -> json + " ".repeat(1 << 20)), "unpacks to more than");
  }

  @ParameterizedTest
  @ValueSource(strings = {"budget=2000000000", "budget=1e9", "risk=/no/such/file", "risk=a.B"})
  void aSpecCanNameNoFileOrClassAndAskForNoEndlessWork(String option) throws IOException {
    assertRefused(edited(json -> json.replace("budget=400", option)), option + "\" is refused");
  }

  @Test
  void aPlayerOrAMapIsNeverFetchedByName() throws IOException {
    assertRefused(edited(json -> json.replace(QUICK, "java.lang.Thread")), "no player is called");
    assertRefused(edited(json -> json.replace("\"standard\"", "\"USE pom.xml\"")), "session.map");
  }

  @Test
  void aPlayerMadeInCodeIsLoadedWithItsFactoryAndKeepsWhatItSaves() {
    class Counter implements Player {
      private String calls = "x".repeat(100_000);

      @Override
      public List<Order> orders(Turn turn) {
        calls += "x";
        return List.of();
      }

      @Override
      public Optional<String> saveState() {
        return Optional.of(calls);
      }

      @Override
      public void restoreState(String state) {
        calls = state;
      }

      @Override
      public boolean acceptsDraw(Turn turn) {
        return calls.length() > 100_000;
      }
    }
    PlayerFactory counter = PlayerFactory.of("counter", seat -> new Counter());
    Session session = Session.builder(counter, FRANCE).start(START);
    assertThat(session.draw().accepts()).isFalse();
    session.orders();
    assertThat(Session.load(session.save(), counter).draw().accepts()).isTrue();
    assertRefused(session.save(), "no player is called \"counter\"");
  }

  @Test
  void theOldestPhasesAreForgottenRatherThanSavingWhatCannotBeLoaded() {
    Session session = Session.builder("hold", FRANCE).start(START);
    for (int year = 1902; year < 2910; year++) {
      session.played(List.of(), START.toBuilder().phase(Phase.spring(year)).build());
    }
    Session loaded = Session.load(session.save());
    assertThat(loaded.why(Phase.spring(2000))).contains("Spring 2000");
    assertThatIllegalArgumentException().isThrownBy(() -> loaded.why(Phase.spring(1901)));
  }

  private static void assertRefused(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Session.load(text))
        .withMessageContaining(cause);
  }

  /** The saved text with other JSON in it, and the checksum made right. */
  private String edited(UnaryOperator<String> edit) throws IOException {
    byte[] packed = Base64.getUrlDecoder().decode(saved.substring(saved.lastIndexOf('.') + 1));
    byte[] json = new InflaterInputStream(new ByteArrayInputStream(packed)).readAllBytes();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(bytes)) {
      out.write(edit.apply(new String(json, UTF_8)).getBytes(UTF_8));
    }
    String part = Base64.getUrlEncoder().encodeToString(bytes.toByteArray());
    return "diplomat-session-1." + Hashing.crc32().hashString(part, UTF_8) + "." + part;
  }
}
