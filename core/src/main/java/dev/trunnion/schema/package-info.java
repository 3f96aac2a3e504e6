/**
 * One declaration for everything that reads an object's data.
 *
 * <p>A {@link dev.trunnion.schema.Schema} lists the fields of a class. The {@link
 * dev.trunnion.schema.TypeRegistry} builds it from the class's public fields and annotations, or is
 * handed one. Each field's {@link dev.trunnion.schema.FieldType} converts between the Java value
 * and a {@link dev.trunnion.schema.Value}, the neutral tree that files, prefabs and copies share.
 */
@NullMarked
package dev.trunnion.schema;

import org.jspecify.annotations.NullMarked;
