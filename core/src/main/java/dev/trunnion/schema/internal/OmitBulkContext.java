package dev.trunnion.schema.internal;

import dev.trunnion.schema.FieldContext;

/** A context in which bulk data that no Inspector shows, such as cells, is written as empty. */
@FunctionalInterface
public interface OmitBulkContext extends FieldContext {}
