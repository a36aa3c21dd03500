/** Benchmarks, which bench/run.py runs beside their baselines. */
@NullMarked
package dev.limen.bench;

import org.jspecify.annotations.NullMarked;
