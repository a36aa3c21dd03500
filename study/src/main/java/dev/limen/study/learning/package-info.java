/** {@code limen learning}: from any lab's table to each session's score, and the tables of how those changed. */
@NullMarked
package dev.limen.study.learning;

import org.jspecify.annotations.NullMarked;
