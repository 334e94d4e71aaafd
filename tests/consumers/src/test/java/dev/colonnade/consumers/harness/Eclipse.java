package dev.colonnade.consumers.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Eclipse's incremental builder, without a window. It takes the plug-ins of the Java language
 * server, but starts only those that the builder needs, and so none that uses the network.
 */
public final class Eclipse {
  private static final List<String> STARTED =
      List.of("org.apache.felix.scr", "org.eclipse.core.runtime", "org.eclipse.equinox.common");
  private static final String ON_DEMAND =
      "(com.sun.jna(.platform)?|org.apache.ant|org.osgi.(service.(component|event|prefs)|util.*)"
          + "|org.eclipse.core.(commands|contenttype|expressions|filesystem|jobs|resources)"
          + "|org.eclipse.equinox.(app|preferences|registry)|org.eclipse.text"
          + "|org.eclipse.jdt.(core(.compiler.batch)?|apt(.pluggable)?.core))_.*";
  private static final String BUILD_STATE =
      "workspace/.metadata/.plugins/org.eclipse.core.resources/.projects/%s"
          + "/org.eclipse.jdt.core/state.dat";
  private static final String DESCRIPTION =
      """
      <projectDescription>
        <name>%s</name>
        <buildSpec>
          <buildCommand><name>org.eclipse.jdt.core.javabuilder</name></buildCommand>
        </buildSpec>
        <natures><nature>org.eclipse.jdt.core.javanature</nature></natures>
      </projectDescription>
      """;
  private static final String CLASS_PATH =
      """
      <classpath>
        <classpathentry kind="src" path="src/main/java"/>
        <classpathentry kind="src" path="generated"/>
        <classpathentry kind="lib" path="%s"/>
        <classpathentry kind="lib" path="%s"/>
        <classpathentry kind="output" path="classes"/>
      </classpath>
      """;
  private static final String FACTORY_PATH =
      """
      <factorypath>
        <factorypathentry kind="EXTJAR" id="%s" enabled="true" runInBatchMode="false"/>
      </factorypath>
      """;
  private static final String PROCESSING =
      """
      eclipse.preferences.version=1
      org.eclipse.jdt.apt.aptEnabled=true
      org.eclipse.jdt.apt.genSrcDir=generated
      """;
  private static final String COMPILER =
      """
      eclipse.preferences.version=1
      org.eclipse.jdt.core.compiler.codegen.targetPlatform=17
      org.eclipse.jdt.core.compiler.compliance=17
      org.eclipse.jdt.core.compiler.processAnnotations=enabled
      org.eclipse.jdt.core.compiler.source=17
      """;

  private final Path plugins = Places.home("JDTLS_HOME").resolve("plugins");
  private final Project home;
  private final List<String> projects = new ArrayList<>();

  private Eclipse(Project home) {
    this.home = home;
  }

  public static Eclipse withEmptyWorkspace() throws IOException {
    Eclipse eclipse = new Eclipse(Project.of("eclipse"));
    eclipse.install(Project.of("eclipse-builder", "eclipse-builder"));
    return eclipse;
  }

  /** Adds a project that has Colonnade's processor turned on. */
  public Project project(String name, String... samples) throws IOException {
    Project project = new Project(home.file("workspace").resolve(name));
    for (String sample : samples) {
      project.add(sample);
    }
    Files.createDirectories(project.file("generated"));
    Path jdk = Jdk.CURRENT.home().resolve("lib/jrt-fs.jar");
    project.write(".project", DESCRIPTION.formatted(name));
    project.write(".classpath", CLASS_PATH.formatted(jdk, Installation.runtime()));
    project.write(".factorypath", FACTORY_PATH.formatted(Installation.processor()));
    project.write(".settings/org.eclipse.jdt.apt.core.prefs", PROCESSING);
    project.write(".settings/org.eclipse.jdt.core.prefs", COMPILER);
    projects.add(name);
    return project;
  }

  /** Builds what has changed, and returns the errors. */
  public List<String> build() throws IOException {
    List<String> errors = run("build");
    for (String project : projects) {
      assertThat(home.file(BUILD_STATE.formatted(project)))
          .as("the builder's state, without which the next build would not be incremental")
          .exists();
    }
    return errors;
  }

  /** Does what Project &gt; Clean does, and returns the errors. */
  public List<String> cleanAndBuild() throws IOException {
    return run("clean");
  }

  private void install(Project application) throws IOException {
    Jdk.version25()
        .tool("javac")
        .with(
            "-proc:none", "-cp", plugins.resolve("*"), application.output(), application.sources())
        .run();
    List<String> bundles = new ArrayList<>(List.of(reference(application.folder())));
    plugins(ON_DEMAND).forEach(plugin -> bundles.add(reference(plugin)));
    for (String name : STARTED) {
      bundles.add(reference(plugins(name + "_.*").get(0)) + "@start");
    }
    home.write(
        "configuration/config.ini",
        "osgi.compatibility.bootdelegation=true\nosgi.bundles=" + String.join(",", bundles));
  }

  private List<String> run(String action) throws IOException {
    return Jdk.version25()
        .java()
        .with("-jar", plugins("org.eclipse.equinox.launcher_.*").get(0), "-consoleLog")
        .with("-configuration", home.file("configuration"), "-data", home.file("workspace"))
        .with("-application", "builder.build", action, projects)
        .run()
        .lines()
        .filter(line -> line.startsWith("error: "))
        .toList();
  }

  private List<Path> plugins(String pattern) throws IOException {
    try (Stream<Path> all = Files.list(plugins)) {
      return all.filter(each -> each.getFileName().toString().matches(pattern)).sorted().toList();
    }
  }

  private static String reference(Path bundle) {
    return "reference:file:" + bundle;
  }
}
