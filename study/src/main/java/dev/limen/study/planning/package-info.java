/** Planning a study before it is run: sweeps and power, in units of work that may run on any machine. */
@NullMarked
package dev.limen.study.planning;

import org.jspecify.annotations.NullMarked;
