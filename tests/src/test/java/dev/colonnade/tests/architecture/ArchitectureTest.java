package dev.colonnade.tests.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.TOP_LEVEL_CLASSES;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.colonnade.KeyedRandom;
import dev.colonnade.LoadOptions;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.World;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.RandomCursor;
import dev.colonnade.spi.base.AbstractWorld;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Comparator;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.Semaphore;
import java.util.logging.Logger;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;

/** The rules of structure that the compiler does not check. */
@TestInstance(Lifecycle.PER_CLASS)
class ArchitectureTest {
  // Not static: they are large, and would slow down every later System.gc().
  private final JavaClasses runtime =
      new ClassFileImporter()
          .importUrl(World.class.getProtectionDomain().getCodeSource().getLocation());
  private final JavaClasses processor =
      new ClassFileImporter()
          .importPackages("dev.colonnade.processor")
          .that(not(resideInAPackage("..javapoet..")));

  /** The methods of {@link Class} that need no keep rule in a shrinker. */
  private static final Set<String> HARMLESS =
      Set.of(
          "cast",
          "desiredAssertionStatus",
          "getComponentType",
          "getName",
          "getSimpleName",
          "isInstance");

  /** Everything depends on the API, so the types that name their implementation are excused. */
  @Test
  void runtimePackagesHaveNoCycles() {
    slices()
        .matching("dev.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(Schedule.class, AbstractWorld.class)
        .ignoreDependency(belongToAnyOf(Schedule.FixedStep.class), resideInAPackage("..time"))
        .ignoreDependency(KeyedRandom.class, RandomCursor.class)
        .ignoreDependency(belongToAnyOf(SystemTask.class), resideInAPackage("..schedule"))
        .ignoreDependency(belongToAnyOf(LoadOptions.class), resideInAPackage("..persist.load"))
        .check(runtime);
  }

  @Test
  void anInternalClassIsPublicOnlyIfAnotherPackageUsesIt() {
    classes()
        .that(resideInAPackage("..internal..").and(TOP_LEVEL_CLASSES))
        .and()
        .arePublic()
        .should(be(describe("used by another package", ArchitectureTest::isUsedByAnotherPackage)))
        .check(runtime);
  }

  @Test
  void onlyTheReporterQueuesChangesForHooks() {
    methods()
        .that()
        .areDeclaredIn("dev.colonnade.internal.change.HookQueue")
        .and()
        .haveNameMatching("add|addEvents|keep")
        .should()
        .onlyBeCalled()
        .byClassesThat(simpleName("Reporter").or(simpleName("QueryHook")))
        .check(runtime);
  }

  @Test
  void processorPackagesHaveNoCycles() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(processor);
  }

  @Test
  void runtimeUsesNoReflectionUnsafeOrHandles() {
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("java.lang.reflect..", "sun..", "jdk..")
                .or(belongToAnyOf(VarHandle.class, MethodHandle.class, MethodHandles.class)))
        .orShould()
        .callMethodWhere(describe("it looks into a class", ArchitectureTest::looksIntoAClass))
        .check(runtime);
  }

  /** The web's consumer build checks all that its program reaches. These are the easy slips. */
  @Test
  void runtimeAvoidsWhatTeaVmLacks() {
    noClasses().should().dependOnClassesThat(belongToAnyOf(StringJoiner.class)).check(runtime);
    noClasses()
        .that(not(simpleName("WorkerThreads")))
        .should()
        .dependOnClassesThat(
            resideInAPackage("java.util.concurrent.locks").or(belongToAnyOf(Semaphore.class)))
        .check(runtime);
  }

  @Test
  void runtimeHasNoMutableStaticState() {
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveModifier(SYNTHETIC)
        .and()
        // Its private arrays are constants.
        .areNotDeclaredIn("dev.colonnade.spi.Gaussian")
        .should()
        .beFinal()
        .andShould()
        .haveRawType(describe("immutable", ArchitectureTest::isImmutable))
        .check(runtime);
  }

  @Test
  void processorWritersAndTheirModelNeverSeeElements() {
    noClasses()
        .that()
        .resideInAnyPackage("..processor.write..", "..processor.model..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "javax.lang.model.element..",
                    "javax.lang.model.type..",
                    "javax.lang.model.util..",
                    "..processor.read..")
                .and(not(belongToAnyOf(Modifier.class))))
        .check(processor);
  }

  private static boolean isUsedByAnotherPackage(JavaClass type) {
    return type.getDirectDependenciesToSelf().stream()
        .anyMatch(use -> !use.getOriginClass().getPackageName().equals(type.getPackageName()));
  }

  private static boolean looksIntoAClass(JavaMethodCall call) {
    return call.getTargetOwner().isEquivalentTo(Class.class) && !HARMLESS.contains(call.getName());
  }

  /** Values, functions, the runtime's one layout, whose fields are all final, and its logger. */
  private static boolean isImmutable(JavaClass type) {
    return type.isPrimitive()
        || type.isEnum()
        || type.isRecord()
        || belongToAnyOf(String.class, Comparator.class, Logger.class)
            .or(assignableTo(Layout.class))
            .test(type);
  }
}
