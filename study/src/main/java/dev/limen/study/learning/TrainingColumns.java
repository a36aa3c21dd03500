package dev.limen.study.learning;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The columns that say whose session a row belongs to.
 *
 * @param over the column of sessions
 * @param order its labels from first to last; empty if it holds numbers or dates
 * @param bin how many of its numbers make one session, if not 1
 * @param between the columns that name groups of people
 * @param by those that name conditions within people
 */
public record TrainingColumns(String over, List<String> order, OptionalInt bin, List<String> between, List<String> by) {
    /** The groups' columns, and then the conditions'. */
    public List<String> factors() {
        return Stream.concat(between.stream(), by.stream()).toList();
    }
}
