package dev.diplomat.search.internal.net;

import com.google.common.base.Suppliers;
import dev.diplomat.rules.Board;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** The net in the jar, which is for the standard board. It is read when first needed. */
public final class ShippedNet {
  private static final long SIGNATURE = NetLayout.signature(Board.standard());
  private static final Supplier<ValueNet> NET = Suppliers.memoize(ShippedNet::read);

  private ShippedNet() {}

  /** None for a board of another shape. */
  public static Optional<ValueNet> forBoard(Board board) {
    return board.equals(Board.standard()) || NetLayout.signature(board) == SIGNATURE
        ? Optional.of(NET.get())
        : Optional.empty();
  }

  private static ValueNet read() {
    try (InputStream in =
        Objects.requireNonNull(ShippedNet.class.getResourceAsStream("standard.value"))) {
      return ValueNet.read(Board.standard(), in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
