package dev.colonnade.processor.model;

import java.util.List;

/**
 * A class that declares systems.
 *
 * @param systems by name
 */
public record SystemsModel(SourceType source, List<SystemModel> systems) {}
