/** Participants' trials in and out of tables. */
@NullMarked
package dev.limen.study.trials;

import org.jspecify.annotations.NullMarked;
