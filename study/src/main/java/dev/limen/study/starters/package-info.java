/** The working studies that {@code limen new} writes. */
@NullMarked
package dev.limen.study.starters;

import org.jspecify.annotations.NullMarked;
