package dev.diplomat.llm;

import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.ChatModel;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts one question to a model, which remembers nothing and has no tools. */
record Model(ChatModel chat) {
  private static final Logger LOG = LoggerFactory.getLogger(Model.class);

  /** Empty if the model fails, so that the built-in pair can take over. */
  Optional<String> ask(String instructions, String data) {
    try {
      return Optional.ofNullable(
              chat.chat(SystemMessage.from(instructions), UserMessage.from(data))
                  .aiMessage()
                  .text())
          .map(String::strip);
    } catch (RuntimeException e) {
      // The message may repeat the request or its key.
      LOG.warn("The language model failed with {}", e.getClass().getSimpleName());
      return Optional.empty();
    }
  }
}
