/** Estimates, intervals and tests. */
@NullMarked
package dev.limen.stats;

import org.jspecify.annotations.NullMarked;
