package dev.colonnade.json.internal.read;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.internal.read.build.Prefabs;
import dev.colonnade.json.internal.read.build.SceneBuilder;
import dev.colonnade.json.internal.read.parse.Census;
import dev.colonnade.json.internal.read.parse.Document;
import dev.colonnade.json.internal.read.parse.DocumentParser;
import dev.colonnade.json.internal.read.text.FaultyScene;
import dev.colonnade.json.internal.read.text.Problems;
import dev.colonnade.json.internal.read.text.Source;
import dev.colonnade.json.internal.read.text.SyntaxError;
import dev.colonnade.json.internal.read.text.Tokens;
import dev.colonnade.json.internal.reference.ReferenceFields;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.List;

/** Takes one file through the steps. */
public final class SceneReader {
  private final DynamicWorld world;
  private final ReferenceFields references;
  private final Source source;
  private final Problems problems;

  public SceneReader(DynamicWorld world, ReferenceFields references, Source source) {
    this.world = world;
    this.references = references;
    this.source = source;
    this.problems = new Problems(source);
  }

  public SceneBuilder.Built read(List<Prefabs> bases) throws IOException, FaultyScene {
    SceneBuilder builder = new SceneBuilder(world, bases, problems);
    if (source.isLarge()) {
      checkLimits(builder);
    }
    return builder.build(parse());
  }

  private void checkLimits(SceneBuilder builder) throws IOException, FaultyScene {
    Census census = count();
    // Unless the prefabs are past a limit, their mistakes come up again with the rest.
    Problems ofPrefabs = new Problems(source);
    Document prefabs = null;
    if (census.prefabs.at > 0) {
      try (Tokens tokens = Tokens.of(source)) {
        tokens.moveTo(census.prefabs.at);
        prefabs = new DocumentParser(world, references, tokens, ofPrefabs).parsePrefabs();
      } catch (JsonProcessingException | CharConversionException metAgainByTheParser) {
        return;
      }
    }
    builder.requireRoom(census.entities, prefabs, ofPrefabs);
    if (ofPrefabs.hasExcess()) {
      throw ofPrefabs.toException();
    }
  }

  private Census count() throws IOException, FaultyScene {
    try (Tokens tokens = Tokens.of(source)) {
      Census census = new Census(world, tokens, problems);
      try {
        census.countFile();
      } catch (JsonProcessingException | CharConversionException e) {
        SyntaxError error = SyntaxError.of(e, tokens);
        // The parser meets any other error again, after the mistakes that precede it.
        if (error.isLimit()) {
          problems.add(error);
          throw problems.toException();
        }
      }
      return census;
    }
  }

  private Document parse() throws IOException, FaultyScene {
    try (Tokens tokens = Tokens.of(source)) {
      DocumentParser parser = new DocumentParser(world, references, tokens, problems);
      Document document = null;
      try {
        document = parser.parse();
        parser.parseEnd();
      } catch (JsonProcessingException | CharConversionException e) {
        problems.add(SyntaxError.of(e, tokens));
      }
      if (document == null) {
        throw problems.toException();
      }
      return document;
    }
  }
}
