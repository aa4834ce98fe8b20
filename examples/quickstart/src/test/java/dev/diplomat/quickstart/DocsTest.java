package dev.diplomat.quickstart;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Keeps the manual true: its code is code that the build compiles, and its links lead somewhere.
 */
class DocsTest {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)#\\s]+)[^)]*\\)");

  @ParameterizedTest
  @CsvSource({"java, .java", "python, .py"})
  void everyBlockOfCodeStandsInACheckedFile(String language, String ending) throws IOException {
    Pattern fenced = Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL);
    List<String> sources = new ArrayList<>();
    for (Path file : files(ending)) {
      sources.add(withoutLayout(Files.readString(file)));
    }
    List<String> blocks = new ArrayList<>();
    for (Path page : files(".md")) {
      fenced
          .matcher(Files.readString(page))
          .results()
          .forEach(block -> blocks.add(withoutLayout(block.group(1))));
    }
    assertThat(blocks)
        .isNotEmpty()
        .filteredOn(block -> sources.stream().noneMatch(source -> source.contains(block)))
        .isEmpty();
  }

  @Test
  void everyLocalLinkLeadsToAFile() throws IOException {
    List<Path> targets = new ArrayList<>();
    for (Path page : files(".md")) {
      Matcher links = LOCAL_LINK.matcher(Files.readString(page));
      links.results().forEach(link -> targets.add(page.resolveSibling(link.group(1))));
    }
    assertThat(targets).isNotEmpty().filteredOn(Files::notExists).isEmpty();
  }

  private static List<Path> files(String ending) throws IOException {
    try (Stream<Path> all = Files.walk(ROOT)) {
      return all.filter(file -> file.toString().endsWith(ending))
          .filter(
              file ->
                  Stream.of("target", ".git").noneMatch(ROOT.relativize(file).toString()::contains))
          .toList();
    }
  }

  private static String withoutLayout(String code) {
    return code.lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .collect(joining("\n", "\n", "\n"));
  }
}
