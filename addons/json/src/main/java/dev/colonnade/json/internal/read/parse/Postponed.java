package dev.colonnade.json.internal.read.parse;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.internal.read.text.FaultyScene;
import dev.colonnade.json.internal.read.text.Problems;
import dev.colonnade.json.internal.read.text.SyntaxError;
import dev.colonnade.json.internal.read.text.Tokens;
import dev.colonnade.json.internal.reference.ReferenceFields;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The clauses of the scene's entities, which are most of a file. The first pass only marks where
 * they are. Once every id and prefab is known, a second reads them one top-level entity at a time,
 * so that they never have to be in memory together.
 */
public final class Postponed {
  private static final List<Section> SECTIONS = List.of(Section.values());

  // A mark is three numbers: its first token, that of its entity, and its section.
  private static final int OWNER = 1;
  private static final int SECTION = 2;
  private static final int MARK = 3;

  private final Tokens tokens;
  private final Problems problems;
  private final ClauseParser parser;
  private int[] marks = new int[16 * MARK];
  private int end;
  private int next;

  /** Takes tokens of its own, at the start of the file. */
  public Postponed(
      DynamicWorld world, ReferenceFields references, Tokens tokens, Problems problems) {
    this.tokens = tokens;
    this.problems = problems;
    this.parser = new ClauseParser(tokens, problems, new TypeNames(world, problems), references);
  }

  void mark(int at, int owner, Section section) {
    if (end == marks.length) {
      marks = Arrays.copyOf(marks, 2 * end);
    }
    marks[end] = at;
    marks[end + OWNER] = owner;
    marks[end + SECTION] = SECTIONS.indexOf(section);
    end += MARK;
  }

  /** {@return a declaration with its clauses, and its children with theirs} Ask in file order. */
  public Declaration complete(Declaration entity) throws IOException, FaultyScene {
    List<Clause> clauses = new ArrayList<>(4);
    List<Declaration> children = entity.children().isEmpty() ? List.of() : new ArrayList<>();
    readOwn(entity, clauses);
    for (int i = 0; i < entity.children().size(); i++) {
      children.add(complete(entity.children().get(i)));
      // An entity's keys may come before or after its children.
      readOwn(entity, clauses);
    }
    return new Declaration(
        entity.at(), entity.id(), entity.base(), clauses, children, entity.partial());
  }

  /** Reads the rest only for its mistakes. */
  public void check() throws IOException, FaultyScene {
    while (next < end) {
      readNext(new ArrayList<>());
    }
  }

  private void readOwn(Declaration entity, List<Clause> into) throws IOException, FaultyScene {
    while (next < end && marks[next + OWNER] == entity.at()) {
      readNext(into);
    }
  }

  private void readNext(List<Clause> into) throws IOException, FaultyScene {
    try {
      tokens.moveTo(marks[next]);
      parser.read(SECTIONS.get(marks[next + SECTION]), into);
      next += MARK;
    } catch (JsonProcessingException | CharConversionException e) {
      problems.add(SyntaxError.of(e, tokens));
      throw problems.toException();
    }
  }
}
