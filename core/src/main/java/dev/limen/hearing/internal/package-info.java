/** The steps of the auditory commands that are not part of the library. */
@NullMarked
package dev.limen.hearing.internal;

import org.jspecify.annotations.NullMarked;
