package dev.colonnade.internal.host;

/**
 * Carries the rules of a load without showing them to users; see {@link LoadRules#of}.
 *
 * @param <V> the API's type of a saved value, which this package does not know
 */
public abstract class LoadOptionsBase<V> {
  final LoadRules<V> rules;

  protected LoadOptionsBase(LoadRules<V> rules) {
    this.rules = rules;
  }
}
