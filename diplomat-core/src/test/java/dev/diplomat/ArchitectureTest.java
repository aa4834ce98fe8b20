package dev.diplomat;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import dev.diplomat.explain.Selector;
import dev.diplomat.language.Body;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.rules.Board;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules of structure, for all four libraries. */
class ArchitectureTest {
  /** Each package of the core may use only those in earlier rows. */
  private static final List<List<String>> ROWS =
      List.of(
          List.of("internal"),
          List.of("player"),
          List.of("record"),
          List.of("session"),
          List.of("protocol"),
          List.of("beliefs"),
          List.of("search"),
          List.of("table"),
          List.of("agent"),
          List.of("bots"),
          List.of("tournament", "daide", "report"));

  private static final List<Path> LIBRARIES =
      Stream.of(Selector.class, Board.class, Body.class, Player.class)
          .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
          .map(url -> Path.of(URI.create(url.toString())))
          .toList();

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importLocations(
              LIBRARIES.stream()
                  .map(
                      path ->
                          path.toString().endsWith(".jar")
                              ? URI.create("jar:" + path.toUri() + "!/")
                              : path.toUri())
                  .map(Location::of)
                  .toList());

  private static final List<ModuleDescriptor> MODULES =
      LIBRARIES.stream()
          .map(path -> ModuleFinder.of(path).findAll().iterator().next().descriptor())
          .toList();

  private static final ModuleDescriptor CORE = MODULES.get(3);

  private static final Set<String> EXPORTED =
      MODULES.stream()
          .flatMap(module -> module.exports().stream())
          .filter(exports -> !exports.isQualified())
          .map(ModuleDescriptor.Exports::source)
          .collect(Collectors.toSet());

  @Test
  void packagesUseOnlyEarlierRows() {
    checkOrder("dev.diplomat.", ROWS);
  }

  @Test
  void theAgentsProcessesRestOnItsPoliciesAndThoseOnItsMemory() {
    checkOrder(
        "dev.diplomat.agent.internal.",
        Stream.of(
                "settings",
                "terms",
                "memory",
                "strategy",
                "explain",
                "appraisal",
                "policy",
                "process")
            .map(List::of)
            .toList());
  }

  /** An exported package both calls its workings and lends them its types, so it is left out. */
  @Test
  void internalPackagesFormNoCycle() {
    slices()
        .matching("dev.diplomat.(**)")
        .should()
        .beFreeOfCycles()
        .check(CLASSES.that(resideInAPackage("..internal..")));
  }

  @Test
  void noInternalPackageIsExported() {
    assertThat(EXPORTED).isNotEmpty().noneMatch(name -> name.contains(".internal"));
  }

  private static void checkOrder(String parent, List<List<String>> rows) {
    for (int row = 0; row < rows.size(); row++) {
      for (String name : rows.get(row)) {
        String[] forbidden =
            rows.subList(row, rows.size()).stream()
                .flatMap(List::stream)
                .filter(other -> !other.equals(name))
                .map(other -> parent + other + "..")
                .toArray(String[]::new);
        noClasses()
            .that()
            .resideInAPackage(parent + name + "..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(forbidden)
            .check(CLASSES);
      }
    }
  }

  @Test
  void everyPackageOfTheCoreHasARow() {
    assertThat(CORE.packages())
        .isNotEmpty()
        .map(name -> name.split("\\.", -1)[2])
        .isSubsetOf(ROWS.stream().flatMap(List::stream).toList());
  }

  @Test
  void exportedSignaturesNameOnlyTheJdkAndExportedTypes() {
    List<JavaClass> api = CLASSES.stream().filter(ArchitectureTest::isExported).toList();
    assertThat(api).map(JavaClass::getSimpleName).contains("Selector", "Board", "Body", "Table");
    assertThat(api.stream().flatMap(ArchitectureTest::leaks)).isEmpty();
  }

  /** Exposes a type of Jackson's and one that is not exported, each deep in a signature. */
  public interface Leaky {
    List<? extends com.fasterxml.jackson.databind.JsonNode[]> nodes();

    <T extends ArchitectureTest> void take(T hidden);
  }

  @Test
  void theCheckOfSignaturesSeesALeak() {
    assertThat(leaks(new ClassFileImporter().importClass(Leaky.class)))
        .anyMatch(leak -> leak.endsWith("JsonNode"))
        .anyMatch(leak -> leak.endsWith("names dev.diplomat.ArchitectureTest"));
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(MODULES.stream().flatMap(module -> module.packages().stream()))
        .contains("dev.diplomat.rules")
        .allSatisfy(
            name ->
                assertThat(CLASSES.getPackage(name).isAnnotatedWith(NullMarked.class))
                    .as("%s is @NullMarked", name)
                    .isTrue());
  }

  @Test
  void noLibraryHasAStaticVariable() {
    fields().that().areStatic().should().beFinal().check(CLASSES);
  }

  @Test
  void theModulePathAndTheClassPathOfferTheSamePlayers() {
    List<String> onClassPath =
        PlayerFactory.available(getClass().getClassLoader()).stream()
            .map(factory -> factory.getClass().getName())
            .filter(CLASSES::contain)
            .toList();
    assertThat(CORE.provides().stream().flatMap(service -> service.providers().stream()))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(onClassPath);
  }

  private static Stream<String> leaks(JavaClass type) {
    List<JavaType> header = new ArrayList<>(type.getInterfaces());
    type.getSuperclass().ifPresent(header::add);
    header.addAll(type.getTypeParameters());
    return Stream.concat(
        leaks(type.getName(), header),
        type.getMembers().stream()
            .filter(ArchitectureTest::isVisible)
            .flatMap(member -> leaks(member.getFullName(), signature(member))));
  }

  private static Stream<String> leaks(String place, List<JavaType> types) {
    return types.stream()
        .flatMap(type -> type.getAllInvolvedRawTypes().stream())
        .filter(type -> !type.isPrimitive() && !type.getName().startsWith("java."))
        .filter(type -> !isExported(type))
        .map(type -> place + " names " + type.getName());
  }

  private static List<JavaType> signature(JavaMember member) {
    if (member instanceof JavaField field) {
      return List.of(field.getType());
    }
    JavaCodeUnit code = (JavaCodeUnit) member;
    List<JavaType> types = new ArrayList<>(code.getParameterTypes());
    types.add(code.getReturnType());
    types.addAll(code.getExceptionTypes());
    types.addAll(code.getTypeParameters());
    return types;
  }

  private static boolean isExported(JavaClass type) {
    return EXPORTED.contains(type.getPackageName())
        && isVisible(type)
        && type.getEnclosingClass().map(ArchitectureTest::isExported).orElse(true);
  }

  private static boolean isVisible(HasModifiers element) {
    Set<JavaModifier> modifiers = element.getModifiers();
    return !modifiers.contains(JavaModifier.SYNTHETIC)
        && (modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED));
  }
}
