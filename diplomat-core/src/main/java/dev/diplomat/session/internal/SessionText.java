package dev.diplomat.session.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.language.Message;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import dev.diplomat.rules.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The saved text of a session: {@code diplomat-session-1.CHECKSUM.PRESENT.PAST.PAST}, and so on.
 * The present is packed JSON, and each past phase is {@code NAME~PLAYED~PAGE~MAIL~MEMORY}.
 */
public final class SessionText {
  private static final String NAME = "diplomat-session-";
  private static final int VERSION = 1;
  private static final Pattern HEADER = Pattern.compile(NAME + "(\\d{1,9})(\\.\\w{8}\\.)?");
  private static final int PARTS_OF_A_PHASE = 5;
  private static final int MOST_CALLS = 1 << 30;

  /** What an editor or a database may add. The text itself has none. */
  private static final CharMatcher PADDING = CharMatcher.anyOf(" \t\r\n\uFEFF").precomputed();

  private SessionText() {}

  /** How a session names its board: a shipped one by name, any other by its whole map. */
  public static String mapOf(Board board) {
    String text = MapFile.write(board);
    // Comparing the text also sees aliases, which the equality of boards leaves out.
    boolean shipped = Board.shipped(board.name()).map(MapFile::write).orElse("").equals(text);
    return shipped ? board.name() : text;
  }

  /** The text. */
  public static String write(SessionState state) {
    StringBuilder parts = new StringBuilder(Packing.packJson(present(state)));
    for (PastPhase old : state.past()) {
      parts.append('.').append(old.phase()).append(old.played() ? "~1~" : "~0~");
      parts.append(String.join("~", old.packedPage(), old.packedMail(), old.packedMemory()));
    }
    String rest = parts.toString();
    String text = NAME + VERSION + checksum(rest) + rest;
    checkState(text.length() <= Limits.TEXT, "this session passes %s characters", Limits.TEXT);
    return text;
  }

  /**
   * Reads the text, and unpacks only the present phase.
   *
   * @throws IllegalArgumentException if it is no session, too long, damaged or of a later version
   */
  public static ImmutableSessionState read(String saved) {
    checkArgument(
        saved.length() <= Limits.TEXT,
        "the session has %s characters, and at most %s are read",
        saved.length(),
        Limits.TEXT);
    String text = PADDING.removeFrom(saved);
    Matcher header = HEADER.matcher(text);
    if (!header.lookingAt()) {
      throw new IllegalArgumentException(
          "%s is no saved session, which begins with %s".formatted(Json.quote(text), NAME));
    }
    int version = Integer.parseInt(header.group(1));
    checkArgument(
        version == VERSION,
        "the session is of version %s, and this release reads version %s: use a newer release",
        version,
        VERSION);
    String rest = text.substring(header.end());
    if (!checksum(rest).equals(header.group(2))) {
      throw damaged("its checksum does not match, so it was cut short or changed");
    }
    List<String> parts = Splitter.on('.').limit(Limits.PHASES + 1).splitToList(rest);
    ImmutableSessionState present = present(Packing.unpackJson(parts.get(0), "session"));
    List<PastPhase> past = past(parts.subList(1, parts.size()), present.phase());
    if (present.unobserved() > past.size()) {
      throw damaged("it lacks some of its phases");
    }
    return present.withPast(past);
  }

  static IllegalArgumentException damaged(String how) {
    return new IllegalArgumentException("the session is damaged: " + how);
  }

  private static String checksum(String text) {
    return "." + Hashing.crc32().hashBytes(text.getBytes(ISO_8859_1)) + ".";
  }

  private static List<PastPhase> past(List<String> texts, Phase present) {
    List<PastPhase> past = new ArrayList<>();
    for (String text : texts) {
      List<String> parts = Splitter.on('~').limit(PARTS_OF_A_PHASE).splitToList(text);
      if (parts.size() < PARTS_OF_A_PHASE) {
        throw damaged("a phase lacks a part");
      }
      Phase phase = Phase.of(parts.get(0));
      if (phase.compareTo(present) >= 0
          || (!past.isEmpty() && phase.compareTo(past.get(past.size() - 1).phase()) <= 0)) {
        throw damaged(phase + " is out of order");
      }
      past.add(
          new PastPhase(phase, parts.get(1).equals("1"), parts.get(2), parts.get(3), parts.get(4)));
    }
    return past;
  }

  private static ObjectNode present(SessionState state) {
    ObjectNode json =
        Json.object()
            .put("spec", state.spec())
            .put("power", state.power().name())
            .put("seed", state.seed())
            .put("map", state.map())
            .put("memory", state.memory().orElse(null))
            .put("memoryAtOrders", state.memoryAtOrders())
            .put("ordersStand", state.ordersStand())
            .put("unobserved", state.unobserved())
            .put("takingOver", state.takingOver())
            .put("lastNumber", state.lastNumber())
            .put("calls", state.calls());
    json.set("page", PageJson.write(state.page()));
    json.set("mail", MailJson.write(state.mail()));
    json.set("unread", MailJson.writeUnread(state.unread()));
    json.set("inbox", Json.texts(state.inbox()));
    return json.set("ids", Json.texts(state.ids()));
  }

  private static ImmutableSessionState present(JsonValue json) {
    // Neither way to a board opens a file.
    Board board = json.at("map").as(map -> Board.shipped(map).orElseGet(() -> MapFile.parse(map)));
    String memoryAtOrders = json.at("memoryAtOrders").text();
    if (CharMatcher.anyOf(".~").matchesAnyOf(memoryAtOrders)) {
      throw damaged("the player's memory is not packed");
    }
    return ImmutableSessionState.builder()
        .spec(json.at("spec").text())
        .power(json.at("power").power(board))
        .seed(json.at("seed").wholeLong())
        .map(json.at("map").text())
        .memory(json.optional("memory").map(JsonValue::text))
        .memoryAtOrders(memoryAtOrders)
        .ordersStand(json.at("ordersStand").flag())
        .unobserved(json.at("unobserved").whole())
        .takingOver(json.at("takingOver").flag())
        .lastNumber((int) json.at("lastNumber").number(0, MOST_CALLS))
        .calls((int) json.at("calls").number(0, MOST_CALLS))
        .page(PageJson.read(board, json.at("page")))
        .mail(MailJson.read(board, json.at("mail")))
        .unread(MailJson.readUnread(board, json.at("unread")))
        .inbox(
            Limits.items(json.at("inbox"), Limits.FILED_LETTERS).stream()
                .map(message -> message.as(Message::parse))
                .toList())
        .ids(Limits.items(json.at("ids"), Limits.IDS).stream().map(JsonValue::text).toList())
        .build();
  }
}
