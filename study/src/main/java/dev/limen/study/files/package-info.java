/** Reading and writing users' files: images, tables and the results folder. */
@NullMarked
package dev.limen.study.files;

import org.jspecify.annotations.NullMarked;
