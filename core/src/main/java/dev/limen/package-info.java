/** What every part of Limen shares: its one error for bad input, and how work is spread over threads. */
@NullMarked
package dev.limen;

import org.jspecify.annotations.NullMarked;
