package dev.trunnion.web.compiler;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.MonitorEnterInstruction;
import org.teavm.model.instructions.MonitorExitInstruction;

/**
 * Removes {@code synchronized} and empties {@code notify}, which have nothing to do where there is
 * one thread.
 */
final class MonitorRemoval implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      method.getModifiers().remove(ElementModifier.SYNCHRONIZED);
      if (type.getName().equals(Object.class.getName())
          && method.getName().matches("notify(All)?")) {
        ProgramEmitter.create(method, context.getHierarchy()).exit();
      } else if (method.hasProgram()) {
        method.getProgram().getBasicBlocks().forEach(MonitorRemoval::removeFrom);
      }
    }
  }

  private static void removeFrom(BasicBlock block) {
    for (Instruction instruction : block) {
      if (instruction instanceof MonitorEnterInstruction
          || instruction instanceof MonitorExitInstruction) {
        instruction.delete();
      }
    }
  }
}
