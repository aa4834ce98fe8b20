package dev.diplomat.search.internal.net;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.diplomat.search.internal.net.NetLayout.WIDTH;

import com.google.common.base.Suppliers;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Season;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/**
 * The weights of the learned value for one board, as 16-bit integers. Immutable.
 *
 * <p>For play the two rows of each input are added, and packed four weights to a {@code long}, so
 * that one addition sums four. A negative weight borrows from its neighbour, and the borrowing
 * cancels in any sum whose parts fit in 16 bits.
 */
public final class ValueNet {
  /** The weight that stands for a change of 1 in the log of the odds. */
  public static final int UNIT = 1024;

  /** How many words a packed row takes. */
  static final int WORDS = WIDTH / 4;

  private static final int MAGIC = 0x44564e54;
  private static final int VERSION = 1;

  public final NetLayout layout;
  private final long signature;
  private final short[] weights;
  private final List<Supplier<Packed>> seasons;

  /** A net that takes over {@code weights}: {@link NetLayout#WIDTH} for each row of the layout. */
  public ValueNet(Board board, NetLayout layout, short[] weights) {
    this.layout = layout;
    this.weights = weights;
    signature = NetLayout.signature(board);
    seasons =
        IntStream.range(0, NetLayout.SEASONS)
            .<Supplier<Packed>>mapToObj(season -> Suppliers.memoize(() -> new Packed(season)))
            .toList();
  }

  /**
   * Reads what {@link #toBytes} wrote.
   *
   * @throws IOException if it is no net, is of a later version, or is for another board
   */
  public static ValueNet read(Board board, InputStream stream) throws IOException {
    try (DataInputStream in = new DataInputStream(new GZIPInputStream(stream, 1 << 16))) {
      if (in.readInt() != MAGIC) {
        throw new IOException("not a trained value");
      }
      int version = in.readInt();
      if (version != VERSION) {
        throw new IOException("a trained value of version " + version + ", not " + VERSION);
      }
      if (in.readLong() != NetLayout.signature(board)) {
        throw new IOException("a value trained for another board than " + board.name());
      }
      NetLayout layout = new NetLayout(board);
      short[] weights = new short[layout.rowCount() * WIDTH];
      byte[] bytes = new byte[Short.BYTES * weights.length];
      in.readFully(bytes);
      // Reading to the end verifies the checksum.
      if (in.read() != -1) {
        throw new IOException("a trained value with more weights than its board needs");
      }
      ByteBuffer.wrap(bytes).asShortBuffer().get(weights);
      return new ValueNet(board, layout, weights);
    } catch (ZipException e) {
      throw new IOException("not a trained value, or a damaged one: " + e.getMessage(), e);
    } catch (EOFException e) {
      throw new IOException("a trained value that is cut short", e);
    }
  }

  /** In gzip: a mark, the version, the board's signature and the weights. */
  public byte[] toBytes() {
    ByteBuffer plain = ByteBuffer.allocate(16 + Short.BYTES * weights.length);
    plain.putInt(MAGIC).putInt(VERSION).putLong(signature).asShortBuffer().put(weights);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(plain.array());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** This net, or an {@link IllegalArgumentException} if it is for a board of another shape. */
  public ValueNet checkedFor(Board board) {
    checkArgument(
        board.index().equals(layout.geography.index) || NetLayout.signature(board) == signature,
        "the value was trained for another board than %s",
        board.name());
    return this;
  }

  /** A copy of the weights, to train on from. */
  public short[] weights() {
    return weights.clone();
  }

  Packed packed(Season season) {
    return seasons.get(NetLayout.number(season)).get();
  }

  /** One season's weights, laid out for play. */
  final class Packed {
    /** By input, {@link #WORDS} words each. */
    final long[] rows;

    /** By node: what an own unit there adds to each centre, in one run for the vectoriser. */
    final long[][] units;

    private Packed(int season) {
      int[] general = layout.generalRows(season);
      int[] specific = layout.specificRows(season);
      rows = new long[general.length * WORDS];
      for (int input = 0; input < general.length; input++) {
        pack(general[input], input);
        pack(specific[input], input);
      }
      units = new long[layout.geography.index.nodeLimit()][];
      for (int node : layout.geography.nodes) {
        units[node] = new long[layout.unitInputs.length * WORDS];
        for (int center = 0; center < layout.unitInputs.length; center++) {
          int input = layout.unitInputs[center][node];
          if (input != KernelState.NONE) {
            System.arraycopy(rows, input * WORDS, units[node], center * WORDS, WORDS);
          }
        }
      }
    }

    private void pack(int row, int input) {
      for (int i = 0; i < WIDTH; i++) {
        rows[input * WORDS + i / 4] += (long) weights[row * WIDTH + i] << (Short.SIZE * (i % 4));
      }
    }
  }
}
