/** The {@code trunnion} command. Each subcommand parses its options and calls the other modules. */
@NullMarked
package dev.trunnion.cli;

import org.jspecify.annotations.NullMarked;
