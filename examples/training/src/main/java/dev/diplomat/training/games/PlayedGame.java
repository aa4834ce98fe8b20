package dev.diplomat.training.games;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.search.internal.board.Pacts;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A game from the start of its board, as packed orders. Positions are found again by playing it
 * through, so stored games stay useful when the inputs of the value change.
 *
 * @param unskilled the powers, as a set of bits, that played too badly to learn a value from
 */
public record PlayedGame(int unskilled, List<Step> phases) implements Serializable {
  private static final int VERSION = 1;

  /**
   * One phase.
   *
   * @param draws everybody's orders as played, and then any number of other draws from the same
   *     strategies, which tell how lucky the outcome was
   */
  public record Step(Pacts pacts, List<int[]> draws) implements Serializable {
    /** A phase of which only what was played is known. */
    static Step of(Pacts pacts, Adjudication phase) {
      Kernel kernel = new Kernel(phase.before().board());
      return new Step(
          pacts, List.of(pack(kernel, KernelState.of(phase.before()), phase.effectiveOrders())));
    }
  }

  static int[] pack(Kernel kernel, KernelState state, List<Order> orders) {
    return orders.stream().mapToInt(order -> kernel.pack(state, order)).toArray();
  }

  /** Some games in gzip: the version, and then each list after its length. */
  public static byte[] toBytes(List<PlayedGame> games) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
      out.writeInt(VERSION);
      out.writeInt(games.size());
      for (PlayedGame game : games) {
        game.write(out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Reads what {@link #toBytes} wrote. */
  public static List<PlayedGame> fromBytes(byte[] bytes) throws IOException {
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(new GZIPInputStream(new ByteArrayInputStream(bytes))))) {
      int version = in.readInt();
      if (version != VERSION) {
        throw new IOException("games of version " + version + ", not " + VERSION);
      }
      List<PlayedGame> games = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        games.add(read(in));
      }
      return games;
    }
  }

  private void write(DataOutputStream out) throws IOException {
    out.writeInt(unskilled);
    out.writeShort(phases.size());
    for (Step step : phases) {
      int[] sparers =
          IntStream.range(0, Integer.SIZE).filter(it -> step.pacts.sparedBy(it) != 0).toArray();
      out.writeByte(sparers.length);
      for (int power : sparers) {
        out.writeByte(power);
        out.writeInt(step.pacts.sparedBy(power));
      }
      out.writeByte(step.draws.size());
      for (int[] orders : step.draws) {
        out.writeShort(orders.length);
        for (int order : orders) {
          out.writeInt(order);
        }
      }
    }
  }

  private static PlayedGame read(DataInputStream in) throws IOException {
    int unskilled = in.readInt();
    List<Step> phases = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      Pacts pacts = Pacts.NONE;
      for (int sparers = in.readUnsignedByte(); sparers > 0; sparers--) {
        pacts = pacts.withSpared(in.readUnsignedByte(), in.readInt());
      }
      int[][] draws = new int[in.readUnsignedByte()][];
      for (int draw = 0; draw < draws.length; draw++) {
        draws[draw] = new int[in.readUnsignedShort()];
        for (int i = 0; i < draws[draw].length; i++) {
          draws[draw][i] = in.readInt();
        }
      }
      phases.add(new Step(pacts, List.of(draws)));
    }
    return new PlayedGame(unskilled, phases);
  }
}
