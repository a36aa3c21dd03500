/** People's trials against the ideal learner: efficiency, bias, signatures and fitted observers. */
@NullMarked
package dev.limen.vision.analysis;

import org.jspecify.annotations.NullMarked;
