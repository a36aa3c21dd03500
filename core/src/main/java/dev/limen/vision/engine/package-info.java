/** The vector engine, and the ideal observer on the images that people saw. */
@NullMarked
package dev.limen.vision.engine;

import org.jspecify.annotations.NullMarked;
