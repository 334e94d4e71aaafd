package dev.colonnade.consumers;

import dev.colonnade.consumers.harness.Installation;
import dev.colonnade.consumers.harness.Manual;
import dev.colonnade.consumers.harness.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The sample named "add-ons", which Maven builds once from the manual's snippets. */
record AddOns(Project project, List<Path> libraries) {
  private static AddOns shared;

  static synchronized AddOns get() throws IOException {
    if (shared == null) {
      shared = build();
    }
    return shared;
  }

  private static AddOns build() throws IOException {
    Project project = Project.of("add-ons", "add-ons");
    String spatial = Manual.snippet("docs/build-setup.md", "## Add-ons", "xml");
    String inspector = spatial.replace("colonnade-spatial", "colonnade-inspector");
    // The runtime, the scenes and Jackson must all come through the published poms.
    project.writePom(
        Manual.snippet("README.md", "xml")
            .replaceFirst("(?s)<dependency>.*?</dependency>", spatial + inspector));
    Installation.get()
        .maven(project.folder())
        .with("compile", "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath")
        .with("-Dmdep.outputFile=libraries.txt")
        .run();
    String libraries = Files.readString(project.file("libraries.txt"));
    return new AddOns(
        project,
        Pattern.compile(File.pathSeparator).splitAsStream(libraries).map(Path::of).toList());
  }
}
