package dev.diplomat.training.tuning;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.record.internal.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Keeps a tuning's progress as JSON, so that it resumes after a kill.
 *
 * @param conditions what is tuned and how; a file that was written under others is refused
 */
public record TuningFile(Path path, String conditions) {
  private static final int VERSION = 1;

  /** None if the file does not exist yet. */
  public Optional<Spsa.Progress> read() throws IOException {
    if (!Files.exists(path)) {
      return Optional.empty();
    }
    JsonValue json = Json.open(Files.readString(path), path.toString(), VERSION);
    String saved = json.at("conditions").text();
    checkArgument(saved.equals(conditions), "%s holds another tuning: %s", path, saved);
    List<Double> places = json.at("places").items().stream().map(it -> it.number(0, 1)).toList();
    return Optional.of(new Spsa.Progress(json.at("steps").whole(), places));
  }

  /** Replaces the file in one step. */
  public void write(Spsa.Progress progress) throws IOException {
    ObjectNode json = Json.object().put("version", VERSION);
    json.put("conditions", conditions).put("steps", progress.steps());
    progress.places().forEach(json.putArray("places")::add);
    AtomicFile.write(path, json + "\n");
  }
}
