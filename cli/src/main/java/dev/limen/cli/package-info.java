/** The command line: options, progress and exit status. */
@NullMarked
package dev.limen.cli;

import org.jspecify.annotations.NullMarked;
