package lib.api;

@dev.colonnade.Schema(lib.hidden.Mass.class)
public interface Space {}
