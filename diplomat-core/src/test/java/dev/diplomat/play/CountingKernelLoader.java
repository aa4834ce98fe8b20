package dev.diplomat.play;

import static net.bytebuddy.matcher.ElementMatchers.named;

import dev.diplomat.rules.Kernel;
import java.io.IOException;
import java.io.InputStream;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.asm.Advice;

/** Loads a second copy of the library, whose kernel counts the phases that it resolves. */
final class CountingKernelLoader extends ClassLoader {
  /** Woven into each {@code Kernel.adjudicate}. One that calls another counts once. */
  public static final class Count {
    public static long adjudications;
    public static int depth;

    @Advice.OnMethodEnter
    static void enter() {
      if (depth++ == 0) {
        adjudications++;
      }
    }

    @Advice.OnMethodExit(onThrowable = Throwable.class)
    static void exit() {
      depth--;
    }

    private Count() {}
  }

  CountingKernelLoader() {
    super(CountingKernelLoader.class.getClassLoader());
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith("dev.diplomat.")) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] code = name.equals(Kernel.class.getName()) ? countingKernel() : original(name);
    return defineClass(name, code, 0, code.length);
  }

  private static byte[] countingKernel() {
    return new ByteBuddy()
        .redefine(Kernel.class)
        .visit(Advice.to(Count.class).on(named("adjudicate")))
        .make()
        .getBytes();
  }

  private byte[] original(String name) throws ClassNotFoundException {
    try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
