/** Adaptive tracks, the same for models and people. */
@NullMarked
package dev.limen.psychophysics;

import org.jspecify.annotations.NullMarked;
