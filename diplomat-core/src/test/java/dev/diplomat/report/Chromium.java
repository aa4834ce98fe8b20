package dev.diplomat.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A headless Chromium with one tab, driven by the DevTools protocol over a pipe. */
final class Chromium {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String FLAGS =
      "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
          + " --disable-component-update --disable-sync --remote-debugging-pipe";

  private final Process process;
  private final List<String> complaints = new ArrayList<>();
  private final List<String> requests = new ArrayList<>();
  private String session = "";
  private int calls;

  /** Skips the tests if there is no chromium on the PATH, or fails them if CI is true. */
  Chromium(Path profile) throws IOException {
    Optional<Path> program =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .map(folder -> Path.of(folder, "chromium"))
            .filter(Files::isExecutable)
            .findFirst();
    if ("true".equals(System.getenv("CI"))) {
      assertThat(program).as("chromium on the PATH, which CI must install").isPresent();
    }
    assumeTrue(program.isPresent(), "chromium is not on the PATH");
    // Chromium will not start as root with its sandbox on.
    String sandbox = "root".equals(System.getProperty("user.name")) ? " --no-sandbox" : "";
    // It speaks on descriptors 3 and 4, which only a shell can hand it.
    String script = "exec \"$0\" \"$1\" " + FLAGS + sandbox + " 3<&0 4>&1 >/dev/null 2>&1";
    process =
        new ProcessBuilder("sh", "-c", script, program.get() + "", "--user-data-dir=" + profile)
            .start();
    String tab = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId").asText();
    session =
        call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
            .get("sessionId")
            .asText();
    for (String domain : List.of("Runtime", "Log", "Network")) {
      call(domain + ".enable", Map.of());
    }
  }

  /** Opens a replay page in a window of a size, and waits until it shows a phase. */
  void open(String url, int width, int height) throws Exception {
    call("Page.navigate", Map.of("url", "about:blank"));
    await("location.href === 'about:blank'");
    complaints.clear();
    requests.clear();
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    call("Page.navigate", Map.of("url", url));
    await("document.querySelector('#panel')?.textContent.length > 0");
  }

  void await(String condition) throws Exception {
    for (int tries = 0; tries < 1200; tries++) {
      // While the page is being replaced there is nothing to ask, and the answer is an error.
      if (exchange("Runtime.evaluate", Map.of("expression", condition))
          .at("/result/result/value")
          .asBoolean()) {
        return;
      }
      Thread.sleep(25);
    }
    throw new AssertionError("Never came true: " + condition + " " + complaints);
  }

  JsonNode evaluate(String script) throws IOException {
    JsonNode reply = call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true));
    assertThat(reply.get("exceptionDetails")).as(script).isNull();
    return reply.at("/result/value");
  }

  /** The text of each element that a selector finds. */
  List<String> texts(String selector) throws IOException {
    List<String> texts = new ArrayList<>();
    evaluate("[...document.querySelectorAll(`" + selector + "`)].map(node => node.textContent)")
        .forEach(text -> texts.add(text.asText()));
    return texts;
  }

  void press(String key) throws IOException {
    call("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", key));
    call("Input.dispatchKeyEvent", Map.of("type", "keyUp", "key", key));
  }

  /** Clicks with the mouse, at a share of an element's width. */
  void click(String selector, double across) throws IOException {
    String node = "document.querySelector(`" + selector + "`)";
    evaluate(node + ".scrollIntoView({block: 'nearest'})");
    JsonNode box = evaluate(node + ".getBoundingClientRect().toJSON()");
    double x = box.get("x").asDouble() + across * box.get("width").asDouble();
    double y = box.get("y").asDouble() + box.get("height").asDouble() / 2;
    for (String type : List.of("mousePressed", "mouseReleased")) {
      call(
          "Input.dispatchMouseEvent",
          Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
    }
  }

  /** The script errors and console warnings since the page was opened. */
  List<String> complaints() {
    return complaints;
  }

  /** The addresses asked for since the page was opened. */
  List<String> requests() {
    return requests;
  }

  void quit() throws IOException, InterruptedException {
    // Chromium ends when its pipe is closed.
    process.getOutputStream().close();
    if (!process.waitFor(10, TimeUnit.SECONDS)) {
      process.destroyForcibly().waitFor();
    }
  }

  private JsonNode call(String method, Map<String, Object> parameters) throws IOException {
    JsonNode reply = exchange(method, parameters);
    assertThat(reply.get("error")).as(method).isNull();
    return reply.get("result");
  }

  private JsonNode exchange(String method, Map<String, Object> parameters) throws IOException {
    var request = JSON.createObjectNode().put("id", ++calls).put("method", method);
    request.putPOJO("params", parameters);
    if (!session.isEmpty()) {
      request.put("sessionId", session);
    }
    process.getOutputStream().write((JSON.writeValueAsString(request) + "\0").getBytes(UTF_8));
    process.getOutputStream().flush();
    while (true) {
      JsonNode reply = read();
      if (reply.path("id").asInt() == calls) {
        return reply;
      }
      switch (reply.path("method").asText()) {
        case "Runtime.exceptionThrown", "Log.entryAdded" -> complaints.add(reply.toString());
        case "Network.requestWillBeSent" -> requests.add(reply.at("/params/request/url").asText());
        default -> {}
      }
    }
  }

  private JsonNode read() throws IOException {
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    for (int next; (next = process.getInputStream().read()) != 0; message.write(next)) {
      if (next < 0) {
        throw new EOFException("Chromium ended");
      }
    }
    return JSON.readTree(message.toByteArray());
  }
}
