/** New projects, copied from the files that lie beside this package. */
@NullMarked
package dev.trunnion.template;

import org.jspecify.annotations.NullMarked;
