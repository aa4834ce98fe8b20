package dev.diplomat.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Message;
import dev.diplomat.language.Remark;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Term;
import dev.diplomat.language.Voice;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Words all the mail of Diplomats. {@code -Dvoice.games=3 -Dvoice.years=8} gives the manual's
 * figure.
 */
class VoiceInPlayTest {
  @Test
  void nearlyAllMailIsSaidInWordsThatReadBack() {
    List<String> missed = new ArrayList<>();
    int said = 0;
    for (int seed = 1; seed <= Integer.getInteger("voice.games", 1); seed++) {
      Table table =
          Table.builder()
              .fillWith(PlayerFactory.fromSpec("diplomat:budget=2000"))
              .seed(seed)
              .build();
      for (PhaseRecord phase :
          table.playUntil(1900 + Integer.getInteger("voice.years", 1)).phases()) {
        List<Message> mail = phase.messages();
        for (int i = 0; i < mail.size(); i++, said++) {
          Message message = mail.get(i);
          TalkContext context = TalkContext.of(phase.position(), message);
          Set<Power> pair = Set.of(context.sender(), context.recipient());
          List<Message> earlier =
              mail.subList(0, i).stream()
                  .filter(
                      it ->
                          pair.contains(it.sender())
                              && it.recipients().stream().anyMatch(pair::contains))
                  .toList();
          context =
              context.withEarlier(
                  earlier.stream().map(it -> Remark.of(phase.phase(), it)).toList());
          String words =
              Voice.standard(Voice.Tone.of(i % 3 * 0.4, 0.5, i % 2), seed)
                  .say(message.body(), context);
          List<Body> heard = Conversation.standard().hear(words, context).bodies();
          if (message.body() instanceof Body.Declaration told
              && told.term() instanceof Term.Text
              && heard.isEmpty()) {
            // Mere words, in which there is nothing to read.
            continue;
          }
          if (words.equals(message.body().toString())
              || heard.size() != 1
              || !quoting(heard.get(0), earlier).equals(quoting(message.body(), earlier))) {
            missed.add(words);
          }
        }
      }
    }
    System.out.println(missed.size() + " of " + said + " messages are formal, or read otherwise");
    assertThat(said).isGreaterThan(20);
    assertThat(missed).hasSizeLessThanOrEqualTo(said / 50);
  }

  private static Body quoting(Body body, List<Message> earlier) {
    return body instanceof Body.Answer answer
        ? earlier.stream()
            .filter(answer::answers)
            .findFirst()
            .<Body>map(it -> answer.quoting(it.body()))
            .orElse(body)
        : body;
  }
}
