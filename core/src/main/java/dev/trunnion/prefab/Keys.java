package dev.trunnion.prefab;

import java.util.List;

/** The keys of a saved object. */
final class Keys {
  static final String OBJECTS = "objects";
  static final String ID = "id";
  static final String NAME = "name";
  static final String PARENT = "parent";
  static final String ACTIVE = "active";
  static final String STATIC = "static";
  static final String COMPONENTS = "components";
  static final String PREFAB = "prefab";
  static final String OVERRIDES = "overrides";
  static final String REMOVED_COMPONENTS = "removedComponents";
  static final String REMOVED = "removed";
  static final String TRANSFORM = "Transform";

  static final List<String> OF_OBJECT =
      List.of(ID, NAME, PARENT, ACTIVE, STATIC, COMPONENTS, PREFAB);
  static final List<String> OF_INSTANCE =
      List.of(ID, NAME, PARENT, ACTIVE, STATIC, COMPONENTS, PREFAB, REMOVED_COMPONENTS, OVERRIDES);
  static final List<String> OF_OVERRIDE =
      List.of(NAME, ACTIVE, STATIC, COMPONENTS, REMOVED_COMPONENTS, REMOVED);

  private Keys() {}
}
