package dev.diplomat.daide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.daide.internal.wire.Frame;
import dev.diplomat.daide.internal.wire.LearntMap;
import dev.diplomat.daide.internal.wire.MapWriter;
import dev.diplomat.daide.internal.wire.PressTranslator;
import dev.diplomat.daide.internal.wire.TokenCodec;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.language.Body;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bytes and maps. The expected codes are those of the protocol's document. */
class CodecTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "NME ('A''b') () | 480c 4000 4b41 4b27 4b62 4001 4000 4001",
        "0 1901 8191 -1 -8192 | 0000 076d 1fff 3fff 2000",
        "AUS TUR UNO AMY FLT | 4100 4106 490b 4200 4201",
        "BOH UKR BUD WAR ADR ECH GOB GOL WES | 5000 5006 5107 510d 520e 5214 5215 5216 5220",
        "ALB YOR ANK VEN BUL STP | 5421 542f 5530 5547 5748 574a",
        "CTO VIA DSB RTO BLD WVE MBV NSU YSC | 4320 4325 4340 4341 4380 4382 4400 4410 4413",
        "SUC RET NCS ECS SCS WCS NWC SPR WIN | 4500 4506 4600 4604 4608 460c 460e 4700 4704",
        "CCD OBS OFF YES SMR AOA LVL DSD | 4800 480f 4810 481c 481e 4900 4903 490d",
        "ALY ORR PCE PRP TRY XDO XOY NAR | 4a00 4a0f 4a10 4a13 4a1a 4a1f 4a20 4a26",
        "#4E01) (( | 4e01 4001 4000 4000"
      })
  void tokensHaveTheProtocolsCodes(String text, String codes) throws IOException {
    Frame frame = TokenCodec.STANDARD.encode(text);
    String payload = codes.replace(" ", "");

    assertThat(Peer.hex(frame)).isEqualTo("0200%04x%s".formatted(payload.length() / 2, payload));
    assertThat(TokenCodec.STANDARD.decode(frame)).isEqualTo(text);
  }

  @Test
  void anyTokensComeBackAsTheyWere() throws IOException {
    Random random = new Random(1);
    int[] categories = {0x00, 0x3F, 0x40, 0x41, 0x48, 0x4B, 0x4B, 0x55, 0xFF};
    for (int run = 0; run < 2000; run++) {
      byte[] payload = new byte[2 + 2 * random.nextInt(12)];
      for (int at = 0; at < payload.length; at += 2) {
        payload[at] = (byte) categories[random.nextInt(categories.length)];
        payload[at + 1] =
            (byte) (random.nextBoolean() ? random.nextInt(2) : 0x20 + random.nextInt(10));
      }
      Frame frame = new Frame(Frame.MESSAGE, payload);

      assertThat(Peer.hex(TokenCodec.STANDARD.encode(TokenCodec.STANDARD.decode(frame))))
          .isEqualTo(Peer.hex(frame));
    }
  }

  @Test
  void textTravelsAsUtf8AndIsShownWithoutControlCharacters() throws IOException {
    Frame frame = TokenCodec.STANDARD.encode("(" + WireText.quote("é\u001b(") + ")");

    assertThat(Peer.hex(frame)).endsWith("40004bc34ba94b1b4b284001");
    assertThat(WireText.string(WireText.parse(TokenCodec.STANDARD.decode(frame)), 0))
        .isEqualTo("é (");
  }

  @Test
  void aRepresentationReplacesTheStandardTokensAndClashingNamesGiveWay() throws IOException {
    byte[] entries = HexFormat.of().parseHex("4100524f4d00" + "5100524f4d00" + "500159455300");
    TokenCodec lexicon = TokenCodec.of(new Frame(Frame.REPRESENTATION, entries));
    byte[] tokens = HexFormat.of().parseHex("4100" + "5100" + "5001" + "481c" + "4101");

    assertThat(lexicon.decode(new Frame(Frame.MESSAGE, tokens))).isEqualTo("ROM Z00 Z01 YES #4101");
  }

  @Test
  void theStandardDefinitionGivesTheStandardBoardWhateverItIsCalled() {
    String withSwitzerland = MapWriter.STANDARD.replaceFirst("\\)$", " (SWI))");

    assertThat(new LearntMap("other", WireText.parse(withSwitzerland)).board())
        .isSameAs(Board.standard());
  }

  @Test
  void aProvinceThatBordersOnItselfIsForgiven() {
    String slip = MapWriter.STANDARD.replace("(LON (AMY WAL", "(LON (AMY LON WAL");

    assertThat(slip).isNotEqualTo(MapWriter.STANDARD);
    assertThat(new LearntMap("slip", WireText.parse(slip)).board()).isSameAs(Board.standard());
  }

  @Test
  void aChangedMapIsLearntEvenIfItIsCalledStandard() {
    String tunnel = MapWriter.STANDARD.replace("(LON (AMY WAL", "(LON (AMY PIC WAL");
    Board board = new LearntMap("standard", WireText.parse(tunnel)).board();

    assertThat(board.neighbors(Province.of("LON")))
        .contains(Province.of("PIC"), Province.of("ECH"));
    assertThat(MapWriter.name(board, tunnel)).matches("standard_[0-9a-f]{8}");
  }

  @Test
  void aDefinitionSurvivesBeingLearnt() {
    String definition = MapWriter.definition(new Notation(Fixtures.isles().build()));
    Board learnt = new LearntMap("isles", WireText.parse(definition)).board();

    assertThat(MapWriter.definition(new Notation(learnt))).isEqualTo(definition);
    assertThat(learnt.terrain(Province.of("ISL"))).isEqualTo(Terrain.COAST);
    assertThat(learnt.victoryCenters()).isEqualTo(3);
  }

  @Test
  void buildingAnywhereMakesEveryCentreEverybodysHome() {
    Board anywhere = Fixtures.isles().buildsAnywhere(true).build();
    Board learnt =
        new LearntMap("x", WireText.parse(MapWriter.definition(new Notation(anywhere)))).board();

    assertThat(learnt.powers()).hasSize(2);
    for (Power power : learnt.powers()) {
      assertThat(learnt.homeCenters(power)).hasSize(5);
    }
  }

  @Test
  void diagonalCoastsBorrowTheNamesOfFreeOnes() {
    String definition =
        MapWriter.definition(new Notation(Fixtures.isles().build())).replace("SCS", "NEC");
    LearntMap map = new LearntMap("isles", WireText.parse(definition));

    assertThat(map.board().coasts(Province.of("CAP")))
        .containsExactlyInAnyOrder(Coast.NORTH, Coast.EAST);
    assertThat(map.inbound("MTO (CAP NEC) (CAP NCS)")).isEqualTo("MTO (CAP ECS) (CAP NCS)");
    assertThat(map.outbound("MTO (CAP ECS) (CAP NCS)")).isEqualTo("MTO (CAP NEC) (CAP NCS)");
  }

  @Test
  void anAnswerQuotesTheWordingOfItsOwnProposalAmongEqualOnes() {
    PressTranslator press = new PressTranslator(new Notation(Board.standard()), 20, 20);
    Body first = press.read(WireText.parse("PRP (PCE (GER ENG))"));

    assertThat(press.read(WireText.parse("PRP (PCE (ENG GER))"))).isEqualTo(first);
    assertThat(press.write(Body.yes(first))).isEqualTo("YES (PRP (PCE (GER ENG)))");
  }

  @Test
  void aBoardWithAPortIsRefusedByName() {
    Board board = Fixtures.isles().province("BAL", "Baleares", Terrain.PORT).build();

    assertThatThrownBy(() -> Fixtures.server(Fixtures.holders().board(board)).open())
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("no ports", "Baleares");
  }
}
