/** Makes the images that people see. */
@NullMarked
package dev.limen.vision.stimuli;

import org.jspecify.annotations.NullMarked;
