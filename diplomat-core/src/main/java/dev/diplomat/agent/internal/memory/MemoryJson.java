package dev.diplomat.agent.internal.memory;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.internal.ImmutableOpenOffer;
import dev.diplomat.beliefs.internal.OpenOffer;
import dev.diplomat.beliefs.internal.OpenOffers;
import dev.diplomat.beliefs.internal.SavedOrders;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.internal.daide.Fluency;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Constraints;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The saved form of {@link Memory}. Version 2 only adds keys, which are read if they are there. */
public final class MemoryJson {
  private MemoryJson() {}

  public static ObjectNode write(Memory memory) {
    ObjectNode into = Json.object().putRawValue("beliefs", new RawValue(memory.beliefs().save()));
    memory.analyzed().ifPresent(last -> into.put("analyzed", last.toString()));
    memory.phase().ifPresent(now -> into.put("phase", now.toString()));
    into.put("quietSeasons", memory.quietSeasons()).put("spent", memory.spent());
    into.put("spentJointly", memory.spentJointly()).put("reviewed", memory.opened());
    into.set("draft", SavedOrders.write(memory.draft()));
    into.set("news", Json.texts(memory.news()));
    into.set("remarks", Json.texts(memory.remarks()));
    if (!memory.imposed().equals(Constraints.none())) {
      write(memory.imposed(), into.putObject("imposed"));
    }
    ArrayNode rows = into.putArray("dossiers");
    Stream.concat(
            memory.dossiers().keySet().stream(), memory.offers().all().stream().map(OpenOffer::to))
        .distinct()
        .sorted()
        .forEach(
            power -> {
              ObjectNode row = rows.addObject().put("power", power.name());
              ArrayNode offers = row.putArray("offers");
              memory.offers().to(power).forEach(offer -> write(offer, offers.addObject()));
              write(memory.dossier(power), row);
            });
    return into;
  }

  /** Reads memory; its beliefs are then given their parameters, which are not saved. */
  public static Memory read(JsonValue saved, UnaryOperator<Beliefs> tuning) {
    boolean opened = saved.at("reviewed").flag();
    Beliefs beliefs = tuning.apply(Beliefs.restore(saved.at("beliefs").json()));
    ImmutableMemory.Builder memory =
        ImmutableMemory.builder()
            .beliefs(beliefs)
            .analyzed(saved.optional("analyzed").map(it -> it.as(Phase::of)))
            .phase(saved.optional("phase").map(it -> it.as(Phase::of)))
            .quietSeasons(saved.at("quietSeasons").whole())
            .spent(saved.at("spent").whole())
            .spentJointly(saved.optional("spentJointly").map(JsonValue::whole).orElse(0))
            .opened(opened)
            .draft(SavedOrders.read(saved.at("draft")))
            .news(saved.at("news").each(Term::parse))
            .remarks(saved.at("remarks").each(text -> text));
    saved.optional("imposed").map(MemoryJson::constraints).ifPresent(memory::imposed);
    List<OpenOffer> offers = new ArrayList<>();
    Map<Power, Dossier> dossiers = new TreeMap<>();
    for (JsonValue row : saved.at("dossiers").items()) {
      Power power = row.at("power").as(Power::of);
      dossiers.put(power, dossier(row, opened));
      row.at("offers").items().forEach(it -> offers.add(offer(it, beliefs.power(), power)));
    }
    return memory.dossiers(dossiers).offers(new OpenOffers(offers)).build();
  }

  private static void write(OpenOffer offer, ObjectNode into) {
    into.put("body", offer.body().toString()).put("term", offer.term().toString());
    into.put("strength", offer.strength()).put("round", offer.round());
    if (offer.number() != OpenOffer.UNSTAMPED) {
      into.put("number", offer.number());
    }
  }

  private static OpenOffer offer(JsonValue saved, Power from, Power to) {
    return ImmutableOpenOffer.builder()
        .sender(from)
        .to(to)
        .addRecipients(to)
        .body(saved.at("body").as(Body::parse))
        .term(saved.at("term").as(Term::parse))
        .strength(saved.at("strength").number(0, 1))
        .number(saved.optional("number").map(JsonValue::whole).orElse(OpenOffer.UNSTAMPED))
        .round(saved.at("round").whole())
        .build();
  }

  private static void write(Dossier dossier, ObjectNode into) {
    into.set("feigned", Json.texts(dossier.feigned()));
    into.set("underNotice", Json.texts(dossier.underNotice()));
    into.set("revoked", Json.texts(dossier.revoked()));
    into.set("announced", Json.texts(dossier.announced()));
    into.set("expected", Json.texts(dossier.expected()));
    into.set("raised", Json.texts(dossier.raised()));
    into.set("seen", Json.texts(dossier.seen()));
    if (!dossier.fluency().equals(Fluency.UNKNOWN)) {
      ObjectNode fluency = into.putObject("fluency").put("limited", dossier.fluency().limited());
      fluency.set("known", Json.texts(dossier.fluency().known()));
      fluency.set("refused", Json.texts(dossier.fluency().refused()));
    }
    into.put("mute", dossier.mute()).put("rebuffs", dossier.rebuffs());
    into.put("pause", dossier.pause()).put("grudge", dossier.grudge());
    into.put("spent", dossier.spent()).put("reviewed", dossier.reviewed());
    into.put("read", dossier.read()).put("planned", dossier.planned());
    into.put("argued", dossier.argued()).put("wavering", dossier.wavering());
  }

  private static Fluency fluency(JsonValue saved) {
    return new Fluency(
        Set.copyOf(saved.at("known").texts()),
        Set.copyOf(saved.at("refused").texts()),
        saved.at("limited").flag());
  }

  private static Dossier dossier(JsonValue saved, boolean opened) {
    return ImmutableDossier.builder()
        .feigned(saved.at("feigned").each(Term::parse))
        .underNotice(saved.at("underNotice").each(Term::parse))
        .revoked(saved.optional("revoked").map(it -> it.each(Term::parse)).orElse(List.of()))
        .announced(saved.at("announced").each(Term::parse))
        .expected(saved.optional("expected").map(it -> it.each(Term::parse)).orElse(List.of()))
        .raised(saved.optional("raised").map(it -> it.each(Term::parse)).orElse(List.of()))
        .seen(saved.at("seen").each(key -> key))
        .fluency(saved.optional("fluency").map(MemoryJson::fluency).orElse(Fluency.UNKNOWN))
        .mute(saved.at("mute").flag())
        .rebuffs(saved.at("rebuffs").whole())
        .pause(saved.at("pause").whole())
        .grudge(saved.at("grudge").whole())
        .read(saved.at("read").whole())
        .spent(saved.optional("spent").map(JsonValue::whole).orElse(0))
        .reviewed(saved.optional("reviewed").map(JsonValue::flag).orElse(opened))
        .planned(saved.at("planned").flag())
        .argued(saved.at("argued").flag())
        .wavering(saved.at("wavering").flag())
        .build();
  }

  private static void write(Constraints imposed, ObjectNode into) {
    into.set("orders", SavedOrders.write(imposed.orders()));
    into.set("keptOut", Json.texts(imposed.keptOut()));
    into.set("spared", Json.texts(imposed.spared().stream().map(Power::name).toList()));
    into.put("aggression", imposed.aggression());
    ObjectNode hostility = into.putObject("hostility");
    imposed.hostilities().forEach((power, weight) -> hostility.put(power.name(), weight));
  }

  private static Constraints constraints(JsonValue saved) {
    Constraints imposed =
        Constraints.none()
            .ordering(SavedOrders.read(saved.at("orders")))
            .withAggression(saved.at("aggression").number(0, 1));
    for (Province province : saved.at("keptOut").each(Province::of)) {
      imposed = imposed.keepingOutOf(province);
    }
    for (Power power : saved.at("spared").each(Power::of)) {
      imposed = imposed.sparing(power);
    }
    for (var entry : saved.at("hostility").fields().entrySet()) {
      JsonValue weight = entry.getValue();
      imposed =
          imposed.withHostility(
              weight.reading(() -> Power.of(entry.getKey())),
              weight.number(-Double.MAX_VALUE, Double.MAX_VALUE));
    }
    return imposed;
  }
}
