package dev.trunnion.web.compiler;

import dev.trunnion.web.jdk.Patch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.AnnotationReader;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.ElementReader;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.util.ProgramUtils;

/** Makes the methods that a {@link Patch} lists call that patch. */
final class PatchTransformer implements ClassHolderTransformer {
  private static final String KEPT = "original$";

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    ClassHierarchy hierarchy = context.getHierarchy();
    String target = valueOf(Patch.class, type);
    if (target != null) {
      type.getMethods().forEach(method -> bindOriginal(method, target, hierarchy));
      return;
    }
    String name = type.getName();
    ClassReader patch = hierarchy.getClassSource().get(patchNameOf(name));
    if (patch == null || !name.equals(valueOf(Patch.class, patch))) {
      return;
    }
    for (MethodReader method : patch.getMethods()) {
      keepOriginal(type, method);
    }
    for (MethodReader method : patch.getMethods()) {
      if (method.getLevel() == AccessLevel.PUBLIC && method.hasModifier(ElementModifier.STATIC)) {
        delegate(type, method, hierarchy);
      }
    }
  }

  private static String patchNameOf(String target) {
    String[] parts = target.replace("$", "").split("\\.", -1);
    String group = parts[0].equals("java") ? parts[1] : "library";
    return Patch.class.getPackageName()
        + ".patch."
        + group
        + "."
        + parts[parts.length - 1]
        + "Patch";
  }

  private static @Nullable String valueOf(Class<?> annotation, ElementReader element) {
    AnnotationReader found = element.getAnnotations().get(annotation.getName());
    return found == null ? null : found.getValue("value").getString();
  }

  private static void keepOriginal(ClassHolder target, MethodReader caller) {
    String name = valueOf(Patch.Original.class, caller);
    if (name != null) {
      MethodHolder copy = new MethodHolder(KEPT + name, caller.getSignature());
      copy.setLevel(AccessLevel.PUBLIC);
      copy.getModifiers().add(ElementModifier.STATIC);
      copy.setProgram(
          ProgramUtils.copy(
              target.getMethod(new MethodDescriptor(name, caller.getSignature())).getProgram()));
      target.addMethod(copy);
    }
  }

  private static void bindOriginal(MethodHolder caller, String target, ClassHierarchy hierarchy) {
    String name = valueOf(Patch.Original.class, caller);
    if (name != null) {
      caller.getModifiers().remove(ElementModifier.NATIVE);
      ProgramEmitter code = ProgramEmitter.create(caller, hierarchy);
      ValueEmitter[] arguments = new ValueEmitter[caller.parameterCount()];
      Arrays.setAll(arguments, i -> code.var(i + 1, caller.parameterType(i)));
      code.invoke(new MethodReference(target, KEPT + name, caller.getSignature()), arguments)
          .returnValue();
    }
  }

  private static void delegate(ClassHolder target, MethodReader patch, ClassHierarchy hierarchy) {
    boolean isInstance = patch.getAnnotations().get(Patch.Instance.class.getName()) != null;
    boolean isConstructor = patch.getAnnotations().get(Patch.Constructor.class.getName()) != null;
    ValueType[] signature =
        Arrays.copyOfRange(patch.getSignature(), isInstance ? 1 : 0, patch.parameterCount() + 1);
    if (isConstructor) {
      signature[signature.length - 1] = ValueType.VOID;
    }
    MethodHolder method = new MethodHolder(isConstructor ? "<init>" : patch.getName(), signature);
    method.setLevel(AccessLevel.PUBLIC);
    if (!isInstance && !isConstructor) {
      method.getModifiers().add(ElementModifier.STATIC);
    }
    MethodHolder old = target.getMethod(method.getDescriptor());
    if (old != null) {
      target.removeMethod(old);
    }
    target.addMethod(method);

    ProgramEmitter code = ProgramEmitter.create(method, hierarchy);
    ValueEmitter[] arguments = new ValueEmitter[patch.parameterCount()];
    Arrays.setAll(arguments, i -> code.var(isInstance ? i : i + 1, patch.parameterType(i)));
    ValueEmitter result = code.invoke(patch.getReference(), arguments);
    if (isConstructor) {
      code.var(0, target).invokeSpecial(target.getName(), "<init>", ValueType.VOID, result);
    }
    if (method.getResultType() == ValueType.VOID) {
      code.exit();
    } else {
      result.returnValue();
    }
  }
}
