/** The one way in: {@link dev.limen.commands.Limen} runs any command that gives results. */
@NullMarked
package dev.limen.commands;

import org.jspecify.annotations.NullMarked;
