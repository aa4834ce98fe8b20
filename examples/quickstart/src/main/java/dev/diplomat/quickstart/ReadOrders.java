package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.GERMANY;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderBlock;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.UnreadableOrderException;

/** Reads orders as people write them. */
public final class ReadOrders {
  private ReadOrders() {}

  /** Prints what was understood, and what was not. */
  public static void main(String[] args) {
    Position position = Board.standard().start();
    Order order = position.parseOrder(ENGLAND, "Fleet London -> North Sea");
    try {
      position.parseOrder(ENGLAND, "F Edi - Nor");
    } catch (UnreadableOrderException e) {
      System.out.println(e.getMessage());
    }
    System.out.println(order);

    OrderBlock block =
        position.parseOrders(
            """
            Spring 1901
            France:
            1. A Par-Bur // before Germany does
            2. A Mar S A Par-Bur
            Italy: A(Ven) stands; F(Nap)-IOS
            """);
    block.orders().forEach(System.out::println);
    block.errors().forEach(error -> System.out.println(error.getMessage()));

    Board board =
        Board.standard().toBuilder()
            .alias(Province.of("MUN"), "München")
            .alias(GERMANY, "Deutschland")
            .build();
    System.out.println(board.start().parseOrder("Deutschland: A München - Ruhr"));
  }
}
