package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Trait;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;

/** Hashes what other generated files assume of a record, as the runtime's SchemaSpec defines. */
final class Shape {
  private static final List<Trait> TRAITS =
      List.of(Trait.SINGLETON, Trait.RELATION, Trait.ENABLEABLE, Trait.SHARED, Trait.EXCLUSIVE);

  private Shape() {}

  /**
   * The hash as a literal. A reference to the layout's constant would take the new value whenever a
   * stale file was compiled again without being generated again.
   */
  static CodeBlock of(RecordModel record) {
    StringBuilder text = new StringBuilder(record.name()).append(' ');
    TRAITS.forEach(trait -> text.append(record.is(trait) ? '1' : '0'));
    for (Column column : record.columns()) {
      text.append(' ').append(column.name()).append(':').append(column.kind().name());
    }
    text.append(record.is(Trait.EVENT) ? " event" : record.is(Trait.KEYED) ? " keyed" : "");
    CRC32 hash = new CRC32();
    hash.update(text.toString().getBytes(StandardCharsets.UTF_8));
    return CodeBlock.of("$L", String.format(Locale.ROOT, "0x%08x", hash.getValue()));
  }
}
