package dev.diplomat.language;

import static dev.diplomat.language.TalkScenes.FRANCE_TO_ENGLAND;
import static dev.diplomat.language.TalkScenes.SPRING_1902;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.diplomat.rules.Power;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FreeTextProperties {
  private static final List<String> WORDS =
      Splitter.on(' ')
          .splitToList(
              "I I'll you we he me my your it Germany Italy Eng E/F Bel Nth Pic Bur Tyr nor Spa/sc"
                  + " army fleet move take hit support hold convoy bounce dmz leave keep let give"
                  + " build retreat disband use ally peace draw solo mine yours to into in from"
                  + " with for against between via and or but if then otherwise not don't will"
                  + " can want let's please said told proposed cancel yes no agreed what how fall"
                  + " until 1903 next year s c h - , ; : . ? ( ) \n ' é \ud83d \u202e [12]");

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(WORDS).list().ofMaxSize(30).map(words -> String.join(" ", words));
  }

  @Provide
  Arbitrary<Body> bodies() {
    return Arbitraries.randomValue(random -> RandomTrees.standard(random).body(random.nextInt(3)));
  }

  @Property(seed = "1", tries = 1500)
  void anyTextGivesBodiesThatCanBeSent(
      @ForAll("texts") String earlier, @ForAll("texts") String text) {
    TalkContext context =
        FRANCE_TO_ENGLAND.withEarlier(
            List.of(Remark.of(Power.ENGLAND, SPRING_1902.phase(), earlier)));
    for (Reading reading : Interpreter.standard().read(text, context)) {
      assertThat(Body.parse(reading.body().toString())).isEqualTo(reading.body());
    }
    Conversation.standard()
        .hear(text, context)
        .reply()
        .ifPresent(
            reply ->
                assertThat(
                        Conversation.standard().hear(reply, FRANCE_TO_ENGLAND.reversed()).bodies())
                    .isEmpty());
  }

  @Property(seed = "2", tries = 400)
  void evenANonsensicalBodyIsSaidSoThatItReadsBack(@ForAll("bodies") Body body) {
    List<Body> read =
        TalkScenes.read(Voice.standard().say(body, FRANCE_TO_ENGLAND), FRANCE_TO_ENGLAND);
    if (body instanceof Body.Answer answer) {
      assertThat(read)
          .allMatch(it -> it instanceof Body.Answer back && back.positive() == answer.positive());
    } else if (!body.toString().matches("I (\\w+ )+the words .*")) {
      assertThat(read).containsExactly(body);
    }
  }
}
