package app;

@dev.colonnade.Schema(lib.Label.class)
interface Game {}
