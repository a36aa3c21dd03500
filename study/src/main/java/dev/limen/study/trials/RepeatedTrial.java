package dev.limen.study.trials;

/**
 * The answers on two passes through the same signal and noise.
 *
 * @param session that of the first pass, as the table has it; may be empty
 */
public record RepeatedTrial(Condition condition, String session, String identity, String first, String second) {}
