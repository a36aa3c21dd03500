/** Sweeps and power analyses on Apache Spark. */
@NullMarked
package dev.limen.spark;

import org.jspecify.annotations.NullMarked;
