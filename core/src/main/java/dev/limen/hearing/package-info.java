/** The auditory learner of Little and Pardo (2010): thresholds over days of training. */
@NullMarked
package dev.limen.hearing;

import org.jspecify.annotations.NullMarked;
