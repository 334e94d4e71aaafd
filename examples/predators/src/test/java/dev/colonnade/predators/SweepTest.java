package dev.colonnade.predators;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.predators.report.Progress;
import dev.colonnade.predators.sweep.Result;
import dev.colonnade.predators.sweep.Trial;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.NodeList;

class SweepTest {
  private static final String SHORT = "--warm-up=5 --ticks=10 ";

  @TempDir Path folder;
  private final StringWriter printed = new StringWriter();

  @Test
  void theFilesAreTheSameOnAnyThreadsAndInAnyLocale() throws IOException {
    String arguments = SHORT + "wolf-births=0.1:0.3:0.1 regrowth=20,10 --seeds=1:2";
    assertThat(sweep(arguments + " --threads=1")).isZero();
    List<String> expected = List.of(read("sweep.csv"), read("sweep.svg"));

    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-u-nu-arab"));
    try {
      assertThat(sweep(arguments + " --threads=5")).isZero();
    } finally {
      Locale.setDefault(usual);
    }

    assertThat(List.of(read("sweep.csv"), read("sweep.svg"))).isEqualTo(expected);
    assertThat(String.join(" ", column("wolf-births")))
        .isEqualTo("0.1 0.1 0.1 0.1 0.2 0.2 0.2 0.2 0.3 0.3 0.3 0.3");
    assertThat(column("regrowth")).startsWith("20", "20", "10", "10", "20");
    assertThat(column("seed")).startsWith("1", "2", "1");
    assertThat(column("mean-sheep")).doesNotHaveDuplicates();
    assertThat(printed.toString()).contains("12 of 12 runs");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("sweep.csv", "sweep.svg");
  }

  @Test
  void aRunGivesTheSameChecksumAloneAsAmongOthersButNotAfterAnotherWarmUp() throws IOException {
    sweep(SHORT + "reach=0.2,0.4 --seeds=1:2");
    String last = column("checksum").get(3);
    sweep(SHORT + "reach=0.40 --seeds=2");
    assertThat(column("checksum")).containsExactly(last);
    sweep("--warm-up=6 --ticks=10 reach=0.4 --seeds=2");
    assertThat(column("checksum")).doesNotContain(last);
  }

  @Test
  void wolvesThatCannotReachASheepDieOut() throws Exception {
    sweep("--warm-up=0 --ticks=60 reach=0,0.5 --seeds=1:2");
    assertThat(column("survivors")).containsExactly("sheep", "sheep", "both", "both");
    assertThat(plotTexts()).containsSubsequence("0", "0.5", "0/2", "2/2");
  }

  @Test
  void thePlotPoolsAThirdParameter() throws Exception {
    sweep(SHORT + "wolf-gain=9 reach=0,1 regrowth=5,6 sheep-gain=4:6 --seeds=1");
    assertThat(plotTexts())
        .contains("Each cell has 3 runs of 10 ticks, over all values of sheep-gain.")
        .filteredOn("3/3"::equals)
        .hasSize(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          speed=1                        | no parameter 'speed'; use regrowth, sheep-gain
          reach                          | is not NAME=VALUES
          reach=                         | is not a number
          reach=1,                       | is not a number
          reach=NaN                      | is not a number
          reach=1e999999999              | is not a number
          reach=6                        | reach must be from 0 to 5, not 6
          reach=1,1.0                    | has 1.0 twice
          reach=1 reach=2                | reach is given twice
          reach=2:1                      | must go upwards
          reach=1:2:0                    | must go upwards
          reach=0.1:0.5                  | shorter than its step
          reach=1:2:1:2                  | is not FROM:TO
          reach=0:5:0.000000001          | at most 10000 runs
          regrowth=1:1000 --seeds=1:11   | 11000 runs, and a sweep has at most 10000
          --seeds=1.5                    | a seed must be a whole number
          --seeds=9999999999999999999    | a seed must be a whole number
          --ticks=0                      | --ticks must be from 1 to 100000
          --warm-up=100001               | --warm-up must be from 0 to 100000
          --threads=0                    | --threads must be from 1 to 1024
          --colour                       | Unknown option
          """)
  void aMistakeIsExplainedBeforeAnythingIsWritten(String arguments, String explanation) {
    assertThat(sweep(arguments)).isEqualTo(2);
    assertThat(printed.toString()).contains(explanation).hasLineCount(2);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theHelpListsTheParameters() {
    assertThat(sweep("--help")).isZero();
    assertThat(printed.toString()).contains("--threads", "wolf-births", "0 to 5, default 0.6");
  }

  @Test
  void anUnwritableOutputIsRefusedBeforeTheFirstRun() throws IOException {
    Files.createDirectory(folder.resolve("sweep.svg"));
    assertThat(sweep(SHORT)).isEqualTo(2);
    assertThat(printed.toString()).contains("sweep.svg is not a writable file").hasLineCount(2);
  }

  @Test
  void aFailedRunNamesItselfAndLeavesEarlierFiles() throws IOException {
    Files.writeString(folder.resolve("sweep.csv"), "earlier");
    Sweep damaged =
        new Sweep() {
          @Override
          protected List<Result> runAll(byte[] save, List<Trial> trials, Progress progress)
              throws ExecutionException, InterruptedException {
            return new LocalSweep().runAll(Arrays.copyOf(save, 100), trials, progress);
          }
        };

    assertThat(execute(damaged, SHORT + "reach=0.25 --seeds=3:4")).isEqualTo(1);
    assertThat(printed.toString())
        .contains("sweep: run 1 (reach=0.25 --seeds=3) failed after 0 of 10 ticks");
    assertThat(folder.toFile().list()).containsExactly("sweep.csv");
    assertThat(read("sweep.csv")).isEqualTo("earlier");
  }

  private int sweep(String arguments) {
    return execute(new LocalSweep(), arguments);
  }

  private int execute(Sweep sweep, String arguments) {
    List<String> words = new ArrayList<>(List.of(arguments.split(" ")));
    words.add("--out=" + folder);
    PrintWriter writer = new PrintWriter(printed);
    return sweep.commandLine().setOut(writer).setErr(writer).execute(words.toArray(String[]::new));
  }

  private String read(String file) throws IOException {
    return Files.readString(folder.resolve(file));
  }

  private List<String> column(String name) throws IOException {
    List<List<String>> rows = read("sweep.csv").lines().map(r -> List.of(r.split(","))).toList();
    int index = rows.get(0).indexOf(name);
    return rows.stream().skip(1).map(row -> row.get(index)).toList();
  }

  private List<String> plotTexts() throws Exception {
    NodeList texts =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("sweep.svg").toFile())
            .getElementsByTagName("text");
    return IntStream.range(0, texts.getLength())
        .mapToObj(i -> texts.item(i).getTextContent())
        .toList();
  }
}
