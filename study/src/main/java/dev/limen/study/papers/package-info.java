/** Reproduces the two papers, and judges their claims. */
@NullMarked
package dev.limen.study.papers;

import org.jspecify.annotations.NullMarked;
