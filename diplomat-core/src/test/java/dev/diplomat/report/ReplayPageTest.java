package dev.diplomat.report;

import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ReplayPageTest {
  private final GameRecord game = SampleGames.stab();

  @Test
  void theSameGameGivesTheSamePage() {
    assertThat(ReplayPage.of(game).html()).isEqualTo(ReplayPage.of(SampleGames.stab()).html());
  }

  @Test
  void aSeatsPageHoldsNoSecretOfAnotherSeat() {
    String[] secrets = {
      "Paris is yours",
      "Burgundy is open",
      "loyalty=0.1",
      "orders fell over",
      "987654",
      "between Russia and Turkey",
      "· stab",
      "A MUN B"
    };
    ReplayPage page =
        ReplayPage.of(game).withPlannedOrders(List.of(Order.build(Unit.army(GERMANY, "MUN"))));

    assertThat(page.html()).contains(secrets);
    assertThat(page.seenBy(FRANCE).html())
        .doesNotContain(secrets)
        .contains("Only passing through", "between France and Germany", "A BUR - MAR");
  }

  @Test
  void markupInAGameNeverReachesThePageAsMarkup() {
    String html = ReplayPage.of(SampleGames.hostile()).html();

    assertThat(html).doesNotContain("<img", "<!--");
    assertThat(html.split("</script>", -1)).hasSize(3);
    assertThat(html.split("'use strict'", -1)).hasSize(2);
  }

  @Test
  void aHundredYearsTakeLessThanAMegabyte() {
    assertThat(ReplayPage.of(SampleGames.aimless(2000)).html().length()).isLessThan(1_000_000);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writingAgainKeepsPermissionsAndLinksAndLeavesNoDraft(@TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("game.html"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("latest.html"), file);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

    ReplayPage.of(game).write(file);
    assertThat(Files.readString(file)).isEqualTo(ReplayPage.of(game).html());
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");

    ReplayPage.of(game).seenBy(FRANCE).write(link);
    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(file)).contains("as France sees it");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.html", "latest.html");
  }

  @Test
  void theExamplesOfTheManualWork(@TempDir Path folder) throws IOException {
    Position position = Board.standard().start();
    List<Order> orders = List.of(position.parseOrder("A PAR - BUR"));
    String units = SvgMap.draw(position);
    String plans = SvgMap.draw(position, orders);
    String outcome = SvgMap.draw(Adjudicator.adjudicate(position, orders));

    ReplayPage.of(game).write(folder.resolve("game.html"));
    ReplayPage.of(game)
        .seenBy(FRANCE)
        .withPlannedOrders(orders)
        .refreshingEvery(Duration.ofSeconds(2))
        .write(folder.resolve("france.html"));

    assertThat(units).doesNotContain("A PAR - BUR");
    assertThat(List.of(plans, outcome)).allMatch(svg -> svg.contains("A PAR - BUR"));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.html", "france.html");
  }

  @Test
  void badSettingsAreRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ReplayPage.of(game).seenBy(Power.of("SPAIN")))
        .withMessageContainingAll("SPAIN", "AUSTRIA");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ReplayPage.of(game).refreshingEvery(Duration.ofMillis(5)))
        .withMessageContainingAll("PT0.005S", "a second");
  }
}
