/** A foveated observer fitted to people's scores at forced fixations. */
@NullMarked
package dev.limen.vision.gaze;

import org.jspecify.annotations.NullMarked;
