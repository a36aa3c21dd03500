package dev.limen.lab.store;

import java.time.Instant;

/**
 * Something other than an answer that happened in a participant's run.
 *
 * @param kind a word, which export writes as it is
 * @param value a finite number, whose meaning depends on the kind
 */
public record Event(String kind, int session, double value, Instant at) {}
