package dev.diplomat.report;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.record.PhaseRecord;
import dev.diplomat.report.internal.map.Layout;
import dev.diplomat.report.internal.map.Markup;
import dev.diplomat.report.internal.map.Point;
import dev.diplomat.report.internal.map.PowerStyle;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class SvgMapTest {
  private static final Board BOARD = Board.standard();
  private static final String UNITS = "//g[@class='pieces']/g/title";
  private static final String ORDERS = "//g[@class='orders']/g/title";
  private static final String FAILURES = "//g[@class='marks']/g/@data-order";

  private static final Position BATTLE =
      Position.builder(BOARD)
          .units(ENGLAND, "A LON", "F NTH")
          .units(FRANCE, "A BUR", "A PIC", "A MAR")
          .units(GERMANY, "A MUN", "A RUH")
          .units(ITALY, "A PIE")
          .build();

  private static Adjudication battle() {
    return play(
        BATTLE,
        "A LON - BEL VIA",
        "F NTH C A LON - BEL",
        "A PIC - BEL",
        "A MAR S A BUR",
        "A PIE - MAR",
        "A MUN - BUR",
        "A RUH S A MUN - BUR");
  }

  @Test
  void theOpeningShowsEveryUnitProvinceAndCentre() throws Exception {
    String svg = SvgMap.draw(BOARD.start());

    assertThat(find(svg, UNITS)).hasSize(22).contains("France: A PAR (Paris)");
    assertThat(find(svg, "//use/title")).hasSize(75).contains("Adriatic Sea");
    assertThat(find(svg, "//g[@class='owners']/use")).hasSize(34);
    assertThat(find(svg, "//g[@class='owners']/g/use[contains(@href, '-VIE')]/@fill"))
        .containsExactly(PowerStyle.of(BOARD).get(AUSTRIA).tint());
    assertThat(find(svg, ORDERS)).isEmpty();
    assertThat(svg).isEqualTo(SvgMap.draw(BOARD.start())).hasSizeLessThan(100_000);
  }

  @Test
  void aPlayedPhaseMarksFailuresAndDislodgements() throws Exception {
    String svg = SvgMap.draw(battle());

    assertThat(find(svg, ORDERS))
        .containsExactlyInAnyOrder(
            "A LON - BEL VIA failed: bounced with A PIC - BEL, 1 unit against 1 (supporters included)",
            "F NTH C A LON - BEL",
            "A PIC - BEL failed: bounced with A LON - BEL VIA, 1 unit against 1 (supporters included)",
            "A MAR S A BUR failed: support cut by A PIE - MAR",
            "A PIE - MAR failed: bounced with A MAR S A BUR, 1 unit against 1 (supporters included)",
            "A MUN - BUR",
            "A RUH S A MUN - BUR");
    assertThat(find(svg, FAILURES)).containsExactlyInAnyOrder("LON", "PIC", "MAR", "PIE");
    assertThat(find(svg, UNITS)).contains("France: A BUR (Burgundy), dislodged");
    assertThat(find(svg, "//use[contains(@href, 'burst')]")).hasSize(1);
  }

  @Test
  void theCrossOfASupportKeepsOffAllArrowheads() throws Exception {
    int crosses = 0;
    for (PhaseRecord phase : SampleGames.aimless(1903).phases()) {
      String svg = SvgMap.draw(phase.adjudication());
      List<Point> heads =
          find(svg, "//g[@class='orders']/g/path/@d").stream().map(SvgMapTest::middle).toList();
      String supports =
          "//g[@class='marks']/g[contains(substring-before(title, ' failed'), ' S ')]/use/@";
      List<String> xs = find(svg, supports + "x");
      List<String> ys = find(svg, supports + "y");
      for (int i = 0; i < xs.size(); i++, crosses++) {
        Point cross = new Point(Double.parseDouble(xs.get(i)), Double.parseDouble(ys.get(i)));
        assertThat(heads)
            .allMatch(head -> Math.hypot(head.x() - cross.x(), head.y() - cross.y()) > 22);
      }
    }
    assertThat(crosses).isGreaterThan(50);
  }

  private static Point middle(String triangle) {
    int[] numbers =
        Stream.of(triangle.replaceAll("[Mz]", "").split("[, ]", -1))
            .mapToInt(Integer::parseInt)
            .toArray();
    return new Point(
        (numbers[0] + numbers[2] + numbers[4]) / 3.0, (numbers[1] + numbers[3] + numbers[5]) / 3.0);
  }

  @Test
  void aConvoyedArmySailsPastItsFleet() throws Exception {
    Point northSea = Layout.of(BOARD).spot(Province.of("NTH")).anchor("unit");
    String path = find(SvgMap.draw(battle()), "//g[@data-order='LON']/g/path/@d").get(0);
    String[] bend = path.substring(path.indexOf('Q') + 1).split("[, ]", -1);

    // London and Belgium both lie well to the south of the fleet.
    assertThat(Double.parseDouble(bend[1])).isLessThan(northSea.y());
  }

  @Test
  void fleetsGoRoundSpainAndNotOverIt() throws Exception {
    Position strait = Position.builder(BOARD).units(FRANCE, "F MAO", "F WES").build();
    String svg = SvgMap.draw(play(strait, "F MAO - WES", "F WES - MAO"));

    assertThat(find(svg, "//g[@class='orders']/g/g/path[1]/@d"))
        .hasSize(2)
        .allMatch(path -> path.chars().filter(letter -> letter == 'Q').count() == 2);
  }

  @Test
  void aRetreatShowsBothUnitsOfAProvince() throws Exception {
    Position retreats = battle().after();
    String retreated = SvgMap.draw(play(retreats, "A BUR R GAS"));
    String disbanded = SvgMap.draw(play(retreats));

    assertThat(find(retreated, UNITS))
        .contains("Germany: A BUR (Burgundy)", "France: A BUR (Burgundy), dislodged");
    assertThat(find(retreated, ORDERS)).containsExactly("A BUR R GAS");
    assertThat(find(retreated, "//use[contains(@href, 'cross')]")).isEmpty();
    assertThat(find(disbanded, "//use[contains(@href, 'cross')]")).hasSize(1);
  }

  @Test
  void aWinterShowsBuildsAndDisbands() throws Exception {
    Position winter =
        Position.builder(BOARD)
            .phase(Phase.winter(1901))
            .centers(FRANCE, "PAR")
            .units(GERMANY, "A RUH")
            .build();
    List<Order> build = List.of(Order.build(Unit.army(FRANCE, "PAR")));
    String svg = SvgMap.draw(Adjudicator.adjudicate(winter, build));

    assertThat(find(svg, "//g[@class='marks']/g/title"))
        .containsExactly("France: A PAR (Paris), built");
    assertThat(find(svg, "//use[contains(@href, 'cross')]")).hasSize(1);
  }

  @Test
  void plannedOrdersHaveNoOutcomeAndIllegalOnesNoArrow() throws Exception {
    List<Order> orders = parse(BATTLE, "A PIE - MAR", "A MUN - PAR", "A RUH S A BUR - BEL");
    orders.add(Order.hold(Unit.army(FRANCE, "NOWHERE")));
    String svg = SvgMap.draw(BATTLE, orders);

    assertThat(find(svg, ORDERS)).containsExactly("A PIE - MAR", "A RUH S A BUR - BEL");
    assertThat(find(svg, FAILURES)).isEmpty();
    assertThat(find(SvgMap.draw(Adjudicator.adjudicate(BATTLE, orders)), ORDERS)).hasSize(2);
  }

  @Test
  void anyOrdersGiveAPictureWhoseShapesAreAllDefined() throws Exception {
    Random random = new Random(8);
    Position position = BOARD.start();
    while (position.phase().year() < 1906) {
      List<Order> orders = new ArrayList<>(position.legalOrders());
      Collections.shuffle(orders, random);
      Adjudication phase =
          Adjudicator.adjudicate(position, orders.subList(0, Math.min(25, orders.size())));
      String svg = SvgMap.draw(phase);

      assertThat(find(svg, "//@id").stream().map(id -> "#" + id))
          .doesNotHaveDuplicates()
          .containsAll(find(svg, "//@href"));
      position = phase.after();
    }
  }

  @Test
  void onlyABoardWithOtherBordersLosesTheMap() {
    Board moreCenters = BOARD.toBuilder().name("rich").center("BOH").withoutPower(ITALY).build();
    Board bridged = BOARD.toBuilder().armyBorder("SPA", "NAF").build();
    String spain = Layout.of(BOARD).spot(Province.of("SPA")).outline();

    assertThat(SvgMap.draw(moreCenters.start())).contains(spain);
    assertThat(SvgMap.draw(bridged.start())).doesNotContain(spain);
  }

  @Test
  void aDiagramHasALineForEachBorderAndRoomForEachProvince() {
    Board board = BOARD.toBuilder().province("ICE", "Iceland", Terrain.LAND).build();
    Layout diagram = Layout.of(board);
    List<Point> middles =
        diagram.spots().values().stream().map(spot -> spot.anchor("unit")).toList();

    assertThat(String.join("", diagram.scenery().values()).chars().filter(c -> c == 'M').count())
        .isEqualTo(board.provinces().stream().mapToInt(p -> board.neighbors(p).size()).sum() / 2);
    for (Point middle : middles) {
      assertThat(middle.x()).isBetween(60.0, diagram.width() - 60.0);
      assertThat(middle.y()).isBetween(60.0, diagram.height() - 60.0);
      assertThat(middles).filteredOn(other -> other.distance(middle) < 120).hasSize(1);
    }
  }

  @Test
  void namesStayText() throws Exception {
    String name = "</title><script>alert('&')</script>\"";
    Board board =
        Board.builder("odd")
            .province("A", name, Terrain.LAND)
            .power(FRANCE, "A")
            .unit(Unit.army(FRANCE, "A"))
            .build();
    String svg = SvgMap.draw(board.start());

    assertThat(find(svg, "//use/title")).containsExactly(name);
    assertThat(find(svg, "//script")).isEmpty();
    assertThat(Markup.escape("\0\ud800")).isEqualTo("\ufffd\ufffd");
  }

  private static List<Order> parse(Position position, String... orders) {
    return new ArrayList<>(Stream.of(orders).map(position::parseOrder).toList());
  }

  private static Adjudication play(Position position, String... orders) {
    return Adjudicator.adjudicate(position, parse(position, orders));
  }

  /** The text of each node that an XPath finds. A picture that is not well formed throws. */
  private static List<String> find(String svg, String path) throws Exception {
    var document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)));
    var nodes =
        (NodeList)
            XPathFactory.newInstance().newXPath().evaluate(path, document, XPathConstants.NODESET);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> nodes.item(i).getTextContent())
        .toList();
  }
}
