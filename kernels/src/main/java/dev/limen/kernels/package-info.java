/** Vector primitives. Each gives the same bits at every vector width and in every tier of the JIT. Not public API. */
@NullMarked
package dev.limen.kernels;

import org.jspecify.annotations.NullMarked;
