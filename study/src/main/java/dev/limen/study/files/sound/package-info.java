/** Reads and writes sounds. */
@NullMarked
package dev.limen.study.files.sound;

import org.jspecify.annotations.NullMarked;
