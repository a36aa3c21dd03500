/** Exponential and power learning curves, fitted to people and their group together. */
@NullMarked
package dev.limen.training.curves;

import org.jspecify.annotations.NullMarked;
