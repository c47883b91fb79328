package dev.flowband.adapter.agent;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Puts one call at a method's start or before each return. It has no branch, so the stack map stays as it was. */
final class HookCall extends MethodVisitor {
    private static final String HOOKS = Type.getInternalName(Hooks.class);

    private final Hook.Kind kind;
    private final int number;

    HookCall(MethodVisitor next, Hook.Kind kind, int number) {
        super(Opcodes.ASM9, next);
        this.kind = kind;
        this.number = number;
    }

    @Override
    public void visitCode() {
        super.visitCode();
        if (kind.atStart) {
            call();
        }
    }

    @Override
    public void visitInsn(int opcode) {
        if (!kind.atStart && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            call();
        }
        super.visitInsn(opcode);
    }

    private void call() {
        if (kind == Hook.Kind.ROOT) {
            super.visitVarInsn(Opcodes.ALOAD, 0);
            super.visitIntInsn(Opcodes.SIPUSH, number);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "constructed", "(Ljava/lang/Object;I)V", false);
        } else {
            super.visitIntInsn(Opcodes.SIPUSH, number);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "reached", "(I)V", false);
        }
    }
}
