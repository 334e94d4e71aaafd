package lib;

@dev.colonnade.Component
public record Label(@nullness.Nullable String text) {}
