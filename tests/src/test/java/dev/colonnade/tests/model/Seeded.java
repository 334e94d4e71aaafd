package dev.colonnade.tests.model;

import java.util.logging.Level;
import java.util.logging.Logger;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Makes properties repeatable and quiet. {@code -Dmodel.seed=7} picks another seed, and {@code
 * -Dmodel.scale=20} runs twenty times as many scripts as the profile "exhaustive".
 */
public final class Seeded implements AroundPropertyHook {
  static double scale() {
    return Double.parseDouble(System.getProperty("model.scale", "1"));
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    context.attributes().setSeed(System.getProperty("model.seed", "1"));
    context
        .attributes()
        .setTries((int) Math.ceil(context.attributes().tries().orElseThrow() * scale()));
    // Scripts lose commands on purpose, and the world logs each batch that does.
    Logger logger = Logger.getLogger("dev.colonnade");
    Level level = logger.getLevel();
    logger.setLevel(Level.OFF);
    try {
      return property.execute();
    } finally {
      logger.setLevel(level);
    }
  }
}
