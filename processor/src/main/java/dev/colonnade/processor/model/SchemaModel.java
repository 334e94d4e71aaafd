package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Set;

/**
 * A schema with everything that it holds, its included schemas' contents too.
 *
 * @param includes the schemas that it lists
 * @param records in order of stable name, which is the order of type ids
 * @param bundles in order of qualified name, which is the order of bundle ids
 * @param inherited the records and bundles whose methods an included schema declares
 */
public record SchemaModel(
    SourceType source,
    List<SourceType> includes,
    List<RecordModel> records,
    List<BundleModel> bundles,
    Set<ClassName> inherited) {}
