package dev.diplomat.training.games;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import dev.diplomat.search.internal.net.ValueNet;
import dev.diplomat.search.internal.value.ValueModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * All that it takes to play one round's games, in a form that can be sent to another machine.
 *
 * @param map the text of a map file
 * @param nets the file of the latest net and then those of earlier ones; none in the first round
 * @param guests the specs of other players to meet
 * @param budget the adjudications that all the powers share in a phase
 * @param pacts the share of the games in which powers make pacts
 */
public record GameRecipe(
    String map, List<byte[]> nets, List<String> guests, int budget, double pacts)
    implements Serializable {

  /** Reads the board and the nets. That takes a moment, so play many games with the result. */
  public Population population() {
    Board board = MapFile.parse(map);
    List<ValueModel> values = new ArrayList<>();
    try {
      for (byte[] net : nets) {
        values.add(ValueModel.of(ValueNet.read(board, new ByteArrayInputStream(net))));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    values.add(ValueModel.LINEAR);
    return new Population(board, values, guests, budget, pacts);
  }
}
