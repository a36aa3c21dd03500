/** Change over sessions, for any measure and either sense. */
@NullMarked
package dev.limen.training;

import org.jspecify.annotations.NullMarked;
