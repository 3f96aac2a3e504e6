package dev.trunnion.prefab;

/**
 * One way in which an instance departs from its prefab.
 *
 * @param kind what sort of departure it is
 * @param member the key of the member concerned, such as {@code belt/buckle}; empty for the root
 * @param part a component's name, a behaviour's id or an added child's id; otherwise empty
 * @param field a field of the part, or with no part {@code name}, {@code active} or {@code static};
 *     empty unless the kind is {@code FIELD}
 */
public record InstanceOverride(Kind kind, String member, String part, String field) {
  /** The sorts of departure. */
  public enum Kind {
    /** A field has a value of its own. An added component or behaviour is one of these a field. */
    FIELD,
    /** A part is removed, replaced whole, or added with no fields. */
    WHOLE_PART,
    /** A member is removed, with all below it. */
    REMOVED_MEMBER,
    /** A member has a further child, with all below that. */
    ADDED_CHILD
  }

  /** Returns the override of a field. */
  public static InstanceOverride ofField(String member, String part, String field) {
    return new InstanceOverride(Kind.FIELD, member, part, field);
  }
}
