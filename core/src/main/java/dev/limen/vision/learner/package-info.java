/** The observer that learns its templates from feedback, over sessions. */
@NullMarked
package dev.limen.vision.learner;

import org.jspecify.annotations.NullMarked;
