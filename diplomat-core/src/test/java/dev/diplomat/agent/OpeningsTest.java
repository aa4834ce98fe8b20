package dev.diplomat.agent;

import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpeningsTest {
  private static final int GAMES = 40;

  /** Of all the powers, Turkey has the clearest favourite. */
  @Test
  void noOpeningIsPlayedInMostGamesAndNoneIsFoolish() {
    Multiset<List<Order>> openings = HashMultiset.create();
    for (int seed = 0; seed < GAMES; seed++) {
      Diplomat turkey =
          Diplomat.builder().power(TURKEY).seed(seed).budget(2_000).press(false).build();
      openings.add(turkey.orders(Turn.of(Board.standard().start(), TURKEY)));
    }
    assertThat(openings.entrySet()).allMatch(opening -> opening.getCount() <= 0.6 * GAMES);
    assertThat(openings.elementSet()).allMatch(orders -> orders.toString().contains("A CON - BUL"));
  }
}
