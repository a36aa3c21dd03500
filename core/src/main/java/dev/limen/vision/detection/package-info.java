/** Signal detection theory for people's trials: sensitivity, criterion, ratings and two passes. */
@NullMarked
package dev.limen.vision.detection;

import org.jspecify.annotations.NullMarked;
