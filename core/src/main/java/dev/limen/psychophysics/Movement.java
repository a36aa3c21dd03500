package dev.limen.psychophysics;

/** How a psychometric function changes when its threshold does. */
public enum Movement {
    /** It slides along its axis and keeps its width, as it does in decibels or on a log axis. */
    SHIFT,
    /** It stretches about a level of 0, as it does in contrast, milliseconds or hertz. */
    STRETCH,
    /** It steepens about its midpoint. The threshold is the step from there to 75% of the rise: a difference limen. */
    LIMEN
}
