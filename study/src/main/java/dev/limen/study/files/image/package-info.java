/** Reads and writes images. */
@NullMarked
package dev.limen.study.files.image;

import org.jspecify.annotations.NullMarked;
