package dev.diplomat.llm;

import dev.diplomat.language.Conversation;
import dev.diplomat.language.Voice;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import java.time.Duration;

/** Makes a {@link Conversation} in which a language model reads and writes. */
public final class ModelConversation {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final int MOST_TOKENS = 500;

  private ModelConversation() {}

  /** With any of LangChain4j's models. Where it fails or strays, the built-in pair takes over. */
  public static Conversation of(ChatModel chat) {
    Model model = new Model(chat);
    return Conversation.of(new ModelInterpreter(model), new ModelVoice(model, Voice.standard()));
  }

  /** With an OpenAI-style endpoint, such as {@code http://127.0.0.1:11434/v1}. */
  public static Conversation at(String url, String key, String modelName) {
    return of(
        OpenAiChatModel.builder()
            .baseUrl(url)
            .apiKey(key)
            .modelName(modelName)
            .maxTokens(MOST_TOKENS)
            .timeout(PATIENCE)
            .maxRetries(0)
            .build());
  }
}
