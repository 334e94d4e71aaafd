package lib.hidden;

@dev.colonnade.Component
public record Mass(float kg) {}
