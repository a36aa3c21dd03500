/** Sounds, and the auditory front end that turns them into the learner's features. */
@NullMarked
package dev.limen.hearing.sound;

import org.jspecify.annotations.NullMarked;
