/** Study files and the templates that they name. */
@NullMarked
package dev.limen.study;

import org.jspecify.annotations.NullMarked;
