/** The perceptual template model (Lu &amp; Dosher 2008, as it is commonly quoted): an observer, and its fit to trials. */
@NullMarked
package dev.limen.vision.template;

import org.jspecify.annotations.NullMarked;
