/** Reports: which figures and tables tell each command's results, and the page that holds them. */
@NullMarked
package dev.limen.report;

import org.jspecify.annotations.NullMarked;
