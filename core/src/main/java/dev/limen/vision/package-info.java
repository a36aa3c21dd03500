/** The Bayesian ideal learner of Peterson, Abbey and Eckstein (2009), and the observers derived from it. */
@NullMarked
package dev.limen.vision;

import org.jspecify.annotations.NullMarked;
