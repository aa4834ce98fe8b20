package dev.diplomat.search.internal.net;

import com.google.common.base.Suppliers;
import dev.diplomat.rules.Board;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The nets in the jar, which are for the standard board. Each is read when first needed. One net
 * that learns both war and peace plays war worse, so a power with friends has its own.
 */
public final class ShippedNet {
  private static final long SIGNATURE = NetLayout.signature(Board.standard());
  private static final Supplier<ValueNet> ALONE = Suppliers.memoize(() -> read("standard.value"));
  private static final Supplier<ValueNet> WITH_FRIENDS =
      Suppliers.memoize(() -> read("standard-peace.value"));

  private ShippedNet() {}

  /** None for a board of another shape. */
  public static Optional<ValueNet> forBoard(Board board, boolean withFriends) {
    return board.equals(Board.standard()) || NetLayout.signature(board) == SIGNATURE
        ? Optional.of((withFriends ? WITH_FRIENDS : ALONE).get())
        : Optional.empty();
  }

  private static ValueNet read(String name) {
    try (InputStream in = Objects.requireNonNull(ShippedNet.class.getResourceAsStream(name))) {
      return ValueNet.read(Board.standard(), in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
