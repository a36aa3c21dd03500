/** Reads users' tables, in any format, as rows. */
@NullMarked
package dev.limen.study.files.tabular;

import org.jspecify.annotations.NullMarked;
