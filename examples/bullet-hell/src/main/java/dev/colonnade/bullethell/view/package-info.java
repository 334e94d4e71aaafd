/** The systems that draw a frame. They only read the world. */
@NullMarked
package dev.colonnade.bullethell.view;

import org.jspecify.annotations.NullMarked;
