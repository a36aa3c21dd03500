/** Optimisers. */
@NullMarked
package dev.limen.fit;

import org.jspecify.annotations.NullMarked;
