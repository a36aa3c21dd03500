/** Results folders, the declared tables, and what the readers of all formats share. */
@NullMarked
package dev.limen.study.files.internal;

import org.jspecify.annotations.NullMarked;
