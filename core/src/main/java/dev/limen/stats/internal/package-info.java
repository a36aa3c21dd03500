/** The statistics behind the estimates: tests, posteriors and resampling. */
@NullMarked
package dev.limen.stats.internal;

import org.jspecify.annotations.NullMarked;
