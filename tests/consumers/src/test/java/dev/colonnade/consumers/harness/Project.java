package dev.colonnade.consumers.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A user's project, put together from the samples in src/test/projects. */
public record Project(Path folder) {
  public static Project of(String name, String... samples) throws IOException {
    Project project = new Project(Places.scratch(name));
    for (String sample : samples) {
      project.add(sample);
    }
    return project;
  }

  /** Copies a sample over the project. */
  public void add(String sample) throws IOException {
    add(Places.sample(sample));
  }

  /** Copies a folder over the project. */
  public void add(Path source) throws IOException {
    for (Path file : filesUnder(source)) {
      write(source.relativize(file).toString(), Files.readString(file));
    }
  }

  public void write(String name, String text) throws IOException {
    Files.createDirectories(file(name).getParent());
    Files.writeString(file(name), text);
  }

  /** Writes a pom around a snippet of the manual. */
  public void writePom(String snippet) throws IOException {
    write(
        "pom.xml",
        """
        <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>example</groupId>
        <artifactId>example</artifactId>
        <version>1</version>
        %s</project>
        """
            .formatted(snippet));
  }

  public Path file(String name) {
    return folder.resolve(name);
  }

  public List<Path> files(String subfolder) throws IOException {
    return filesUnder(file(subfolder));
  }

  public List<Path> sources() throws IOException {
    return files("src/main/java");
  }

  /** Where {@link #output} sends classes. */
  public Path classes() {
    return file("classes");
  }

  /** The text of each file that the processor wrote to {@link #output}, by name. */
  public Map<Path, String> generatedSources() throws IOException {
    Map<Path, String> texts = new TreeMap<>();
    for (Path file : files("generated")) {
      texts.put(folder.relativize(file), Files.readString(file));
    }
    return texts;
  }

  /** What javac and ecj must agree on: only javac shows that a record need not be built. */
  public Map<Path, String> generatedWithoutFieldStores() throws IOException {
    Map<Path, String> rest = generatedSources();
    rest.replaceAll(
        (name, text) ->
            text.replaceAll(
                "import .*\n| *FieldOrder.require\\(LAYOUT\\);\n|(put|set)\\((this\\.columns|columns_*,|store\\(\\))[^;]*;",
                ""));
    return rest;
  }

  /** The options that tell a compiler where to write. */
  public List<Object> output() throws IOException {
    return List.of(
        "-d", Files.createDirectories(classes()), "-s", Files.createDirectories(file("generated")));
  }

  /** Has a compiler build the project, with the runtime and any libraries on the class path. */
  public Command compile(Command compiler, Path... libraries) throws IOException {
    return compiler
        .with("-processorpath", Installation.processor(), "-cp", withRuntime(libraries))
        .with(output(), sources());
  }

  /** Has a compiler build the project as a named module. */
  public Command compileModule(Command compiler, Path... libraries) throws IOException {
    return compiler
        .with("-processorpath", Installation.processor(), "--module-path", withRuntime(libraries))
        .with(output(), sources());
  }

  /** Packs {@link #classes}. */
  public Path jar() throws IOException {
    Path jar = file(folder.getFileName() + ".jar");
    Jdk.CURRENT
        .tool("jar")
        .with("--create", "--no-manifest", "--file", jar, "-C", classes(), ".")
        .run();
    return jar;
  }

  /** A class path or module path of the runtime and these entries. */
  public static String withRuntime(Path... entries) throws IOException {
    return Command.path(
        Stream.concat(Stream.of(Installation.runtime()), Stream.of(entries)).toArray(Path[]::new));
  }

  /** Runs a main class with only the runtime beside these entries, and returns what it printed. */
  public static String run(String mainClass, Path... classPath) throws IOException {
    return Jdk.CURRENT.java().with("-cp", withRuntime(classPath), mainClass).run();
  }

  /** The files in a folder and its subfolders, in order. */
  public static List<Path> filesUnder(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
