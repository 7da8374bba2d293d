package org.fsmgen.cli;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.function.BooleanSupplier;

/** Lets a command outlive a Ctrl-C, which a shutdown hook cannot. */
final class Signals {
  private static final int INTERRUPTED = 130;

  private Signals() {}

  /**
   * Ctrl-C ends the process as usual unless the taker takes it. The JDK keeps {@code
   * sun.misc.Signal} for this purpose (JEP 260), but the compiler warns of any use but by
   * reflection.
   */
  static void offerCtrlC(BooleanSupplier taker) {
    InvocationHandler handle =
        (proxy, method, arguments) -> {
          if (!taker.getAsBoolean()) {
            System.exit(INTERRUPTED);
          }
          return null;
        };
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      signal
          .getMethod("handle", signal, handler)
          .invoke(
              null,
              signal.getConstructor(String.class).newInstance("INT"),
              Proxy.newProxyInstance(
                  Signals.class.getClassLoader(), new Class<?>[] {handler}, handle));
    } catch (ReflectiveOperationException unsupported) {
      // Without the module, or under -Xrs, Ctrl-C ends the process.
    }
  }
}
