/** What all of Limen's modules share, and users do not need. */
@NullMarked
package dev.limen.internal;

import org.jspecify.annotations.NullMarked;
