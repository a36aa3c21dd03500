/** One job for each command: a study goes in, and results with their tables come out. */
@NullMarked
package dev.limen.study.jobs;

import org.jspecify.annotations.NullMarked;
