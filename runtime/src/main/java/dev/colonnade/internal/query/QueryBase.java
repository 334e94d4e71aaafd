package dev.colonnade.internal.query;

/** Carries a generated query's matcher without showing it to users; see {@link Matcher#of}. */
public abstract class QueryBase {
  final Matcher matcher;

  protected QueryBase(Matcher matcher) {
    this.matcher = matcher;
  }
}
