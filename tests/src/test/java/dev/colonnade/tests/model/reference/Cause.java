package dev.colonnade.tests.model.reference;

/** Why a hook is due. Only the check of what the scripts reached depends on it. */
public enum Cause {
  SPAWN,
  ADD,
  REMOVE,
  SWITCH,
  EDGE,
  DESTROY,
  CASCADE,
  /** The target of the entity's edge was destroyed. */
  BEREAVEMENT,
  /** The same, by a call that goes on to destroy the entity too. */
  DOOM,
  LOAD,
  MERGE,
  INSTANTIATE,
  EMIT,
  REGISTRATION,
  END_OF_ROUND
}
