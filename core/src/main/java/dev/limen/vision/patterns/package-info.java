/** Stimuli that are drawn from a formula. */
@NullMarked
package dev.limen.vision.patterns;

import org.jspecify.annotations.NullMarked;
